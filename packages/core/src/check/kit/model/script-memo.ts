import type { Script } from '../../../engine/story';
import type { Node } from '../../proof/model';
import type { Context } from './context';

const isSame = (first: Context, second: Context): boolean =>
  first === second ||
  Object.keys({ ...first, ...second }).every((key) => Reflect.get(first, key) === Reflect.get(second, key));

/** A function may give the same list or function in thousands of its runs. This compiles that only once. */
export class ScriptMemo {
  readonly #known = new WeakMap<object, { readonly context: Context; readonly node: Node }>();

  nodeFor(script: Script, context: Context, compile: () => Node): Node {
    if (!script || (typeof script !== 'object' && typeof script !== 'function')) return compile();
    const known = this.#known.get(script);
    if (known && isSame(known.context, context)) return known.node;
    const node = compile();
    this.#known.set(script, { context, node });
    return node;
  }
}
