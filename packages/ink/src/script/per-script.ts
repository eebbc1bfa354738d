import type { Script } from './script';

/** Memoises an analysis of a whole script. */
export function perScript<T extends object>(analyse: (script: Script) => T): (script: Script) => T {
  const known = new WeakMap<Script, T>();
  return (script) => {
    const result = known.get(script) ?? analyse(script);
    known.set(script, result);
    return result;
  };
}
