import { testAgreement } from './agreement';

testAgreement(0, 30, 40);
