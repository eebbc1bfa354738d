import { testAgreement } from './agreement';

testAgreement(30, 100, 200);
