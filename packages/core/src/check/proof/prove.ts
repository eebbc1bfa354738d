import type { Action, State } from '../../engine/contract';
import { pickRestart, playAtRandom } from '../play/random-player';
import { finishing } from './can-finish';
import { type Hunt, reach } from './cegar';
import { labelOf, type Site, type Survey, surveyOf, UNKNOWN } from './control-flow';
import { ALL, Sets, type StateSet, TooBig } from './diagrams';
import type { Model, Place } from './model';
import { before, type Question, ringOf } from './preimage';
import { type Listener, movesOf, type Position, shortened, startOf, successors, type Trail } from './simulate';

/** Random play stops once this many moves have shown nothing new. */
const DULL_MOVES = 20_000;
const MOVES_A_GAME = 60;
/** Past this much work on diagrams in search of unknown nodes, the rest stay unknown and other questions get a turn. */
const MOST_WORK_ON_UNKNOWNS = 10_000_000;

export interface Brief {
  readonly draw: () => number;
  readonly mostBytes: number;
  /** Overrides `DULL_MOVES`. With 0 there is no random play of any kind, and the diagrams do all the work. */
  readonly patience?: number;
  /** Whether a mark still needs a route, or a proof that it has none. */
  readonly isWanted: (label: string) => boolean;
  readonly onMark: (label: string, route: () => Action[]) => void;
  /** A route to a point of no return: no ending can be reached from there, though one could a move before. */
  readonly onTrap: (route: Action[]) => void;
  /** If given, it gets a turn for every move of every place, to each place that the move can lead to. */
  readonly onExit?: (before: State, action: Action) => void;
  /** Does `work`, which runs the story at the end of this route. Says whether any more may be learnt. */
  readonly grow: (route: () => Action[], work: () => void) => boolean;
  /** Told how many questions are open, and the variables that the one in hand depends on. */
  readonly onQuestion: (open: number, variables: readonly string[]) => void;
}

const routeOf = (trail: Trail | undefined): Action[] =>
  movesOf(trail)
    .slice(1)
    .map(({ action }) => action);
const exitKey = (action: Action, to: Place): string => `${JSON.stringify(action)} ${to.id}`;

/**
 * Finds a route to every mark that has one, and to each place's points of no return. It gives the causes of any unknown
 * nodes that play could reach: without any, whatever it did not find is proved to be out of reach.
 */
export function* prove(model: Model, brief: Brief): Generator<void, readonly string[]> {
  const { patience = DULL_MOVES } = brief;
  const start = startOf(model);
  const passed = new Set<string>();
  const dead = new Set<string>();
  /** The exits that each place has been seen to have. */
  const exits = new Map<Place, Set<string>>();
  /** The first position at each place, and the first after each mark, for play to start again from. */
  const landmarks = [start];
  let survey: Survey | undefined;
  let isGrowing = true;
  let hasJustGrown = false;
  /** The first place from which play came to an ending. */
  let finisher: Place | undefined;
  let open = 0;
  let work = 0;
  let tooBig: TooBig | undefined;
  /** Labels whose questions outgrew the memory. */
  const abandoned = new Set<string>();

  const listener: Listener = {
    onMark(label, trail) {
      if (passed.has(label)) return;
      passed.add(label);
      if (brief.isWanted(label)) brief.onMark(label, () => shortened(model, trail, label));
    },
    onUnknown(trail, learn) {
      if (!isGrowing) return;
      isGrowing = brief.grow(() => routeOf(trail), learn);
      survey = undefined;
      hasJustGrown = true;
    },
  };

  function next(from: Position): Position[] {
    const marks = passed.size;
    const reached = successors(model, from, listener);
    for (const position of reached) {
      if (position.place.isEnding) finisher ??= from.place;
      if (passed.size > marks || !exits.has(position.place)) landmarks.push(position);
      if (position.place.isEnding) successors(model, position, listener);
      if (!exits.has(position.place)) exits.set(position.place, new Set());
      const [seen, action] = [exits.get(from.place), position.trail?.action];
      if (!brief.onExit || !seen || !action || seen.has(exitKey(action, position.place))) continue;
      seen.add(exitKey(action, position.place));
      brief.onExit(model.stateAt(from.place, from.codes), action);
    }
    return reached;
  }

  /** Plays at random from the corpus, until that has found nothing new for so many moves. */
  function* play(maxIdleTurns: number): Generator<void> {
    const { draw } = brief;
    // A few games are very long, since a story of rooms opens up only to a player who keeps at it.
    const gameLength = (): number => MOVES_A_GAME / draw() ** 2;
    const turns = playAtRandom(
      { start: () => pickRestart(landmarks, draw), move: (state, pick) => pick(next(state)) },
      { draw, gameLength, maxIdleTurns, covered: () => landmarks.length },
    );
    for (let turn = 0; !turns.next().done; turn++) {
      if (turn % MOVES_A_GAME === 0 || hasJustGrown) yield;
      hasJustGrown = false;
    }
  }

  function surveyed(): Survey {
    survey ??= surveyOf(model, dead);
    return survey;
  }

  function find(sets: Sets, goal: ReadonlyMap<Site, StateSet>): ReturnType<typeof reach> {
    const hunt: Hunt = {
      ...{ model, survey: surveyed(), start, next, draw: brief.draw, mostBytes: brief.mostBytes },
      isClimbing: patience > 0,
      isStale: () => !survey,
      onWork(more) {
        work += more;
      },
      onSlice: (variables) =>
        brief.onQuestion(
          open,
          variables.map((each) => model.variables[each]?.name ?? ''),
        ),
    };
    return reach(hunt, sets, goal);
  }

  /** Goes to a state of these sites from which one move answers the question, and gives where its moves lead. */
  function* ask(
    sites: readonly Site[],
    question: Question,
    sets = new Sets(brief.mostBytes),
    within = (_: Site): StateSet => ALL,
  ): Generator<void, Position[] | 'never' | 'stale'> {
    const goal = new Map<Site, StateSet>();
    for (const site of sites) {
      const answering = yield* before(sets, surveyed(), site, question);
      goal.set(site, yield* sets.paced(() => sets.intersection(within(site), answering)));
    }
    const found = yield* find(sets, goal);
    return typeof found === 'string' ? found : next(found);
  }

  function* settle(label: string): Generator<void> {
    const sites = surveyed().sites.filter(({ labels }) => labels.has(label));
    const found = yield* ask(sites, { at: (node) => (labelOf(node) === label ? ALL : undefined) });
    // A scene that was hard to reach has marks of its own, which are now one step away.
    if (typeof found !== 'string') for (const position of found) next(position);
    if (found !== 'never') return yield* play(patience / 20);
    // What lay only beyond it needs no question of its own.
    dead.add(label);
    survey = undefined;
  }

  function* settleMarks(): Generator<void> {
    for (;;) {
      const labels = new Set(
        surveyed()
          .sites.toReversed()
          .flatMap((site) => [...site.labels]),
      );
      const suspects = [...labels].filter(
        (label) => label !== UNKNOWN && !passed.has(label) && !abandoned.has(label) && brief.isWanted(label),
      );
      isGrowing &&= work < MOST_WORK_ON_UNKNOWNS && !abandoned.has(UNKNOWN);
      const [first] = isGrowing && labels.has(UNKNOWN) ? [UNKNOWN] : suspects;
      open = suspects.length;
      if (first === undefined) return;
      try {
        yield* settle(first);
      } catch (error) {
        if (!(error instanceof TooBig)) throw error;
        // The other questions may still find a fault.
        tooBig = error;
        abandoned.add(first);
      }
    }
  }

  function* findTraps(): Generator<void> {
    const { sites } = surveyed();
    const sets = new Sets(brief.mostBytes);
    // Play will meet no unknown node that could be learnt, and the survey must hold from here on.
    isGrowing = false;
    const rings = yield* finishing(sets, surveyed(), {
      likeliest: finisher,
      *findAmong(states) {
        const found = yield* find(sets, states);
        return typeof found === 'string' ? undefined : found.place;
      },
    });
    const canFinish = ({ place }: Site): StateSet =>
      place === model.start || place.isEnding ? ALL : ringOf(rings, place);
    const suspects = sites.toReversed().filter((site) => canFinish(site) !== ALL);
    for (const [index, site] of suspects.entries()) {
      open = suspects.length - index;
      const trapped = yield* sets.paced(() => sets.difference(ALL, canFinish(site)));
      const question: Question = {
        at: (node) => (node.kind === 'stop' && node.place === site.place ? trapped : undefined),
      };
      const found = yield* ask([...site.sources], question, sets, canFinish);
      const isTrapped = ({ place, codes }: Position): boolean =>
        place === site.place && sets.has(trapped, surveyed().codeAt(codes));
      if (typeof found !== 'string') brief.onTrap(routeOf(found.find(isTrapped)?.trail));
    }
  }

  function* findExits(): Generator<void> {
    for (const site of surveyed().sites.toReversed().slice(1)) {
      for (const [action, to] of site.exits) {
        if (exits.get(site.place)?.has(exitKey(action, to))) continue;
        yield* ask([site], { action, at: (node) => (node.kind === 'stop' && node.place === to ? ALL : undefined) });
      }
    }
  }

  yield* play(patience);
  yield* settleMarks();
  yield* findTraps();
  if (brief.onExit) yield* findExits();
  if (tooBig) throw tooBig;
  return [...surveyed().causes];
}
