import type { Outcome } from '../engine/machine';
import type { RunObserver } from '../engine/runner';
import { type InkObject, type Story, StringValue } from '../inkjs';
import { ObjectSet } from '../script/object-set';
import { commandOf } from '../script/objects';
import type { Script } from '../script/script';

/** Line coverage: observes turns, and records the text that they show. */
export class Coverage implements RunObserver {
  readonly shown = new Set<InkObject>();
  /** Every object that has run. */
  readonly ran: ObjectSet;
  /** ink builds a choice's text before it knows whether the choice is on offer. */
  #held: InkObject[] = [];
  /** The text of this turn's choices, which an `END` or a failure may yet throw away. */
  #offered: InkObject[] = [];
  /** For each string that is being built, where it starts in `#held`. */
  readonly #starts: number[] = [];

  constructor(
    private readonly script: Script,
    private readonly onShown?: (piece: InkObject) => void,
  ) {
    this.ran = new ObjectSet(script);
  }

  #show(piece: InkObject): void {
    this.shown.add(piece);
    this.onShown?.(piece);
  }

  onObject(object: InkObject, { state }: Story, perform: () => boolean): boolean {
    const { prose, labelEnds } = this.script;
    // A container is entered without being run.
    this.ran.addWithAncestors(object);
    const command = commandOf(object);
    if (object instanceof StringValue && prose.has(object)) {
      if (state.inStringEvaluation) this.#held.push(object);
      else this.#show(object);
    } else if (command === 'BeginString') this.#starts.push(this.#held.length);
    else if (command === 'EndString') {
      const start = this.#starts.pop();
      // A function's text that goes into a value may be shown at any later time.
      if (!labelEnds.has(object)) for (const each of this.#held.splice(start ?? 0)) this.#show(each);
    }
    return perform();
  }

  onChoice(_: unknown, choice: unknown): void {
    if (choice !== null) this.#offered.push(...this.#held);
    this.#held = [];
  }

  onOutcome(outcome: Outcome): Outcome {
    if (outcome.offers.length > 0) for (const object of this.#offered) this.#show(object);
    this.#offered = [];
    this.#held = [];
    this.#starts.length = 0;
    return outcome;
  }
}
