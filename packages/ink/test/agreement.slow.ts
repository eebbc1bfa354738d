import { testAgreement } from './agreement';

testAgreement(30, 50, 200);
