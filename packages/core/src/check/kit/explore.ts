import { quote } from '../../engine/clean-text';
import type { Engine, State, StoryInfo } from '../../engine/contract';
import { buildEngine } from '../../engine/create-engine';
import { readSeed } from '../../engine/seed';
import { type Examination, examine } from '../phases';
import { endlessAt } from '../faults';
import { Findings } from '../findings';
import { internalsOf } from './internals';
import { Repeats } from './memo';
import type { Observers, Report } from '../report';

const DEFAULT_MAX_STATES = 2_000_000;
/** A `Map` holds no more. */
const MOST_STATES = 16_000_000;
const DEFAULT_MEGABYTES = 1024;

export interface Subject {
  /** Default: the built-in engine. */
  readonly engine?: Engine;
  /** Default: the engine's first. */
  readonly story?: string;
}

export interface ExploreOptions extends Subject, Observers {
  /** Default 1. With several, a thing counts as reached if any of them reaches it. */
  readonly seed?: string | number | readonly (string | number)[];
  /** Visits states one by one, with no proof, and stops after this many for each seed. */
  readonly maxStates?: number;
  /** Starts here, and not at the opening. What cannot be reached from here is then no fault. */
  readonly from?: State;
  /** The most memory for the proof's diagrams. Default 1,024. */
  readonly megabytes?: number;
  /** Asked often. Once it gives true, the search ends with what it has. */
  readonly shouldStop?: () => boolean;
}

/** A search that is run a piece at a time, by a caller who keeps the clock. */
export interface Exploration {
  /** Does a few milliseconds' work, as a rule. Gives false once there is none left. */
  readonly step: () => boolean;
  /** Call this if a `step` had to be killed. If the same script stalls again, that is an `endless` fault. */
  readonly recover: () => void;
  /** What it is doing, in a few words. */
  readonly activity: () => string;
  /** What it has found so far. */
  readonly report: () => Report;
}

/** The story to test. Throws a `RangeError` if the engine does not have it. */
export function findStory(engine: Engine, { story }: Subject): StoryInfo {
  const info = engine.stories.find(({ id }) => id === (story ?? id));
  if (!info) throw new RangeError(`Unknown story: ${quote(story)}.`);
  return info;
}

export function startExploring(given: Engine, options: ExploreOptions): Exploration {
  const { from, maxStates = DEFAULT_MAX_STATES, megabytes = DEFAULT_MEGABYTES } = options;
  const origin = from && given.view(from);
  const seeds = [...new Set([origin?.seed ?? options.seed ?? 1].flat().map(readSeed))];
  if (seeds.length === 0) throw new RangeError('explore() needs at least one seed.');
  if (!Number.isInteger(maxStates) || maxStates < 1 || maxStates > MOST_STATES) {
    throw new RangeError('The most states to visit must be a whole number from 1 to 16,000,000.');
  }
  const info = findStory(given, origin ?? options);
  const findings = new Findings();
  const internals = internalsOf(given, info.id);
  // An engine with a `step` of its own is tested as it is. Any other is rebuilt so that it can be watched.
  const source = internals?.step === given.step ? internals.story : undefined;
  const repeats = new Repeats();
  const engine = source
    ? buildEngine([repeats.sparing(source.source)], { guard: repeats.guard, onScene: (id) => findings.scenes.add(id) })
    : given;
  const plan = {
    ...{ ...options, engine, story: info.id, from, findings, maxStates, mostBytes: megabytes * 2 ** 20 },
    repeats: source && repeats,
    provable: options.onTurn || options.maxStates !== undefined ? undefined : source,
  };

  let examinations: Examination[] = [];
  let stalls = 0;
  /** Whether the way to a stall is being played again, to see if it was the story's doing. */
  let isRetrying = false;

  function* examineAll(isCautious: boolean): Generator<void> {
    examinations = [];
    for (const seed of seeds) {
      const examination = examine(plan, seed, isCautious);
      examinations.push(examination);
      yield* examination.steps;
    }
  }

  function* retry({ inspector }: Examination): Generator<void> {
    const way = inspector.running?.way();
    isRetrying = true;
    if (way) inspector.replay(way);
    isRetrying = false;
    yield;
    // The stall came from values that play may never reach, so functions now get only those that it does.
    yield* examineAll(true);
  }

  let steps: Iterator<void> = examineAll(false);

  function recover(): void {
    const current = examinations.at(-1);
    const { way, scene = null } = current?.inspector.running ?? {};
    if (current && way && isRetrying) current.inspector.fault(endlessAt(scene), way);
    steps = current && !isRetrying && ++stalls < 3 ? retry(current) : [].values();
  }

  function report(): Report {
    const results = examinations.map((each) => each.result());
    const complete = results.length === seeds.length && results.every((each) => each.isComplete);
    if (complete && !from) findings.faultUnreached(info, internals, source !== undefined);
    const summary = findings.summary(info);
    return {
      story: info.id,
      seeds,
      status: summary.faults.length > 0 ? 'failed' : complete ? 'passed' : 'incomplete',
      complete,
      exact: complete && results.every((each) => each.isExact),
      states: results.reduce((sum, each) => sum + each.states, 0),
      maxStates,
      ...summary,
      notes: [...new Set(results.flatMap((each) => each.notes))],
    };
  }

  return { step: () => !steps.next().done, recover, activity: () => examinations.at(-1)?.activity() ?? '', report };
}

export function explore(engine: Engine, options: ExploreOptions): Report {
  const { step, report } = startExploring(engine, options);
  while (step() && !options.shouldStop?.());
  return report();
}
