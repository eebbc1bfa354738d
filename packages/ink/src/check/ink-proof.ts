// The proof of an ink script: symbolic reachability over decision diagrams. ink declares no ranges for its variables,
// so this goes forwards and meets their values as it goes. With the kit's proof it shares only the diagrams.
// - `read-tracker` records what a turn reads and writes, so that one run stands for every state that agrees on those.
//   `cut-points` splits a turn that reads much, and `model` grows decision trees from the runs.
// - `forward-search` finds the reachable states, and `trap-search` goes back from the ends to find those with no way to
//   one.
// - `counters` and `draw-states` merge values that behave alike: for `{cellar > 3}`, every count from 4 up.
// - `counterexamples` confirms each fault in a real game, whose seed `seed-search` finds.
// - `static-proof` rules out lines with no search, and `verdicts` says why a line is never shown.
import { OutOfMemory, type Proof, type ProofContext } from '@emptydesk/core/check';
import type { Line } from '../engine/machine';
import type { Offer } from '../engine/offers';
import type { InkObject } from '../inkjs';
import { wholeFlowOf } from './control-flow';
import { type CounterexampleOptions, Counterexamples } from './counterexamples';
import { ForwardSearch } from './forward-search';
import { Model } from './model';
import { StateSpace } from './state-space';
import type { Variable } from './variables';

/** How many values a variable may have, in each round of the search. */
export const VALUE_LIMITS = [64, 512, 4096];

export interface InkProofOptions extends ProofContext, CounterexampleOptions {
  /** Starts a proof that has an `approximateObserver`. */
  readonly approximate?: () => InkProof;
  /** The most turns to run. */
  readonly maxStates: number;
  /** How many things a run reads before it is cut. */
  readonly readsPerRun: number;
  /** Sees the lines and the choices of every turn that is run. */
  readonly onLines: (lines: readonly Line[], offers: readonly Offer[]) => void;
}

/**
 * The proof for ink: symbolic forward reachability, on a model that is learnt from real turns as the search comes to
 * them. ink declares no ranges, so it cannot go backwards from a fault as the kit's proof does. It works in rounds,
 * each of which allows a variable more values, and ends each round with a search for traps.
 */
export class InkProof implements Proof {
  readonly steps: Iterator<void>;
  readonly model: Model;
  readonly forward: ForwardSearch;
  /** Draws that had more outcomes than could be tried. */
  readonly untried = new Set<InkObject>();
  phase: 'searching' | 'finding-traps' | 'done' | 'out-of-memory' | 'max-states' = 'searching';
  /** An over-approximation that has stood in for the states beyond this proof's, and has no other fault. */
  approximation: InkProof | undefined;
  #trying: InkProof | undefined;
  readonly #space: StateSpace;
  readonly #counterexamples: Counterexamples;

  constructor(private readonly options: InkProofOptions) {
    const { runtime, seeds, from, maxBytes, checker, approximateObserver } = options;
    this.model = new Model({
      ...options,
      ...(approximateObserver && { observer: approximateObserver, onLines: () => {} }),
      isApproximate: approximateObserver !== undefined,
      checkText: checker.rules.checkText,
      needsWholeLines: checker.rules.needsWholeLines,
    });
    this.#space = new StateSpace(this.model.variables, maxBytes);
    const starts = (from ? [from] : seeds.map((seed) => runtime.blank(seed))).map((game) => this.#space.ofGame(game));
    this.forward = new ForwardSearch(
      this.model,
      this.#space,
      starts.reduce((sum, each) => this.#space.union(sum, each)),
    );
    this.#counterexamples = new Counterexamples(options, this.model, this.#space, this.forward);
    this.steps = this.#run();
  }

  get unconfirmed(): string[] {
    return this.#counterexamples.unconfirmed;
  }

  status(): ReturnType<Proof['status']> {
    const { phase } = this;
    if (phase === 'searching' || phase === 'finding-traps') return 'running';
    if (phase === 'max-states') return phase;
    const hasNoGaps =
      (this.forward.postponed.size === 0 || !!this.approximation) &&
      this.untried.size === 0 &&
      this.unconfirmed.length === 0;
    return phase === 'done' && hasNoGaps ? 'proved' : 'inconclusive';
  }

  /** How many turns it has run. */
  get runs(): number {
    return this.model.runs + (this.#trying?.runs ?? 0);
  }

  /** How much work its diagrams have done. */
  get work(): number {
    return this.#space.work + (this.#trying?.work ?? 0);
  }

  reached(): number {
    return this.model.choicesRun.size;
  }

  activity(): string {
    return this.phase === 'finding-traps' ? 'Looking for dead ends…' : `Exploring… ${this.runs} runs`;
  }

  *#run(): Generator<void> {
    try {
      for (const _ of this.#rounds()) {
        if (this.runs >= this.options.maxStates) {
          this.phase = 'max-states';
          return;
        }
        yield;
      }
      this.phase = 'done';
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      this.phase = 'out-of-memory';
    }
  }

  *#rounds(): Generator<void> {
    for (const [round, limit] of VALUE_LIMITS.entries()) {
      this.phase = 'searching';
      yield* this.forward.run(limit, (transition, states) => {
        if (transition.untried) this.untried.add(transition.untried);
        return this.#counterexamples.examine(transition, states);
      });
      const isNothingPostponed = this.forward.postponed.size === 0;
      this.phase = 'finding-traps';
      if (!this.options.goal && (isNothingPostponed || round === 0))
        yield* this.#counterexamples.findTraps(isNothingPostponed);
      if (isNothingPostponed) return this.#addEndlessDraws();
      if (round === 0 && (yield* this.#approximate(limit))) return;
    }
  }

  #addEndlessDraws(): void {
    for (const { drawStates } of [this.model.start, ...this.model.locations.values(), ...this.model.rules]) {
      const draw = drawStates?.endlessDraw();
      if (draw) this.untried.add(draw);
    }
  }

  /** If a counter that a loop moves both ways has outgrown its limit, tries to prove the rest with that saturated. */
  *#approximate(limit: number): Generator<void, boolean> {
    const { script, machine } = this.options.runtime;
    const mayRepeat = (step: InkObject): boolean =>
      machine.driver.hasEntries || wholeFlowOf(script).isInLoop(step) || script.functions.has(script.sceneOf(step));
    const isEndless = ({ name }: Variable): boolean =>
      [...(this.model.variables.twoWay.get(name)?.steps ?? [])].some(mayRepeat);
    this.#trying = this.forward.overLimit(limit).some(isEndless) ? this.options.approximate?.() : undefined;
    if (!this.#trying) return false;
    this.phase = 'searching';
    while (!this.#trying.steps.next().done) yield;
    if (this.#trying.status() === 'proved') this.approximation = this.#trying;
    return this.approximation !== undefined;
  }
}
