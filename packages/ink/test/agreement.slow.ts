import { testAgreement } from './agreement';
import { testDrivenAgreement } from './driven-agreement';

testAgreement(30, 50, 200);
testDrivenAgreement(12, 15, 300);
