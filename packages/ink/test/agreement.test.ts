import { testAgreement } from './agreement';
import { testDrivenAgreement } from './driven-agreement';
import { testQuestions } from './questions';

testAgreement(0, 30, 40);
testDrivenAgreement(0, 12, 100);
testQuestions(0, 14, 40);
