import type { Exploration } from '../check/check';
import { type ExploreOptions, explore as exploreIn, startExploring as startExploringIn } from '../check/kit/explore';
import { moves as movesIn } from '../check/kit/internals';
import { storyText as storyTextOf, type TextOptions } from '../check/kit/story-text';
import { checkLaws as checkLawsOf, type LawOptions, type LawReport } from '../check/laws/check-laws';
import type { Fault, Report, Route } from '../check/report';
import type { Action, Engine, State } from '../engine/contract';
import { builtInEngine } from '../stories/built-in-engine';

export { steer } from '../check/kit/steer';
export { rulesOf } from './built-in-rules';
export { variablesOf } from './variables-of';
export type { Fault, LawReport, Report, Route };

/** Searches every state of a story, and reports what is wrong and what can be reached. */
export function explore(options: ExploreOptions = {}): Report {
  return exploreIn(options.engine ?? builtInEngine, options);
}

/** Like `explore`, a piece at a time, for a caller with limits of time or memory to keep. */
export function startExploring(options: ExploreOptions = {}): Exploration {
  return startExploringIn(options.engine ?? builtInEngine, options);
}

/** Plays seeded games of sensible and hostile actions, checks the seven laws on every turn, and searches for traps. */
export function checkLaws(options: LawOptions = {}): LawReport {
  return checkLawsOf(options.engine ?? builtInEngine, options);
}

/** The words that a story can show, by scene, as Markdown with a word count. */
export function storyText(options: TextOptions = {}): string {
  return storyTextOf(options.engine ?? builtInEngine, options);
}

/** A `choose` for every option, an `input` for each sample answer, and `timeout` on a clock. None after an ending. */
export function moves(state: State, engine: Engine = builtInEngine): Action[] {
  return movesIn(state, engine);
}
