import type { Engine, State, Turn } from '../../engine/contract';
import { gameState } from '../../engine/create-engine';
import type { IndexedStory } from '../../engine/index-story';
import { DRAW, type Draw, outcomeOf } from '../../engine/random';
import type { GameState } from '../../engine/run';
import { readSeed } from '../../engine/seed';
import { firstTurn } from '../../engine/turn';

const TEXT = Symbol('text');

/**
 * How a story has been seen to use its seed. `draws` is only through `pick` and `roll`, whose outcomes can be listed.
 * With `other`, as with `random`, all that can be done is to try many seeds.
 */
export class SeedUse {
  kind: 'none' | 'draws' | 'other' = 'none';

  /**
   * Taint tracking: a stand-in for a seed that reports how the story's code uses it. `draw` gives the outcome of each
   * draw, which by default is the seed's own.
   */
  track(seed: string, draw: (draw: Draw) => number = (each) => outcomeOf(seed, each)): string {
    const onDraw = (each: Draw): number => {
      if (this.kind === 'none') this.kind = 'draws';
      return draw(each);
    };
    return new Proxy(Object(seed), {
      get: (_, key) => {
        if (key === TEXT) return seed;
        if (key === DRAW) return onDraw;
        this.kind = 'other';
        const member: unknown = Reflect.get(Object(seed), key);
        return typeof member === 'function' ? member.bind(seed) : member;
      },
    });
  }
}

/** The text of a seed that may be tracked, without counting as a use of it. */
export const textOf = (seed: string): string => (typeof seed === 'string' ? seed : Reflect.get(seed, TEXT));

/** The same engine, which gives the story a tracked seed for as long as there is anything to learn by it. */
export function trackingSeed(engine: Engine, story: IndexedStory, use: SeedUse): Engine {
  let last: { readonly seed: string; readonly tracked: string } | undefined;

  /** A stand-in is not text, so if the story does more than draw with it, or fails, the real seed has the last word. */
  function attempt<T>(seed: string, tracked: (standIn: string) => T, real: () => T): T {
    if (use.kind === 'other') return real();
    if (last?.seed !== seed) last = { seed, tracked: use.track(seed) };
    try {
      const result = tracked(last.tracked);
      return (use.kind as SeedUse['kind']) === 'other' ? real() : result;
    } catch {
      const result = real();
      use.kind = 'other';
      return result;
    }
  }

  const withSeed = (state: State, seed: string): GameState => ({ ...gameState(state), seed });

  return {
    ...engine,
    start(options) {
      const seed = readSeed(options.seed);
      const open = (standIn: string): Turn => {
        const [state, output] = firstTurn(story, standIn, options.after && gameState(options.after));
        return [withSeed(state, seed), output];
      };
      return attempt(seed, open, () => engine.start(options));
    },
    step(state, action) {
      const { seed } = gameState(state);
      const play = (standIn: string): Turn => {
        const before = withSeed(state, standIn);
        const [after, output] = engine.step(before, action);
        return [after === before ? state : withSeed(after, seed), output];
      };
      return attempt(seed, play, () => engine.step(state, action));
    },
    view(state) {
      const { seed } = gameState(state);
      return attempt(
        seed,
        (standIn) => ({ ...engine.view(withSeed(state, standIn)), seed }),
        () => engine.view(state),
      );
    },
  };
}
