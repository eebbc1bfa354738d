// biome-ignore-all lint/style/noRestrictedGlobals: it watches the globals that a story may not use.
import type { Engine } from '../../engine/contract';

/** A story's code has read something other than its variables and its seed. */
export class Impure extends Error {}

const { Date: RealDate, Math: RealMath } = globalThis;
const realRandom = RealMath.random;
let used: string | undefined;

function watchedRandom(): number {
  used ??= 'Math.random(). Use roll(), pick() or random(), which undo and saves can repeat';
  return realRandom();
}

function readClock(): void {
  used ??= 'the clock. Keep the time of day in a variable';
}

const WatchedDate = new Proxy(RealDate, {
  apply(date) {
    readClock();
    return date();
  },
  construct(date, parts, target) {
    if (parts.length === 0) readClock();
    return Reflect.construct(date, parts, target);
  },
  get(date, key) {
    if (key === 'now') readClock();
    return Reflect.get(date, key);
  },
});

/**
 * Runs a story's code, and throws if it has used `Math.random` or the clock. The stand-ins work as the real ones do, so
 * no harm is done if the code is killed before they are put back.
 */
export function purely<T>(work: () => T): T {
  const before = { random: RealMath.random, Date: globalThis.Date, used };
  RealMath.random = watchedRandom;
  globalThis.Date = WatchedDate;
  used = undefined;
  let cause: string | undefined;
  try {
    const result = work();
    if (!used) return result;
  } catch (error) {
    // A failure that rests on chance would not replay.
    if (!used) throw error;
  } finally {
    RealMath.random = before.random;
    globalThis.Date = before.Date;
    cause = used;
    used = before.used;
  }
  throw new Impure(`The story is not pure: it uses ${cause}.`);
}

/** The same engine, which throws where the story is not pure. */
export function requiringPurity(engine: Engine): Engine {
  return {
    ...engine,
    start: (options) => purely(() => engine.start(options)),
    step: (state, action) => purely(() => engine.step(state, action)),
    view: (state) => purely(() => engine.view(state)),
  };
}
