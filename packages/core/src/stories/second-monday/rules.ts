import type { Rules } from '../rules';
import { claimOf, isFair } from './claims';
import { SHARERS_NEEDED, sharers } from './haggle';
import type { Monday, SceneId } from './kit';
import { hasWitness } from './testimony';

export const always: Rules<Monday, SceneId> = {
  'There is never time for all three grown-ups': ({ aunty, mum, teacher }) => [aunty, mum, teacher].includes('no'),
  'A grown-up remembers only where you have been': (monday) =>
    (monday.aunty === 'no' || monday.theirs !== 'no') &&
    (monday.mum === 'no' || monday.home !== 'no') &&
    (monday.teacher === 'no' || monday.office !== 'no'),
  'Somebody is there to keep the record': (monday, at) => at !== 'all-present' || hasWitness(monday),
  'Only enough holders divide the years': (monday, at) => at !== 'long-division' || sharers(monday) >= SHARERS_NEEDED,
  'The system is caught only by what it told a witness': (monday) => !monday.caught || hasWitness(monday),
  'Every claim can be answered from the journal': (monday, at) => at !== 'objection' || isFair(monday, claimOf(monday)),
  'Only The Spare leaves you with no Sanity': ({ sanity }, at) => sanity > 0 || at === 'the-spare',
};
