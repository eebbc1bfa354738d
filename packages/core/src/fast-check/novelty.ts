import { internalsOf } from '../check/kit/internals';
import type { Engine, State } from '../engine/contract';
import { gameState } from '../engine/create-engine';

/** Gives the ways in which a state differs from a new game. Of an unknown engine, only what `view` shows is known. */
function factsReader(engine: Engine, story: string): (state: State) => string[] {
  const declared = internalsOf(engine, story)?.story.variables;
  if (!declared) {
    return (state) => {
      const { stats, journal } = engine.view(state);
      return [...stats.map(({ id, value }) => `${id}=${value}`), ...journal.map(({ id }) => id)];
    };
  }
  const relevant = [...declared].filter(([, { wording }]) => !wording);
  return (state) => {
    const { variables, spent } = gameState(state);
    const changed = relevant.filter(([name, { start }]) => variables[name] !== start);
    return [...changed.map(([name]) => `${name}=${variables[name]}`), ...spent];
  };
}

/**
 * Gives a test of whether a state brings a prompt something new: a value, or a count of changed variables. The first
 * takes each key to every door, and the second favours carrying many things at once.
 */
export function noveltyTest(engine: Engine, story: string): (state: State, prompt: string) => boolean {
  const factsOf = factsReader(engine, story);
  const known = new Map<string, Set<string | number>>();
  return (state, prompt) => {
    const seen = known.get(prompt) ?? new Set();
    const [before, facts] = [seen.size, factsOf(state)];
    for (const fact of facts) seen.add(fact);
    known.set(prompt, seen.add(facts.length));
    return seen.size > before;
  };
}
