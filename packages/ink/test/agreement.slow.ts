import { testAgreement } from './agreement';
import { testDrivenAgreement } from './driven-agreement';

testAgreement(30, 100, 200);
testDrivenAgreement(12, 30, 300);
