import { cleanText, type Output, random, type State, StoryError } from '@emptydesk/core/formats';
import { type Bound, countBounds, reducedCount, TURNS_SINCE } from '../script/counts';
import { isCommand, isDraw } from '../script/objects';
import { Outline } from '../script/outline';
import type { Script } from '../script/script';
import { LAST_RANDOM, STORY_SEED, type Values } from './load-state';
import { Machine, type MachineOptions, type Outcome, type RuntimeFailure } from './machine';
import { type Offer, OPENING, offersFor, type ResumePoint } from './offers';
import { outputsOf } from './output';
import { Recording } from './recording';
import type { RunObserver } from './runner';
import { EMPTY_TABLE, lookUp, type Table, tableOf, withEntries } from './table';
import { EMPTY_TRACE, type GameTrace, traceAfter } from './trace';
import type { Value } from './values';

/** `look` repeats at most this much of the last turn. */
const MAX_SHOWN = 40;
const MAX_SHOWN_CHARACTERS = 20_000;
const STORY_SEEDS = 2 ** 30;

/** What is inside a `State`. */
export interface Game extends State {
  readonly story: string;
  readonly seed: string;
  readonly offers: readonly Offer[];
  /** The globals and counts that are not as they were at the start. */
  readonly values: Table<Value>;
  /** For `look`: the loop and the background, if there are any, and then the end of the last turn. */
  readonly shown: readonly Output[];
  /** Serves only to open a save in an edited script. Play does not depend on it. */
  readonly trace: GameTrace;
  /** What a save lost when it was opened in an edited script. */
  readonly dropped?: readonly string[];
}

/** Opens the opaque type. */
export const gameOf = (state: State): Game => state as Game;

export const valuesOf =
  ({ values }: Game): Values =>
  (name) =>
    lookUp(values, name);

/** Where a game's random draws start. */
export const storySeedOf = (seed: string): number => Math.floor(random(seed, 'ink')() * STORY_SEEDS);

/** A failure as `file:line: cause`. */
export const describeFailure = (script: Script, { at, cause }: RuntimeFailure): string =>
  cleanText(`${script.describe(at)}: ${cause.replace(/\s+/g, ' ')}`);

const isLoop = (each: Output): boolean => (each.type === 'sound' || each.type === 'silence') && each.loop;

/** The loop and the background that are still there after these outputs, however long ago they began. */
function standingAfter(output: readonly Output[]): Output[] {
  const latest = [output.findLast(isLoop), output.findLast(({ type }) => type === 'background')];
  return latest.flatMap((each) => (each && 'src' in each && each.src !== '' ? each : []));
}

function endOf(before: readonly Output[], output: readonly Output[]): Output[] {
  const cleared = output.slice(output.findLastIndex(({ type }) => type === 'clear') + 1);
  const visible = cleared
    .filter(({ type }) => type === 'say' || type === 'picture' || type === 'link')
    .slice(-MAX_SHOWN);
  let room = MAX_SHOWN_CHARACTERS;
  const isTooMuch = (each: Output): boolean => {
    room -= each.text.length + ('src' in each ? each.src.length : 0) + ('tags' in each ? String(each.tags).length : 0);
    return room < 0;
  };
  return [...standingAfter([...before, ...output]), ...visible.slice(visible.findLastIndex(isTooMuch) + 1)];
}

/** Plays one script: it takes a game from turn to turn. */
export class InkRuntime {
  readonly machine: Machine;
  readonly bounds: ReadonlyMap<string, Bound>;
  readonly hasDraws: boolean;
  /** Whether a game keeps its random state. An edit may add the first draw after a `SEED_RANDOM`. */
  readonly #keepsSeed: boolean;
  #outline: Outline | undefined;

  constructor(
    readonly script: Script,
    readonly id: string,
    options?: MachineOptions,
  ) {
    this.machine = new Machine(script, options);
    this.bounds = countBounds(script);
    this.hasDraws = script.objects.some(isDraw);
    this.#keepsSeed = this.hasDraws || script.objects.some((object) => isCommand(object, 'SeedRandom'));
  }

  /** It is made when first needed, since the checker has no use for it. */
  get outline(): Outline {
    this.#outline ??= new Outline(this.script, this.bounds);
    return this.#outline;
  }

  /** A value as a game stores it: nothing if it is as at the start, and a count reduced to its bound. */
  #stored(name: string, value: Value): Value | undefined {
    const bound = this.bounds.get(name);
    if (bound) {
      const count = reducedCount(Number(value), bound);
      return count > 0 || name[0] === TURNS_SINCE ? count : undefined;
    }
    if (name === STORY_SEED || name === LAST_RANDOM) return this.#keepsSeed ? value : undefined;
    const start = this.machine.starts.get(name);
    return start === undefined || start === value || JSON.stringify(start) === JSON.stringify(value)
      ? undefined
      : value;
  }

  /** Some values as a game stores them, on top of those that it had. */
  kept(values: Iterable<readonly [string, Value]>, before: Game['values'] = EMPTY_TABLE): Game['values'] {
    return withEntries(
      before,
      [...values].map(([name, value]) => [name, this.#stored(name, value)]),
    );
  }

  /** A game before its opening. */
  blank(seed: string): Game {
    return {
      story: this.id,
      seed,
      offers: [],
      values: tableOf({ [STORY_SEED]: storySeedOf(seed) }),
      shown: [],
      trace: EMPTY_TRACE,
    };
  }

  /** The game after a turn's outcome, and what the turn shows. The trace stays as it was. */
  advance(
    { story, seed, values, trace, shown: before }: Game,
    entry: ResumePoint | undefined,
    outcome: Outcome,
  ): [Game, Output[]] {
    const { lines, question, returnsToGame } = outcome;
    const output = lines.slice(entry?.linesShown).flatMap(outputsOf);
    const shown = endOf(before, entry?.linesShown ? lines.flatMap(outputsOf) : output);
    const after = this.kept(outcome.changes, values);
    const standing = returnsToGame ? this.machine.driver.offers : outcome.offers;
    const offers = question ? offersFor(question, entry ?? OPENING, lines.length) : standing;
    return [{ story, seed, offers, values: after, shown, trace }, output];
  }

  /** Plays from an entry, or else the opening. After a failure, the game is of no use. */
  attempt(game: Game, entry?: ResumePoint, observer?: RunObserver, recording?: Recording): [Game, Output[], Outcome] {
    const outcome = this.machine.run(valuesOf(game), entry, observer, recording);
    return [...this.advance(game, entry, outcome), outcome];
  }

  /** Like `attempt`, but it extends the trace, and a failure is thrown as a `StoryError`. */
  play(game: Game, entry?: ResumePoint, shufflePaths?: Recording['shufflePaths']): [Game, Output[]] {
    const recording = new Recording(shufflePaths);
    const [after, output, { failure, question, changes }] = this.attempt(game, entry, undefined, recording);
    if (question) return [after, output];
    if (!failure)
      return [
        { ...after, trace: traceAfter(this.outline, game, entry, recording, after.values, changes.keys()) },
        output,
      ];
    throw new StoryError(failure.kind === 'endless' ? 'threw' : failure.kind, describeFailure(this.script, failure));
  }
}
