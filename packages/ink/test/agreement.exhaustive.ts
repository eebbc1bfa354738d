import { testAgreement } from './agreement';
import { testDrivenAgreement } from './driven-agreement';
import { testQuestions } from './questions';

testAgreement(130, 500, 200);
testDrivenAgreement(42, 600, 1000);
testQuestions(100, 250, 150);
