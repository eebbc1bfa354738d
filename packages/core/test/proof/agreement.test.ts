import { test } from 'vitest';
import { expectAgreementOn } from './agreement';
import { expectAnswersOn } from './questions';

test('the proof and the plain search agree on random stories', () => expectAgreementOn(0, 40));

test('always and reach agree with the plain search', () => expectAnswersOn(0, 15));
