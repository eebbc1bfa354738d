import type { FindingSupport, Proof } from './checkable';
import type { Finder } from './play/finder';

/** Play has dried up, or a proof has stalled, once it has gone this long without a find, in turns. */
const LEAST_PATIENCE = 150;
const FIRST_TURNS = 300;
/** With no proof to wait for, it is more patient. */
const LAST_PATIENCE = 1500;
/** Until play dries up, it gets this many times as long as a proof that has stalled. */
const PLAY_PER_STALLED_PROOF = 8;
/** After that, a proof may go this many times as long without a find as play may, since it has more to do than find. */
const PROOF_PATIENCE = 3;
/** For so many turns, a proof is also credited with what play has already found. One that can finish mostly does so soon. */
const HEAD_START = 4000;
/** Where a format does not say what its work costs, a step of its proof counts as so many turns. */
const TURNS_PER_STEP = 2;

/**
 * Shares a check's time between finding and proving: whichever has gone longer without a find waits. Time is counted in
 * turns, so a check goes the same way on any machine.
 */
export class Schedule {
  #spent = 0;
  #playIdle = 0;
  #proofIdle = 0;
  #proofSpent = 0;

  constructor(
    private readonly finder: Finder,
    private readonly support: FindingSupport,
  ) {}

  #measure(work: () => void, usualCost: number): { cost: number; hasFound: boolean } {
    const found = this.finder.found;
    const before = this.support.cost?.();
    work();
    const cost = before === undefined ? usualCost : (this.support.cost?.() ?? 0) - before;
    return { cost: Math.max(cost, 0.1), hasFound: this.finder.found > found };
  }

  #playTurn(): void {
    const { cost, hasFound } = this.#measure(() => this.finder.steps.next(), 1);
    this.#spent += cost;
    this.#playIdle = hasFound ? 0 : this.#playIdle + cost;
  }

  /** Plays until it has spent `maxTurns`, or has gone as long without a find as with. */
  *#playWhileFinding(maxTurns: number, leastPatience: number): Generator<void> {
    for (; this.#spent < maxTurns && this.#playIdle < Math.max(leastPatience, this.#spent / 2); yield undefined)
      this.#playTurn();
  }

  /** Plays before a proof is set up. */
  playFirst(): Generator<void> {
    return this.#playWhileFinding(Math.max(FIRST_TURNS, this.support.firstTurns ?? 0), LEAST_PATIENCE);
  }

  /** Takes a step of a proof, and then plays for as long as that is due. Gives whether the proof is over. */
  *prove(proof: Proof): Generator<void, boolean> {
    const reached = proof.reached?.();
    let isOver = false;
    const { cost, hasFound } = this.#measure(() => {
      isOver = proof.steps.next().done === true;
    }, TURNS_PER_STEP);
    this.#proofSpent += cost;
    const isAdvancing = this.#proofSpent < HEAD_START && proof.reached?.() !== reached;
    this.#proofIdle = hasFound || isAdvancing ? 0 : this.#proofIdle + cost;
    if (isOver) return true;
    yield;
    if (this.#proofIdle < LEAST_PATIENCE) return false;
    const { turnCost = 1 } = this.support;
    yield* this.#playWhileFinding(this.#spent + (cost * PLAY_PER_STALLED_PROOF) / turnCost, LEAST_PATIENCE);
    for (; this.#playIdle * PROOF_PATIENCE * turnCost < this.#proofIdle; yield undefined) this.#playTurn();
    return false;
  }

  /** Finishes making play's routes shorter. */
  finish(): Generator<void> {
    return this.finder.finish();
  }

  /** Plays on where there is no proof. */
  playLast(maxTurns: number): Generator<void> {
    return this.#playWhileFinding(maxTurns, LAST_PATIENCE);
  }
}
