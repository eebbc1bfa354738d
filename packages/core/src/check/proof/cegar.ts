import { climb, type Slope } from './annealing';
import type { Site, Survey } from './control-flow';
import { Sets, type StateSet } from './diagrams';
import type { Place } from './model';
import { type Rings, ringOf, spread } from './preimage';
import { blame } from './refine';
import type { Position } from './simulate';

const GAMES_A_ROUND = 12;
/** How often a game may step sideways when no move brings it nearer. */
const MAX_WANDERS = 60;
/** Diagrams that take less work than this need no help. Past it, a climb gets as much work as they do. */
const EASY_WORK = 500_000;

export interface Hunt extends Slope {
  readonly start: Position;
  readonly next: (from: Position) => Position[];
  /** Whether to `climb` beside the diagrams. */
  readonly isClimbing: boolean;
  readonly mostBytes: number;
  /** Told the variables that are being followed. */
  readonly onSlice: (variables: readonly number[]) => void;
  /** Told the work that each round's diagrams took. */
  readonly onWork: (work: number) => void;
  /** The model has grown, so the survey is out of date. */
  readonly isStale: () => boolean;
}

/** When a position came into the rings, if it did. The earlier, the nearer to the goal. */
function timeOf(sets: Sets, survey: Survey, rings: Rings, { place, codes }: Position): number | undefined {
  const own = rings.get(place) ?? [];
  const codeOf = survey.codeAt(codes);
  let [low, high] = [0, own.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sets.has(own[middle]?.set ?? 0, codeOf)) high = middle;
    else low = middle + 1;
  }
  return own[low]?.time;
}

/** Plays a real game that stays within the rings. It notes a position at each place where no move led nearer. */
function* playTowards(
  hunt: Hunt,
  sets: Sets,
  rings: Rings,
  stuck: Map<Place, Position>,
): Generator<void, Position | undefined> {
  const timed = (position: Position): { position: Position; time: number }[] => {
    const time = timeOf(sets, hunt.survey, rings, position);
    return time === undefined ? [] : [{ position, time }];
  };
  let [now] = timed(hunt.start);
  for (let wanders = 0; now && now.time > 0 && wanders < MAX_WANDERS && !hunt.isStale(); yield undefined) {
    const { position, time } = now;
    const open = hunt.next(position).flatMap(timed);
    const nearer = open.filter((each) => each.time < time);
    if (nearer.length === 0) {
      stuck.set(position.place, position);
      wanders++;
    }
    const choices = nearer.length > 0 ? nearer : open;
    now = choices[Math.floor(hunt.draw() * choices.length)];
  }
  return now?.time === 0 ? now.position : undefined;
}

/**
 * The levels that stopped the games. From where one came nearest, it also goes on as if they had not, and adds the
 * flags that would stop it next: a long story would otherwise need a round for each chapter.
 */
function* obstacles(
  { survey }: Hunt,
  sets: Sets,
  rings: Rings,
  slice: ReadonlySet<number>,
  stuck: Iterable<Position>,
): Generator<void, number[]> {
  const time = (position: Position): number => timeOf(sets, survey, rings, position) ?? 0;
  function blameAt(position: Position): ReturnType<typeof blame> {
    const now = time(position);
    return blame(survey, slice, position, (place, codes) => sets.has(ringOf(rings, place, now), survey.codeAt(codes)));
  }

  const variables: number[] = [];
  const positions = [...stuck].sort((a, b) => time(a) - time(b));
  for (const position of positions) {
    variables.push(...(blameAt(position)?.variables ?? []));
    yield;
  }
  for (let move = positions[0] && blameAt(positions[0]); move; move = blameAt(move.after)) {
    variables.push(...move.variables.filter((variable) => survey.sizeOf(variable) <= 2));
    yield;
  }
  return variables.map((variable) => survey.levels.get(variable) ?? 0);
}

/**
 * Finds a position in the goal, or proves that there is none, by counterexample-guided abstraction refinement. It
 * follows only a slice of the variables and lets every other test go either way. If even then the start does not lead
 * to the goal, nothing does. Otherwise real games try the way, and the variables that stop them join the slice.
 */
export function* reach(
  hunt: Hunt,
  from: Sets,
  goal: ReadonlyMap<Site, StateSet>,
): Generator<void, Position | 'never' | 'stale'> {
  const { survey } = hunt;
  const slice = new Set([...goal.values()].flatMap((set) => [...from.levelsOf(set)]));
  const climbing = climb(hunt, from, new Map([...goal].map(([{ place }, set]) => [place, set])));

  /** Takes turns between the diagrams and the climb, until one of them has an answer. */
  function* race(sets: Sets, spreading: Generator<void, Rings>): Generator<void, Rings | Position> {
    let climbed = hunt.isClimbing ? EASY_WORK : Number.POSITIVE_INFINITY;
    for (; ; yield undefined) {
      const step = climbed < sets.work ? climbing.next() : spreading.next();
      if (step.done) return step.value;
      climbed += step.value ?? 0;
    }
  }

  for (;;) {
    hunt.onSlice([...survey.levels].flatMap(([variable, level]) => (slice.has(level) ? variable : [])));
    const sets = new Sets(hunt.mostBytes);
    const adopted = new Map([...goal].map(([site, set]) => [site, sets.adopt(from, set)]));
    const rings = yield* race(sets, spread(sets, survey, adopted, { slice }));
    hunt.onWork(sets.work);
    if ('place' in rings) return rings;
    if (timeOf(sets, survey, rings, hunt.start) === undefined) return 'never';
    const stuck = new Map<Place, Position>();
    for (let game = 0; game < GAMES_A_ROUND; game++) {
      const found = yield* playTowards(hunt, sets, rings, stuck);
      if (hunt.isStale()) return 'stale';
      if (found) return found;
    }
    for (const level of yield* obstacles(hunt, sets, rings, slice, stuck.values())) slice.add(level);
  }
}
