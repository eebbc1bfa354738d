import type { Route } from '@emptydesk/core/check';
import { cleanText } from '@emptydesk/core/formats';
import type { InkObject } from '../inkjs';
import type { Script } from '../script/script';

const ADVICE =
  'The story stops here, since its threads have no choice left to offer. If that is not meant as an end, add a fallback choice or a sticky one.';

/** The places where threads can run out of choices. ink takes that for an end, so it gets a note and is no fault. */
export class DryThreads {
  /** By place, the shortest route to it. */
  readonly #routes = new Map<string, Route | undefined>();

  constructor(private readonly script: Script) {}

  add(at: InkObject, route?: Route): void {
    const place = this.script.describe(at);
    const known = this.#routes.get(place);
    if (!known || (route && route.actions.length < known.actions.length)) this.#routes.set(place, route);
  }

  notes(): string[] {
    return [...this.#routes].map(([place, route]) => {
      const answers = route
        ? `Answers: ${route.answers.join(', ') || 'none needed'} (seed ${route.seed})`
        : 'No seed that was tried leads there.';
      return cleanText(`${place}: ${ADVICE} ${answers}`);
    });
  }
}
