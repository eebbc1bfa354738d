import type { UnreachedLine } from '@emptydesk/core/check';
import type { Outcome } from '../engine/machine';
import type { RunObserver } from '../engine/runner';
import type { InkObject, Story } from '../inkjs';
import { linesOf } from '../script/lines';
import { isCommand } from '../script/objects';
import type { Script } from '../script/script';

/** Line coverage: observes turns, and records the text that they show. */
export class Coverage implements RunObserver {
  readonly shown = new Set<InkObject>();
  /** ink builds a choice's text before it knows whether the choice is on offer. */
  #held: InkObject[] = [];
  /** The text of this turn's choices, which an `END` or a failure may yet throw away. */
  #offered: InkObject[] = [];
  /** For each string that is being built, where it starts in `#held`. */
  readonly #starts: number[] = [];

  constructor(private readonly script: Script) {}

  onObject(object: InkObject, { state }: Story, perform: () => boolean): boolean {
    const { prose, labelEnds } = this.script;
    if (prose.has(object)) {
      if (state.inStringEvaluation) this.#held.push(object);
      else this.shown.add(object);
    } else if (isCommand(object, 'BeginString')) this.#starts.push(this.#held.length);
    else if (isCommand(object, 'EndString')) {
      const start = this.#starts.pop();
      // A function's text that goes into a value may be shown at any later time.
      if (!labelEnds.has(object)) for (const each of this.#held.splice(start ?? 0)) this.shown.add(each);
    }
    return perform();
  }

  onChoice(_: unknown, choice: unknown): void {
    if (choice !== null) this.#offered.push(...this.#held);
    this.#held = [];
  }

  onOutcome(outcome: Outcome): Outcome {
    if (outcome.offers.length > 0) for (const object of this.#offered) this.shown.add(object);
    this.#offered = [];
    this.#held = [];
    this.#starts.length = 0;
    return outcome;
  }

  /** How many lines of text there are, and those of them that have not been shown, in order. */
  summary(file: string): { lines: number; unreached: UnreachedLine[] } {
    const lines = linesOf(this.script);
    const unreached = lines.flatMap((pieces): UnreachedLine[] => {
      const [first] = pieces;
      if (!first || pieces.some((piece) => this.shown.has(piece))) return [];
      return [this.script.placeOf(first) ?? { file, line: null, path: String(first.path) }];
    });
    unreached.sort((a, b) => (a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1));
    return { lines: lines.length, unreached };
  }
}
