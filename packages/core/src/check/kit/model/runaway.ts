import { MAX_NESTED_REACTIONS, nextCount, notAStep } from '../../../engine/perform';
import { isList, stepOf } from '../../../engine/script';
import type { Script, Step, Value, Values } from '../../../engine/story';
import type { ModelContext } from './context';
import type { EncodedVariable } from './encoding';
import type { Read } from './learner';

/** How a script came out: it ran to its end, it left the scene or failed in some other way, or it ran away. */
type Result = 'done' | 'left' | 'runaway';

export interface WriteRules<Write> {
  readonly seen: (read: Read) => Values;
  readonly writesOf: (step: Extract<Step, { do: 'change' | 'set' }>) => Write[];
  readonly readAfter: (writes: readonly Write[], read: Read) => Read;
}

/**
 * Whether some writes, made `depth` calls of `onChange` deep, set off more calls than the engine allows. A model of
 * every one of those calls would take minutes to learn, so this just runs them, on the values that `read` gives.
 */
export function runsAway<Write extends { readonly variable: EncodedVariable }>(
  { story, seedFor, encoding, checks }: ModelContext,
  { seen, writesOf, readAfter }: WriteRules<Write>,
  first: { readonly writes: readonly Write[]; readonly depth: number; readonly read: Read },
): boolean {
  const { onChange, distort } = story.source;
  const seed = seedFor(first.read);
  let written = new Map<EncodedVariable, Value>();
  const readerOf =
    (values: ReadonlyMap<EncodedVariable, Value>): Read =>
    (variable) =>
      values.get(variable) ?? first.read(variable);

  function write(writes: readonly Write[], depth: number): Result {
    const before = readerOf(written);
    const after = readAfter(writes, before);
    written = new Map([
      ...written,
      ...writes.map(({ variable }): [EncodedVariable, Value] => [variable, after(variable)]),
    ]);
    for (const announce of checks().announcements()) announce(seen(before), seen(after), seed);
    if (writes.every(({ variable }) => before(variable) === after(variable))) return 'done';
    return depth >= MAX_NESTED_REACTIONS ? 'runaway' : play(onChange?.(seen(before), seen(after)), depth + 1);
  }

  function play(script: Script, depth: number): Result {
    const now = readerOf(written);
    if (typeof script === 'function') return play(script(seen(now), seed), depth);
    if (isList(script))
      return script.reduce((last: Result, part) => (last === 'done' ? play(part, depth) : last), 'done');
    const step = script && stepOf(script);
    if (!step) return 'done';
    switch (step.do) {
      case 'say':
        if (step.tone === 'thought') distort?.(step.text, seen(now), seed);
        return 'done';
      case 'show':
      case 'keep':
        return 'done';
      case 'change':
      case 'set':
        return write(writesOf(step), depth);
      case 'vary':
        return vary(step, depth);
      case 'go':
      case 'visit':
      case 'back':
      case 'refuse':
      case 'fail':
        return 'left';
      default:
        throw notAStep(step);
    }
  }

  function vary(step: Extract<Step, { do: 'vary' }>, depth: number): Result {
    // The model keeps no count for alternatives that are only words.
    if (step.counter.startsWith('~')) return 'done';
    const counter = encoding.counter(step.counter);
    const count = nextCount(step, Number(readerOf(written)(counter)));
    written = new Map(written).set(counter, count);
    return play(step.at(count - 1, seed), depth);
  }

  try {
    return write(first.writes, first.depth) === 'runaway';
  } catch {
    // The story fails in some other way first, which the model will have.
    return false;
  }
}
