import { testAgreement } from './agreement';
import { testDrivenAgreement } from './driven-agreement';

testAgreement(130, 500, 200);
testDrivenAgreement(42, 600, 1000);
