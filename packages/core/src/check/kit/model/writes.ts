import { endlessReactions, MAX_NESTED_REACTIONS } from '../../../engine/perform';
import type { Script, Step, Value, Values } from '../../../engine/story';
import { allowedValue, findVariable, rangeForChange } from '../../../engine/variables';
import type { Node } from '../../proof/model';
import { type Context, cached, type ModelContext, type Next, once } from './context';
import type { EncodedVariable } from './encoding';
import type { Read } from './learner';
import { runsAway } from './runaway';

/**
 * A reaction is a call of `onChange`. Each write in one can start another, so they are learnt only this many deep at a
 * time, as play comes to them.
 */
const REACTIONS_PER_EXPANSION = 3;
/** Reactions that have gone this deep are tested for going on without end. */
const SUSPICIOUS_DEPTH = 2 * REACTIONS_PER_EXPANSION;

type Write = { readonly variable: EncodedVariable } & ({ readonly amount: number } | { readonly code: number });

/** What a write needs of the compiler of scripts, since it runs the journal and `onChange`. */
interface Compiler {
  readonly seen: (read: Read) => Values;
  readonly checkRules: (context: Context, text: unknown, next: Node) => Node;
  readonly compile: (script: Script, context: Context, next: Next) => Node;
  readonly call: <T>(
    context: Context,
    work: (variables: Values, seed: string, read: Read) => T,
    then: (result: T, context: Context) => Node,
  ) => Node;
}

/** Turns `change` and `set` into nodes, with the journal entries and the `onChange` that they set off. */
export function createWrites(shared: ModelContext, { seen, checkRules, compile, call }: Compiler) {
  const { story, nodes, encoding, learner } = shared;
  const reactions = new Map<string, Node>();

  function writesOf(given: Extract<Step, { do: 'change' | 'set' }>): Write[] {
    return Object.entries((given.do === 'set' ? given.values : given.amounts) ?? {}).map(([name, value]) => {
      const declared = findVariable(story, name);
      const variable = encoding.variableNamed(name);
      if (given.do === 'set') return { variable, code: variable.encode(allowedValue(name, declared, value)) };
      rangeForChange(name, declared, value);
      return { variable, amount: Number(value) };
    });
  }

  function codeAfter(each: Write, before: () => Value): number {
    return 'code' in each
      ? each.code
      : Math.max(0, Math.min(each.variable.size - 1, each.variable.encode(before()) + each.amount));
  }

  /** Reads the variables as they will be after some writes. */
  const readAfter =
    (writes: readonly Write[], read: Read): Read =>
    (variable) => {
      const each = writes.find((one) => one.variable === variable);
      return each ? variable.decode(codeAfter(each, () => read(variable))) : read(variable);
    };
  const seenAfter = (writes: readonly Write[], read: Read): Values => seen(readAfter(writes, read));

  /** Makes the writes, and shows what they do to the stats and the journal. */
  function written(writes: readonly Write[], context: Context, next: Node): Node {
    const made = writes.reduceRight((rest, each) => {
      const { index, name } = each.variable;
      const shown = checkRules(context, story.variables.get(name)?.stat?.label ?? '', rest);
      return 'code' in each ? nodes.set(index, each.code, shown) : nodes.add(index, each.amount, shown);
    }, next);
    return shared
      .checks()
      .announcements()
      .reduceRight(
        (rest, announce) =>
          call(
            { ...context, isNested: false },
            (before, seed, read) => announce(before, seenAfter(writes, read), seed),
            (label) => checkRules(context, label, rest),
          ),
        made,
      );
  }

  /** Makes the writes and then, if they changed anything, calls `onChange`. */
  function write(writes: readonly Write[], context: Context, next: Node): Node {
    // The encoding has no room for this text, and reports that itself.
    if (writes.some((each) => 'code' in each && each.code < 0)) return nodes.broken;
    const { onChange } = story.source;
    if (!onChange) return written(writes, context, next);
    const react = (before: Values, _seed: string, read: Read): Script => {
      if (context.reactions >= MAX_NESTED_REACTIONS) throw endlessReactions();
      return onChange(before, seenAfter(writes, read));
    };
    const deeper = (script: Script, inner: Context): Node =>
      written(
        writes,
        context,
        compile(script, { ...inner, reactions: inner.reactions + 1, part: 'onChange' }, () => next),
      );
    // `onChange` cannot read the variables of a function that led to it.
    const reaction = (): Node => call({ ...context, isNested: false }, react, deeper);
    const unlessEndless = (): Node => {
      const finite = once(reaction);
      const throwIfEndless = (_: Values, _seed: string, read: Read): void => {
        if (runsAway(shared, { seen, writesOf, readAfter }, { writes, depth: context.reactions, read }))
          throw endlessReactions();
      };
      return call({ ...context, isNested: false }, throwIfEndless, () => finite(null));
    };
    const made = writes.map(({ variable, ...rest }) => [variable.index, rest]);
    if (shared.listener) {
      // The words of a reaction are the same wherever it happens.
      cached(reactions, JSON.stringify(made), () => learner.later('', reaction));
      return next;
    }
    const key = JSON.stringify([
      made,
      [context.scene.id, context.callers, context.jumps, context.reactions, context.mode, next.id],
    ]);
    return cached(reactions, key, () => {
      const isExpanded = context.reactions === 0 || context.reactions % REACTIONS_PER_EXPANSION !== 0;
      const changed = isExpanded
        ? reaction()
        : learner.onDemand(
            '"onChange" calls itself many times',
            context.reactions === SUSPICIOUS_DEPTH ? unlessEndless : reaction,
          );
      return writes.reduce((rest, each) => {
        const last = each.variable.size - 1;
        // The one code that this write leaves as it is.
        const same = 'code' in each ? each.code : each.amount > 0 ? last : 0;
        const ranges = [
          [same - 1, changed],
          [same, rest],
          [last, changed],
        ] as const;
        if ('amount' in each && each.amount === 0) return rest;
        return nodes.test(each.variable.index, ranges.slice(same > 0 ? 0 : 1, same < last ? 3 : 2));
      }, next);
    });
  }

  return { writesOf, write };
}
