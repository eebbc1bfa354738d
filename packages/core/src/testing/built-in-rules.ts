import type { Always } from '../check/kit/invariants';
import { always as emptyDesk } from '../stories/empty-desk/rules';
import { always as heist } from '../stories/heist/rules';
import { always as secondMonday } from '../stories/second-monday/rules';
import { always as whodunit } from '../stories/whodunit/rules';

// Each rule is typed for its own story, and the checker runs every story alike.
const RULES = { 'empty-desk': emptyDesk, 'second-monday': secondMonday, whodunit, heist } as unknown as Record<
  string,
  Always
>;

/** The `always` rules that a built-in story states, which `emptydesk check` proves. */
export const rulesOf = (story: string): Always | undefined => RULES[story];
