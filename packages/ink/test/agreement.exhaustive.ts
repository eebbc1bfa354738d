import { testAgreement } from './agreement';

testAgreement(130, 500, 200);
