import type { Route } from '@emptydesk/core/check';
import type { Engine, State, Turn } from '@emptydesk/core/formats';
import type { InkObject } from '../inkjs';

/** Remembers the first game that showed each piece of text, so that the way to it needs no second search. */
export class LineRoutes {
  readonly routes = new Map<InkObject, () => Route>();
  readonly #shownBy = new WeakMap<State, readonly InkObject[]>();
  /** The new pieces of the turn that is being played. The proof's runs are no games, and have none. */
  #pieces: InkObject[] | undefined;

  onShown(piece: InkObject): void {
    if (!this.routes.has(piece)) this.#pieces?.push(piece);
  }

  onState(state: State, route: () => Route): void {
    for (const piece of this.#shownBy.get(state) ?? []) if (!this.routes.has(piece)) this.routes.set(piece, route);
  }

  watching(engine: Engine): Engine {
    const noting = (play: () => Turn): Turn => {
      const pieces: InkObject[] = [];
      this.#pieces = pieces;
      try {
        const turn = play();
        if (pieces.length > 0) this.#shownBy.set(turn[0], pieces);
        return turn;
      } finally {
        this.#pieces = undefined;
      }
    };
    return {
      ...engine,
      start: (options) => noting(() => engine.start(options)),
      step: (state, action) => noting(() => engine.step(state, action)),
    };
  }
}
