import { test } from 'vitest';
import { expectAgreementOn } from './agreement';

test('the proof and the plain search agree on random stories', () => expectAgreementOn(0, 40));
