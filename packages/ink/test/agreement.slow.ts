import { testAgreement } from './agreement';

testAgreement(30, 300, 200);
