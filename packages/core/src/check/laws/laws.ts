import type { Action, Engine, State, Turn } from '../../engine/contract';
import { readAction } from '../../engine/read-action';

export type Law = 'pure' | 'plain' | 'repeatable' | 'total' | 'refusal-is-free' | 'next-move' | 'saves-are-whole';

export class BrokenLaw extends Error {
  readonly law: Law;

  constructor(law: Law, message: string) {
    super(message);
    this.law = law;
  }
}

function demand(law: Law, holds: boolean, message: string): void {
  if (!holds) throw new BrokenLaw(law, message);
}

/** Runs part of an engine. If that throws, the law is broken. */
function under<T>(law: Law, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new BrokenLaw(law, `It threw ${error}`);
  }
}

/** Equality that tells apart all that JSON would lose: `undefined`, `NaN`, -0 and classes. */
function isSame(first: unknown, second: unknown): boolean {
  if (typeof first !== 'object' || typeof second !== 'object' || !first || !second) return Object.is(first, second);
  const keys = Object.keys(first);
  return (
    Object.getPrototypeOf(first) === Object.getPrototypeOf(second) &&
    keys.length === Object.keys(second).length &&
    keys.every((key) => Object.hasOwn(second, key) && isSame(Reflect.get(first, key), Reflect.get(second, key)))
  );
}

/** The laws that every turn keeps, the opening included. */
function lawfulTurn(engine: Engine, play: () => Turn, afterOnce?: () => void): Turn {
  const turn = under('total', play);
  afterOnce?.();
  const [state, output] = turn;
  const copy: unknown = under('plain', () => JSON.parse(JSON.stringify(turn)));
  demand('plain', isSame(turn, copy), 'The turn does not survive JSON.');
  demand('repeatable', isSame(turn, under('total', play)), 'The same call gave two different turns.');

  const { prompt, ending } = under('total', () => engine.view(state));
  const finals = output.filter(({ type }) => type === 'prompt' || type === 'ending');
  const last = output.at(-1);
  demand('next-move', finals.length === 1 && finals[0] === last, 'The turn does not end in its only prompt or ending.');
  const shown =
    last?.type === 'ending'
      ? [null, { id: last.id, title: last.title }]
      : [last?.type === 'prompt' && last.prompt, null];
  demand('next-move', isSame(shown, [prompt, ending]), 'The last output is not what view() reports.');

  const loaded = under('saves-are-whole', () => engine.deserialize(engine.serialize(state)));
  demand('saves-are-whole', isSame(loaded, state), 'The state differs after a save and a load.');
  return turn;
}

/** Opens a story. Throws a `BrokenLaw`. */
export function lawfulStart(engine: Engine, story: string, seed: string, after?: State): State {
  return lawfulTurn(engine, () => engine.start({ seed, story, after }))[0];
}

/** Plays an action. Throws a `BrokenLaw`. */
export function lawfulStep(engine: Engine, before: State, action: Action): State {
  const snapshot = JSON.stringify(before);
  const hadEnded = engine.view(before).ending !== null;
  const [after, output] = lawfulTurn(
    engine,
    () => engine.step(before, action),
    () => demand('pure', JSON.stringify(before) === snapshot, 'The state that step() was given has changed.'),
  );
  const isRefused = output.some(({ type }) => type === 'rejected');
  const type = readAction(action)?.type;
  if (isRefused || type === 'look' || type === 'hint') {
    demand('refusal-is-free', after === before, 'A refusal, look or hint did not return the same state object.');
  }
  demand('refusal-is-free', isRefused || type === 'look' || !hadEnded, 'An action was accepted after the ending.');
  return after;
}
