import { Divert, type InkObject } from '../inkjs';
import { beside, isCommand } from './objects';
import { perScript } from './per-script';
import type { Script } from './script';

/** The calls of each `EXTERNAL`, by its name. */
export const externalCalls = perScript(({ objects }: Script): ReadonlyMap<string, readonly Divert[]> => {
  const calls = new Map<string, Divert[]>();
  for (const object of objects) {
    if (!(object instanceof Divert && object.isExternal)) continue;
    const name = object.targetPathString ?? '';
    if (!calls.get(name)?.push(object)) calls.set(name, [object]);
  }
  return calls;
});

/** Whether the script has a function of an `EXTERNAL`'s name, to stand in for it. */
export const hasFallback = ({ root }: Script, name: string): boolean => root.namedContent.has(name);

/** Whether a call is a statement, as in `~ shake()`. */
export const isResultDropped = (call: InkObject): boolean => isCommand(beside(call, 1), 'PopEvaluatedValue');

/** Whether a call must give something. In `{shake()}` it need not, since ink prints nothing for nothing. */
export const isResultNeeded = (call: InkObject): boolean =>
  !isCommand(beside(call, 1), 'PopEvaluatedValue', 'EvalOutput');
