import { testAgreement } from './agreement';
import { testDrivenAgreement } from './driven-agreement';

testAgreement(0, 30, 40);
testDrivenAgreement(0, 12, 100);
