import { quote } from '../../engine/clean-text';
import type { State } from '../../engine/contract';
import { gameState } from '../../engine/create-engine';
import { recordingReads } from '../../engine/entrances';
import { StoryError } from '../../engine/errors';
import { guardVariables } from '../../engine/guard-variables';
import type { IndexedStory } from '../../engine/index-story';
import type { Values } from '../../engine/story';
import type { Invariants } from '../checkable';
import type { Problem } from '../faults';
import { Impure, purely } from './purity';

/** It is written as a method so that a rule may give its variables their own type. */
type Condition = { holds(variables: Values, at: string): boolean }['holds'];

/** By name, what must be true at every prompt and ending. `at` is the id of that prompt or ending. */
export type Always = Readonly<Record<string, Condition>>;

export interface Invariant {
  readonly name: string;
  readonly holds: Condition;
  /** It cannot see where it is, so one model of it serves every scene. */
  readonly ignoresPlace: boolean;
}

const ARROW_WITH_ONE_PARAMETER = /^(\w+|\(\s*(\w+|\{[^(){}]*\})\s*\))\s*=>/;
const SECOND_PARAMETER = /^[^(]*\(\s*(?:\w+|\{[^(){}]*\})\s*,\s*(\w+)\s*\)/;

/** The ids that a rule compares its place with. A misspelt one would make it hold for nothing. */
function placesNamedBy(holds: Condition): string[] {
  const [, at] = SECOND_PARAMETER.exec(String(holds)) ?? [];
  const comparison = new RegExp(`(?<![\\w.])${at}\\s*[!=]==?\\s*(['"])(.*?)\\1`, 'g');
  return at ? [...String(holds).matchAll(comparison)].map(([, , id = '']) => id) : [];
}

/** How a rule is wrong in a state, if it is. */
export function problemOf({ name, holds }: Invariant, variables: Values, scene: string): Problem | undefined {
  const problem = (kind: Problem['kind'], words: string): Problem => ({
    kind,
    scene,
    rule: name,
    message: `Scene "${scene}": the rule "${name}" ${words}`,
  });
  try {
    const result: unknown = purely(() => holds(variables, scene));
    if (result === undefined || typeof result === 'function' || result instanceof Promise)
      return problem('malformed', 'gives neither true nor false. Is a return missing?');
    return result ? undefined : problem('broken-rule', 'is broken.');
  } catch (error) {
    if (error instanceof StoryError) return problem(error.code, `cannot be tested: ${error.message}`);
    if (error instanceof Impure) return problem('impure', `cannot be tested. ${error.message}`);
    return problem('threw', `throws ${error}`);
  }
}

/** The `always` rules of a kit story. */
export class KitInvariants implements Invariants {
  readonly all: readonly Invariant[];
  readonly names: readonly string[];
  /** Has a key for each variable that a rule has read in play. */
  readonly #read = {};

  /** Throws a `RangeError` for a rule that could not be tested anywhere. */
  constructor(
    private readonly story: IndexedStory,
    always: Always,
  ) {
    this.all = Object.entries(always).map(([name, holds]) => {
      if (typeof holds !== 'function')
        throw new RangeError(`The rule "${name}" should be a function, such as ({ coins }) => coins >= 0.`);
      const unknown = placesNamedBy(holds).find((id) => !story.scenes.has(id));
      if (unknown !== undefined)
        throw new RangeError(`The rule "${name}" names ${quote(unknown)}, and there is no such scene or ending.`);
      return { name, holds, ignoresPlace: ARROW_WITH_ONE_PARAMETER.test(String(holds)) };
    });
    this.names = Object.keys(always);
  }

  /** If so, a search that ignores `wording` has not tried all that a rule can see. */
  get readsWording(): boolean {
    return Object.keys(this.#read).some((name) => this.story.variables.get(name)?.wording);
  }

  brokenIn(state: State): Problem[] {
    const { variables, scene } = gameState(state);
    const watched = guardVariables(recordingReads(variables, this.#read));
    return this.all.flatMap((rule) => problemOf(rule, watched, scene) ?? []);
  }
}
