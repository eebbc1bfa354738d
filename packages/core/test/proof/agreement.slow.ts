import { test } from 'vitest';
import { expectAgreementOn } from './agreement';

test('the proof and the plain search agree on many random stories', () => expectAgreementOn(40, 60));
