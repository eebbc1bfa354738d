import { test } from 'vitest';
import { expectAgreementOn } from './agreement';
import { expectAnswersOn } from './questions';

test('the proof and the plain search agree on very many random stories', () => expectAgreementOn(100, 400));

test('always and reach agree with the plain search on many stories', () => expectAnswersOn(100, 200));
