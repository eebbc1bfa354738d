// A question of a `talk` has an id made from its first option, so an edit can give it another, or give its id to
// another question. A save that names one holds an outline of that talk, by which it is found again.
import { isFields } from './json';
import { random } from './random';
import type { Option, Scene, Script, Step, Story } from './story';

/** A scene of a talk: its id, and hashes of the line before it, of its options and of the replies to them. */
export type TalkEntry = readonly [id: string, lead: string, first: string, others: string, replies: string];

const hash = (text: string): string => text && Math.floor(random(text, 'talk')() * 36 ** 5).toString(36);

/** The steps of a script, as far as they can be had without running it. */
function stepsOf(script: Script): (Step | string)[] {
  if (!script || typeof script === 'function') return [];
  return typeof script === 'string' || 'do' in script ? [script] : script.flatMap(stepsOf);
}

const linesOf = (script: Script): string[] =>
  stepsOf(script).flatMap((step) => (typeof step === 'string' ? step : step.do === 'say' ? step.text : []));

const optionsOf = ({ ask }: Scene): readonly Option[] =>
  typeof ask === 'object' && ask.kind === 'choice' ? ask.options : [];

function leadOf({ enter, ask }: Scene): string {
  const isTyped = typeof ask === 'object' && (ask.kind === 'text' || ask.kind === 'number');
  return (linesOf(enter).at(-1) ?? '') + (isTyped && typeof ask.label === 'string' ? ask.label : '');
}

/** A scene that a `visit` comes back to may have no words, so it is known by the option that made the visit. */
function visitsFrom(scene: Scene): [next: string, origin: string][] {
  return optionsOf(scene).flatMap(({ id, script }) =>
    stepsOf(script).flatMap((step): [string, string][] =>
      typeof step === 'object' && step.do === 'visit' && step.next ? [[step.next, `${leadOf(scene)} ${id}`]] : [],
    ),
  );
}

/** The outline of each of a story's talks, by the talk's id. */
export function outlineTalks({ scenes }: Story): ReadonlyMap<string, readonly TalkEntry[]> {
  const talks = new Map<string, TalkEntry[]>();
  const origins = new Map(Object.values(scenes).flatMap((scene) => (scene?.talk ? visitsFrom(scene) : [])));
  for (const [id, scene] of Object.entries(scenes)) {
    if (!scene?.talk) continue;
    const options = optionsOf(scene);
    const [first = '', ...others] = options.map((option) => option.id);
    const replies = origins.get(id) ?? options.flatMap(({ script }) => linesOf(script)).join('');
    const entry: TalkEntry = [id, hash(leadOf(scene)), hash(first), hash(others.join()), hash(replies)];
    talks.set(scene.talk, [...(talks.get(scene.talk) ?? []), entry]);
  }
  return talks;
}

const isEntry = (entry: unknown): entry is TalkEntry =>
  Array.isArray(entry) && entry.length === 5 && entry.every((part) => typeof part === 'string');

/** The outlines in a save. Any that is malformed is passed over. */
export function readOutlines(saved: unknown): [talk: string, entries: readonly TalkEntry[]][] {
  return Object.entries(isFields(saved) ? saved : {}).flatMap(([talk, entries]) =>
    Array.isArray(entries) && entries.every(isEntry) ? [[talk, entries]] : [],
  );
}

/** What tells one question from the others, the strongest evidence first. An empty key tells nothing. */
const KEYS: readonly ((entry: TalkEntry) => string)[] = [
  ([, lead, first, others, replies]) => (lead || replies) && `${lead} ${first} ${others} ${replies}`,
  ([, lead, first, others]) => lead && `${lead} ${first} ${others}`,
  ([, , first, others, replies]) => replies && `${first} ${others} ${replies}`,
  ([, lead]) => lead,
  ([, , , , replies]) => replies,
  ([, , first, others]) => first && `${first} ${others}`,
  ([, , , others]) => others,
];

/** For each old id of a talk, the id that its question has now. One that is gone or in doubt has none. */
export function matchTalk(before: readonly TalkEntry[], after: readonly TalkEntry[]): Map<string, string> {
  const ids = new Map<string, string>();
  const olds = new Set(before);
  const news = new Set(after);

  function pair(old: TalkEntry, now: TalkEntry | undefined): void {
    if (!now || !news.delete(now)) return;
    olds.delete(old);
    ids.set(old[0], now[0]);
  }

  function pairUnique(keyOf: (entry: TalkEntry) => string): void {
    for (const old of olds) {
      const isAlike = (entry: TalkEntry): boolean => keyOf(entry) === keyOf(old);
      const alike = [...news].filter(isAlike);
      if (keyOf(old) !== '' && alike.length === 1 && [...olds].filter(isAlike).length === 1) pair(old, alike[0]);
    }
  }

  for (const keyOf of KEYS) pairUnique(keyOf);
  const hasMoved = before.some(([id], index) => ids.has(id) && ids.get(id) !== after[index]?.[0]);
  if (before.length === after.length && !hasMoved)
    for (const [index, old] of before.entries()) if (olds.has(old)) pair(old, after[index]);
  return ids;
}
