import { faultKey, NONE, type Problem, type ProofContext, type StateSet } from '@emptydesk/core/check';
import type { Game, InkRuntime } from '../engine/game';
import type { Offer } from '../engine/offers';
import { promptOf } from '../engine/output';
import type { RunObserver } from '../engine/runner';
import { isLocked } from '../engine/tags';
import type { Value } from '../engine/values';
import { choicesOf, isMenu, isMenuTail, type Location, type Transition } from './decision-trees';
import { SHUFFLE_PREFIX } from './draws';
import type { FaultFactory } from './faults';
import type { ForwardSearch } from './forward-search';
import type { InkInvariants } from './invariants';
import { brokenRuleIn, type Model } from './model';
import { type RealGame, SeedSearch } from './seed-search';
import type { StateSpace } from './state-space';
import type { GoalObserver } from './target';
import { TrapSearch } from './trap-search';

/** So many routes to the same fault are tried for a seed whose draws follow them. */
const MAX_ROUTES_TO_A_FAULT = 3;

export interface CounterexampleOptions extends Pick<ProofContext, 'checker'> {
  readonly runtime: InkRuntime;
  /** The seeds that routes are first tried with. */
  readonly seeds: readonly string[];
  readonly from: Game | undefined;
  /** Sees every turn that is run. */
  readonly observer: RunObserver;
  readonly faults: FaultFactory;
  readonly invariants: InkInvariants | undefined;
  /** With this, it looks only for a route to the goal. */
  readonly goal: GoalObserver | undefined;
  readonly isAllowed: (problem: Problem) => boolean;
  /** Is given for a proof that saturates the counters which go both ways. It sees the turns of the model, real or not. */
  readonly approximateObserver?: RunObserver;
}

/** How many options are taken along some turns. */
const lengthOf = (turns: readonly Transition[]): number =>
  turns.reduce((sum, { location, answers }) => sum + answers.length + (location.offer ? 1 : 0), 0);

/** Finds a real game for each fault, ending, trap or goal that the model has, and reports it. */
export class Counterexamples {
  readonly #seedSearch: SeedSearch;
  /** By key, the faults that some outcomes of the draws would give, but for which the proof has found no seed. */
  readonly #unconfirmed = new Map<string, { readonly message: string; readonly isFound: () => boolean }>();
  /** How many routes have been tried to each fault, and to the ending. */
  readonly #tries = new Map<string, number>();
  readonly #examined = new Set<Transition>();

  constructor(
    private readonly options: CounterexampleOptions,
    private readonly model: Model,
    private readonly space: StateSpace,
    private readonly forward: ForwardSearch,
  ) {
    this.#seedSearch = new SeedSearch(options.runtime, options.seeds, options.from, options.observer);
  }

  /** The messages of the faults that the model has and no real game has been found to have. */
  get unconfirmed(): string[] {
    return [...this.#unconfirmed.values()].flatMap(({ message, isFound }) => (isFound() ? [] : message));
  }

  /** Makes the choices of some turns in a real game, and gives the game if it comes to what is wanted. */
  #play(turns: readonly Transition[], isWanted: (real: RealGame) => boolean): Generator<void, RealGame | undefined> {
    const isAt = (location: Location, offer: Offer): boolean =>
      offer.target === location.offer?.target && !isLocked(offer) && this.model.locationOf(offer) === location;
    const gives = (answer: Value, offer: Offer): boolean =>
      JSON.stringify(offer.answers?.at(-1)) === JSON.stringify(answer);
    const choices = turns.flatMap(({ location, answers }) => [
      ...(location.offer ? [(offer: Offer): boolean => isAt(location, offer)] : []),
      ...answers.map(
        (answer) =>
          (offer: Offer): boolean =>
            gives(answer, offer),
      ),
    ]);
    return this.#seedSearch.find(
      choices,
      turns.flatMap(({ draws }) => draws),
      isWanted,
    );
  }

  /** Whether another route to something is worth trying. */
  #takeAttempt(key: string): boolean {
    const tries = this.#tries.get(key) ?? 0;
    this.#tries.set(key, tries + 1);
    return tries < MAX_ROUTES_TO_A_FAULT;
  }

  /** Finds a real game that takes a transition in one of these states. Once one is found, `key` needs no other. */
  *#confirm(
    key: string,
    transition: Transition,
    states: StateSet,
    isWanted: (real: RealGame) => boolean,
  ): Generator<void, RealGame | undefined> {
    const source = yield* this.space.resumable(() =>
      this.space.intersection(states, this.space.matching(transition.guard)),
    );
    const real = yield* this.#play(yield* this.forward.routeTo(transition, source), isWanted);
    if (real) this.#tries.set(key, MAX_ROUTES_TO_A_FAULT);
    if (real) this.#unconfirmed.delete(key);
    return real;
  }

  /** Reports what a turn does, the first time that the search takes it. */
  *examine(transition: Transition, states: StateSet): Generator<void> {
    const isTerminal = transition.next.length === 0 && !isMenuTail(transition) && !transition.location.invariant;
    if ((!isTerminal && !transition.brokenRule && !transition.hitsGoal) || this.#examined.has(transition)) return;
    this.#examined.add(transition);
    const { goal } = this.options;
    if (goal) {
      // A run that is cut has no choices yet, and is no end.
      if (transition.hitsGoal && (isTerminal || goal.goal.kind !== 'end'))
        yield* this.#reportGoal(goal, transition, states);
      return;
    }
    yield* this.#reportBrokenRule(transition, states);
    if (isTerminal) yield* this.#reportLastTurn(transition, states);
  }

  *#reportGoal(goal: GoalObserver, transition: Transition, states: StateSet): Generator<void> {
    if (!this.#takeAttempt('goal')) return;
    const real = yield* this.#confirm('goal', transition, states, ({ outcome }) => goal.isHitBy(outcome));
    if (real) this.options.checker.withSeed(real.game.seed).replay(real.actions);
    else this.#unconfirmed.set('goal', { message: 'Some outcomes of the draws lead there.', isFound: () => false });
  }

  *#reportBrokenRule(transition: Transition, states: StateSet): Generator<void> {
    const { checker, faults, invariants } = this.options;
    const problem = transition.brokenRule;
    const key = problem ? faultKey(problem) : '';
    if (!problem || !this.#takeAttempt(key)) return;
    const isWanted = ({ game, outcome }: RealGame): boolean => {
      const inState = transition.location.invariant && !outcome.failure ? (invariants?.brokenIn(game) ?? []) : [];
      return [...inState, brokenRuleIn(outcome, checker.rules.checkText, faults)].some(
        (found) => found && faultKey(found) === key,
      );
    };
    const real = yield* this.#confirm(key, transition, states, isWanted);
    if (real) checker.withSeed(real.game.seed).replay(real.actions);
    else this.#unconfirmed.set(key, { message: problem.message, isFound: () => checker.findings.has(problem) });
  }

  /** Reports a turn after which there is no choice: it fails, or the story ends. */
  *#reportLastTurn(transition: Transition, states: StateSet): Generator<void> {
    const { checker, faults } = this.options;
    const keyOf = ({ failure }: Transition | RealGame['outcome']): string =>
      failure ? faultKey(faults.ofFailure(failure)) : 'end';
    const key = keyOf(transition);
    // Play or an earlier proof has a route to it.
    if (
      this.options.approximateObserver &&
      transition.failure &&
      checker.findings.has(faults.ofFailure(transition.failure))
    )
      return;
    if (!this.#takeAttempt(key)) return;
    // A loop may be stopped at another line of it in the real game.
    const isWanted = ({ game, outcome }: RealGame): boolean =>
      (outcome.failure?.kind === 'endless' && transition.failure?.kind === 'endless') ||
      ((outcome.failure !== undefined || game.offers.length === 0) && keyOf(outcome) === key);
    const real = yield* this.#confirm(key, transition, states, isWanted);
    const seeded = real && checker.withSeed(real.game.seed);
    if (real?.outcome.failure) seeded?.addFault(faults.ofFailure(real.outcome.failure), () => real.actions);
    else if (real) seeded?.replay(real.actions);
    else if (transition.failure) {
      const problem = faults.ofFailure(transition.failure);
      this.#unconfirmed.set(key, { message: problem.message, isFound: () => checker.findings.has(problem) });
    }
  }

  /** Looks for traps. A menu whose trap is allowed then counts as an end, since it would hide those beyond it. */
  *findTraps(isNothingPostponed: boolean): Generator<void> {
    const ends = new Set<string>();
    for (let known = -1; ends.size > known; ) {
      known = ends.size;
      yield* this.#reportTraps(isNothingPostponed, ends);
    }
  }

  /** Reports a trap at each menu that can be the first from which no end can be reached. It adds to `allowed`. */
  *#reportTraps(isNothingPostponed: boolean, allowed: Set<string>): Generator<void> {
    const { model } = this;
    const { runtime, checker, faults } = this.options;
    const ends = new Set(allowed);
    const traps = new TrapSearch(model, this.space, this.forward, (offer) =>
      ends.has(runtime.script.menuOf(offer.target)),
    );
    yield* traps.solve(isNothingPostponed, ends.size > 0);
    for (const transition of [model.start, ...model.locations.values()].flatMap(({ transitions }) => transitions)) {
      const isSuspect = isMenu(transition) && traps.trappedAt(transition.next) !== NONE;
      const prompt = isSuspect ? promptOf(runtime.script, choicesOf(transition.next)) : null;
      if (!prompt) continue;
      const key = `trap ${prompt.id}`;
      const isFound = (): boolean => checker.findings.hasTrap(prompt.id);
      const isAllowed = this.options.isAllowed(faults.ofTrap(prompt));
      const turns = isFound() ? undefined : yield* traps.routeInto(transition);
      if (isAllowed && (turns || isFound())) allowed.add(prompt.id);
      if (!turns || !this.#takeAttempt(key)) continue;
      // A real game does not keep what its shuffles have dealt.
      const isTrapped = ({ game, actions }: RealGame): boolean =>
        actions.length === lengthOf(turns) &&
        promptOf(runtime.script, game.offers)?.id === prompt.id &&
        this.space.intersection(
          traps.trappedAt(game.offers.flatMap((offer) => (isLocked(offer) ? [] : model.locationOf(offer)))),
          this.space.ofGame(game, (name) => name[0] !== SHUFFLE_PREFIX),
        ) !== NONE;
      // An approximation has traps that no real game has.
      const real = this.options.approximateObserver ? undefined : yield* this.#play(turns, isTrapped);
      if (real) checker.withSeed(real.game.seed).replayToTrap(real.actions);
      else this.#unconfirmed.set(key, { message: faults.ofTrap(prompt).message, isFound });
    }
  }
}
