import { plainForm } from '../../engine/clean-text';

/** All that may come before the verb. Anything else, such as "why" or "you", leaves it in doubt. */
const SPEAKER =
  '(?:(?:ok|okay|yes|yeah|fine|well|so|then|now|right|alright|sorry|please|i|im|ill|id|we|were|both|am|do|will|shall|hereby|really|also|just|want to|wanna|like to|would like to) )*';
const TAKES_BACK = '(?:take?|taking|tkae|took)(?: \\S+){0,5}? ?(?:back|bak|bakc)s?\\b';
const WITHDRAWS =
  '(?:retract|withdraw|unsay|unsign|undo|revoke|rescind|recant|cancel|(?:remove|erase|cross out) my (?:name|signature))';
const SAYS_SO = new RegExp(`^${SPEAKER}(?:${TAKES_BACK}|${WITHDRAWS})`);
const NEVER_MEANT = new RegExp(
  `^${SPEAKER}(?:didnt|did not|dont|do not|never) (?:really )?meant? (?:it|that|what|to)\\b`,
);
/** In the same clause or a later one, these turn it into a refusal, a condition or a joke. */
const DOUBT =
  /\b(no|nope|nah|not|never|nothing|none|neither|wont|dont|cant|if|unless|when|maybe|later|kidding|joking|jk)\b/;

/** Typed words in lower case, without quotes or apostrophes. */
export const plainWords = (typed: string): string => plainForm(typed).toLowerCase().replace(/['"]/g, '');

/** Whether typed words are plainly some wording of "I take it back". A refusal or a question never is. */
export function isTakingItBack(typed: string): boolean {
  const said = plainWords(typed).replace(/\bun-/g, 'un');
  if (/\?|\b(do|will|shall|am) (i|we)\b/.test(said)) return false;
  const clauses = said.split(/[,.;:!]| - |\b(?:and|but)\b/).map((clause) => clause.trim());
  const at = clauses.findIndex((clause) => SAYS_SO.test(clause) || NEVER_MEANT.test(clause));
  return at >= 0 && !clauses.slice(at).some((clause) => DOUBT.test(clause.replace(NEVER_MEANT, '')));
}
