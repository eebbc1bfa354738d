import { test } from 'vitest';
import { expectAgreementOn } from './agreement';

test('the proof and the plain search agree on very many random stories', () => expectAgreementOn(100, 400));
