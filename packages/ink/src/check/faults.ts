import type { BrokenRule, Problem } from '@emptydesk/core/check';
import { cleanText, type Prompt } from '@emptydesk/core/formats';
import { describeFailure } from '../engine/game';
import type { Outcome, RuntimeFailure } from '../engine/machine';
import type { InkObject } from '../inkjs';
import type { Script } from '../script/script';

const TRAP =
  'From these choices on, no end can be reached. Here or further on, a divert to END may be missing, or the condition of a way out can no longer hold.';
const UNREACHED_END =
  'Neither this END nor any other can be reached, so the story only ever stops at a DONE. Look at the conditions on the way here.';

/** Gives each fault of a script its words, its knot, its file and its line. */
export class FaultFactory {
  constructor(
    private readonly script: Script,
    private readonly mainFile: string,
  ) {}

  #at(object: InkObject, kind: Problem['kind'], message: string): Problem {
    const { file = this.mainFile, line = null } = this.script.placeOf(object) ?? {};
    return { kind, scene: this.script.sceneOf(object), message, file, line };
  }

  #placed(object: InkObject, { kind, message }: BrokenRule): Problem {
    return this.#at(object, kind, cleanText(`${this.script.describe(object)}: ${message}`));
  }

  ofFailure(failure: RuntimeFailure): Problem {
    return this.#at(failure.at, failure.kind, describeFailure(this.script, failure));
  }

  ofUnreachedEnd(end: InkObject): Problem {
    return this.#placed(end, { kind: 'unreached-ending', message: UNREACHED_END });
  }

  /** `reason` starts with its own place, if it names a condition. */
  ofUnreached(object: InkObject, reason: string): Problem {
    const problem = { kind: 'unreached-text', message: reason } as const;
    return /^(.+?:\d+|In \S+): /.test(reason) ? this.#at(object, problem.kind, reason) : this.#placed(object, problem);
  }

  /** A trap is placed at its menu's first choice, whose id is the path that it leads to. */
  ofTrap(prompt: Prompt): Problem {
    const first = prompt.kind === 'choice' ? prompt.options[0]?.id : undefined;
    return this.#placed(this.script.choiceAt(first), { kind: 'trap', message: TRAP });
  }

  /** A fault of an `always` rule is placed at the turn's first choice, or else at its last line. */
  ofInvariant(kind: Problem['kind'], rule: string, words: string, { lines, offers }: Partial<Outcome> = {}): Problem {
    const at = offers?.[0]
      ? this.script.choiceAt(offers[0].target)
      : lines?.findLast(({ text }) => text.trim())?.source;
    const message = cleanText(`The rule "${rule}" ${words}`);
    const isPlaced = at && at !== this.script.root;
    return { ...(isPlaced ? this.#placed(at, { kind, message }) : this.#at(this.script.root, kind, message)), rule };
  }

  /** A broken rule is placed at the line or the choice that has the text, or else at the turn's first choice. */
  ofBrokenRule(broken: BrokenRule, { lines = [], offers = [] }: Partial<Outcome> = {}, text?: string): Problem {
    const line = text === undefined ? undefined : lines.find((each) => cleanText(each.text).includes(text));
    const offer = offers.find(({ label }) => label === text) ?? offers[0];
    return this.#placed(line?.source ?? this.script.choiceAt(offer?.target), broken);
  }
}
