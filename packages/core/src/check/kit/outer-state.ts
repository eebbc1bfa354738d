import type { Engine, Turn } from '../../engine/contract';
import type { Problem } from '../faults';
import { Impure } from './purity';
import type { Sources } from './sources';

const ADVICE = 'Saves, undo and a new game know nothing of it. Make it one of the story’s variables';

/** What a story's functions write outside themselves. */
export interface OuterState {
  /** A fault for each variable that one function writes and another reads. */
  readonly faults: readonly Problem[];
  /** The other variables that are written. Each may be a harmless cache, which only play can tell. */
  readonly suspects: readonly string[];
}

export function findOuterState(sources: Sources): OuterState {
  const functions = sources.withHelpers(sources.functions).map((code) => ({ code, ...sources.freeVariablesOf(code) }));
  const writers = new Map(functions.flatMap(({ code, written }) => [...written].map((name) => [name, code] as const)));
  const isShared = (variable: string): boolean =>
    functions.some(({ uses, written }) => !written.has(variable) && uses.some(({ name }) => name === variable));
  const faults: Problem[] = [];
  const suspects: string[] = [];
  for (const [variable, code] of writers) {
    if (!isShared(variable)) {
      suspects.push(variable);
      continue;
    }
    const scene = sources.sceneThatRuns(code);
    const where = scene === null ? '' : `Scene "${scene}": `;
    const message = `${where}The story is not pure: it changes "${variable}", which is outside it. ${ADVICE}.`;
    faults.push({ kind: 'impure', scene, message });
  }
  return { faults, suspects };
}

/** The same engine, which plays each turn twice, and throws if the two differ. */
export function playingTwice(engine: Engine, suspects: readonly string[]): Engine {
  function twice(play: () => Turn): Turn {
    const turn = play();
    if (JSON.stringify(turn) === JSON.stringify(play())) return turn;
    const names = suspects.map((name) => `"${name}"`).join(' or ');
    throw new Impure(`The story is not pure: it changes ${names}, which is outside it. ${ADVICE}.`);
  }

  return {
    ...engine,
    start: (options) => twice(() => engine.start(options)),
    step: (state, action) => twice(() => engine.step(state, action)),
  };
}
