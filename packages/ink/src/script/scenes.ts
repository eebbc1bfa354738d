import { Container, VariableAssignment } from '../inkjs';
import { parameterCount } from './consumers';
import { DECLARATIONS } from './objects';
import type { Script } from './script';

export const namedIn = (container: Container): Container[] =>
  [...(container.namedOnlyContent?.values() ?? [])].filter((each) => each instanceof Container);

/** A script's knots, each followed by its stitches. Its functions are left out. */
export function scenesOf({ root, functions }: Script): Container[] {
  const knots = namedIn(root).filter(({ name }) => name !== DECLARATIONS && !functions.has(name ?? ''));
  return knots.flatMap((knot) => [knot, ...namedIn(knot)]);
}

/** The names of the parameters of a knot, a stitch or a function, in order. */
export function parametersOf(container: Container): string[] {
  return container.content
    .slice(0, parameterCount(container))
    .flatMap((each) => (each instanceof VariableAssignment ? (each.variableName ?? []) : []))
    .reverse();
}
