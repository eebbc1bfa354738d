import type { AnyNode } from 'acorn';
import { simple } from 'acorn-walk';
import type { Bundle } from './bundle';
import { calleeOf, nameOf, parseCode } from './syntax';

/** A key in an object, or a constant. */
export interface Definition {
  readonly name: string;
  readonly place: string | undefined;
  /** Whether its value is a call of `scene`, `talk` or `ending`. */
  readonly isScene: boolean;
  /** The object that it is a key of. */
  readonly owner: AnyNode | undefined;
  readonly value: AnyNode;
}

/** Everything in a story's code that is named, and made by a call or written as an object. */
export function definitionsIn({ code, origin }: Bundle): Definition[] {
  const found: Definition[] = [];
  const add = (key: AnyNode, value?: AnyNode | null, owner?: AnyNode): void => {
    if (!key.loc || (value?.type !== 'CallExpression' && value?.type !== 'ObjectExpression')) return;
    const isScene = ['scene', 'talk', 'ending'].includes(calleeOf(value) ?? '');
    found.push({ name: nameOf(key), place: origin(key.loc.start.line, key.loc.start.column), isScene, owner, value });
  };
  simple(parseCode(code), {
    VariableDeclarator: ({ id, init }) => add(id, init),
    ObjectExpression(object) {
      for (const each of object.properties)
        if (each.type === 'Property' && !each.computed) add(each.key, each.value, object);
    },
  });
  return found;
}

/** The first of two keys with this name that are in one object, or are scenes in objects that a story joins. */
export function overwritten(all: readonly Definition[], name: string): Definition | undefined {
  const keys = all.filter((each) => each.name === name && each.owner);
  // A file may import another story, whose own `scenes` may reuse a key.
  const isInStory = ({ owner }: Definition): boolean =>
    all.some((each) => each.name === 'scenes' && each.value === owner);
  const clash = (a: Definition, b: Definition): boolean =>
    a.owner === b.owner || (a.isScene && b.isScene && !(isInStory(a) && isInStory(b)));
  return keys.find((key, index) => keys.slice(index + 1).some((later) => clash(key, later)));
}
