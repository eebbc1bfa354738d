import type { State } from '../engine/contract';
import { readSeed } from '../engine/seed';
import { buildReach, buildReport } from './build-report';
import type { Checkable, EarlierGames } from './checkable';
import { endlessAt } from './faults';
import { Findings, type SharedFindings } from './findings';
import { type CheckContext, SeedCheck } from './phases';
import { Finder } from './play/finder';
import { shortenRoute } from './play/shorten-route';
import { TurnChecker, type TurnCheckerContext } from './play/turn-checker';
import type { Allowance, Fault, Limit, Observers, Reach, Report } from './report';
import { RULES, type Rule } from './rules';
import { nextStart, type Start } from './starts';

export const DEFAULT_MAX_STATES = 2_000_000;
/** A `Map` holds no more. */
const LARGEST_MAX_STATES = 16_000_000;
const DEFAULT_MEGABYTES = 1024;
const MAX_HANGS = 3;

export interface CheckOptions extends Observers {
  /** Narrows the check, which by default holds for every seed. With several, a thing counts as reached if any of them reaches it. */
  readonly seed?: string | number | readonly (string | number)[];
  /** Visits states one by one, with no proof, and stops after this many for each seed. For ink, the most turns to run. */
  readonly maxStates?: number;
  /** Starts here, and not at the opening. What cannot be reached from here is then no fault. */
  readonly from?: State;
  /** A finished game of the story before, to start after. By default the check is for every such game. */
  readonly after?: State;
  /** The faults that are meant. */
  readonly allow?: readonly Allowance[];
  /** The least share of a script's lines that must be shown. By default, half of them must be once the search is complete. */
  readonly minShown?: number;
  /** A scene or an ending, or in ink a knot or `FILE:LINE`. The check then looks only for a way there. */
  readonly target?: string;
  /** The most memory for the proof's diagrams. Default 1,024. */
  readonly megabytes?: number;
  /** Gives the faults that are in the story's files, which no search of its states could find. */
  readonly fileFaults?: () => readonly Fault[];
}

/** A check that is run a step at a time, by a caller who keeps the clock. */
export interface Exploration {
  /** Does a few milliseconds' work, as a rule. Gives false once there is none left. */
  readonly step: () => boolean;
  /** Call this if a `step` had to be killed. If the same script hangs again, that is an `endless` fault. */
  readonly recover: () => void;
  /** Takes in what `startFinding` has found in another thread. */
  readonly addFindings: (shared: SharedFindings) => void;
  /** What it is doing, in a few words. */
  readonly activity: () => string;
  /** What it has found so far. `limit` is why the caller has stopped it, if it has. */
  readonly report: (limit?: Limit) => Report;
  /** What it has found of its `target`. */
  readonly reach: () => Reach;
}

/** The seeds to check, each once. A check from a save has that save's seed. */
export function seedsOf({ engine }: Pick<Checkable, 'engine'>, { from, seed = 1 }: CheckOptions): string[] {
  const seeds = [...new Set([from ? engine.view(from).seed : seed].flat().map(readSeed))];
  if (seeds.length === 0) throw new RangeError('explore() needs at least one seed.');
  return seeds;
}

/** Whether a check is to hold for every seed, and after any earlier game. */
export const isForAllSeeds = ({ seed, from }: CheckOptions): boolean => seed === undefined && !from;

/** Starts to check a story of any format. Each seed goes through the phases in `phases.ts`. */
export function startCheck(story: Checkable, options: CheckOptions, rules: readonly Rule[] = RULES): Exploration {
  const { maxStates = DEFAULT_MAX_STATES, megabytes = DEFAULT_MEGABYTES } = options;
  const seeds = seedsOf(story, options);
  if (!Number.isInteger(maxStates) || maxStates < 1 || maxStates > LARGEST_MAX_STATES)
    throw new RangeError('The most states to visit must be a whole number from 1 to 16,000,000.');
  const findings = new Findings();
  const isForAll = isForAllSeeds(options);
  const context: CheckContext = { ...options, story, seeds, rules, findings, maxStates, maxBytes: megabytes * 2 ** 20 };
  let checks: SeedCheck[] = [];
  let earlier: EarlierGames | undefined;
  let isFinished = false;
  let stepsSinceFirst = 0;
  let hangs = 0;
  /** Whether the route to a hang is being played again, to see if the story was to blame. */
  let isRetrying = false;
  let gaveUp: 'endless' | 'stalled' | undefined;

  function next(): Start | undefined {
    if (isForAll) return nextStart(story, { checks, earlier }, stepsSinceFirst);
    const seed = seeds[checks.length];
    return seed === undefined ? undefined : { seed, isForAllSeeds: false };
  }

  function* checkSeeds(isLazy: boolean): Generator<void> {
    checks = [];
    if (isForAll && !options.after && story.findEarlierGames) earlier ??= yield* story.findEarlierGames();
    for (let start = next(); start; start = next()) {
      const check = new SeedCheck(context, start, isLazy);
      checks.push(check);
      yield* check.run(isForAll && checks.length === 1 ? { earlier } : undefined);
      if (checks.length === 1) stepsSinceFirst = 0;
    }
    isFinished = true;
  }

  function* retry(running: TurnCheckerContext['running']): Generator<void> {
    isRetrying = true;
    running?.checker.replay(running.path());
    isRetrying = false;
    yield;
    // The hang came from values that play may never reach, so the story's code now gets only those that it does.
    yield* checkSeeds(true);
  }

  /** Checks only until it is known whether any game comes to the target. */
  function* untilDecided(all: Iterator<void>): Generator<void> {
    if (story.target?.isRuledOut(false)) return;
    while (!findings.routeToTarget && !all.next().done) yield;
    const route = findings.routeToTarget;
    if (!route) return;
    const after = earlier?.games.find((game) => game.route === route.after);
    yield* shortenRoute(new TurnChecker(context, route.seed, after), route.actions, (trial) => trial.hitsTarget);
  }

  const narrowed = (all: Iterator<void>): Iterator<void> => (story.target ? untilDecided(all) : all);
  const results = (limit?: Limit) => ({ ...context, checks, earlier, isForAll, isFinished, limit, gaveUp });
  let steps = narrowed(checkSeeds(false));

  function recover(): void {
    const { running } = context;
    context.running = undefined;
    if (running && isRetrying) running.checker.addFault(endlessAt(running.scene), running.path);
    if (!isRetrying && ++hangs < MAX_HANGS) steps = narrowed(retry(running));
    else {
      gaveUp = running && isRetrying ? 'endless' : 'stalled';
      steps = [].values();
    }
  }

  return {
    step() {
      stepsSinceFirst++;
      return !steps.next().done;
    },
    recover,
    addFindings: (shared) => findings.merge(shared),
    activity: () => checks.at(-1)?.activity() ?? '',
    report: (limit) => buildReport(results(limit)),
    reach: () => buildReach(results()),
  };
}

/** Only plays a story, to help a check in another thread. It never ends. `takeFindings` gives what it has found since. */
export function startFinding(
  story: Checkable,
  options: CheckOptions,
  helper: number,
): { step: () => void; takeFindings: () => SharedFindings } {
  const findings = new Findings();
  const seeds = seedsOf(story, options);
  const checker = new TurnChecker({ ...options, story, seeds, rules: RULES, findings }, seeds[0] ?? '1');
  const finder = story.finding && new Finder(checker, story.finding, `helper ${helper}`);
  return { step: () => void finder?.steps.next(), takeFindings: () => findings.share() };
}
