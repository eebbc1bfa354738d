// ink compiles an expression to instructions for a stack. This reads them back into trees.
import { Container, Divert, type InkObject, StringValue, Void } from '../inkjs';
import { type Arity, arityOf, nesting, parameterCount } from './consumers';
import { isCommand, siblingsOf } from './objects';
import { perScript } from './per-script';
import { namedIn } from './scenes';
import type { Script } from './script';
import { targetOf } from './tokens';

/** An object that gives a value, with the expressions whose values it takes. */
export interface Expression {
  readonly object: InkObject;
  /** One is missing if it comes from elsewhere, as a parameter's value does. */
  readonly operands: readonly (Expression | undefined)[];
}

export type Operands = ReadonlyMap<InkObject, Expression['operands']>;

/** The knot, stitch or function that a divert passes its arguments to. */
export function calleeOf(divert: Divert): Container | undefined {
  const target = divert.isExternal || divert.isConditional ? undefined : targetOf(divert);
  return target instanceof Container ? target : undefined;
}

function stackEffectOf(object: InkObject): Arity | undefined {
  const arity = arityOf(object);
  if (arity) return arity;
  if (object instanceof Void || isCommand(object, 'VisitIndex')) return [0, 1];
  if (isCommand(object, 'PopFunction', 'PopTunnel')) return [1, 0];
  if (isCommand(object, 'SeedRandom')) return [1, 1];
  if (!(object instanceof Divert) || object.variableDivertName === '$r') return [0, 0];
  const callee = calleeOf(object);
  // The start of a choice's text has no parameters, but begins as if it had.
  return callee && [callee.name === 's' ? 0 : parameterCount(callee), 0];
}

/** The string that an object ends, as one literal if it has no computed part. */
function stringEndedBy(end: InkObject): Expression {
  const [siblings, index] = siblingsOf(end);
  let text = '';
  let at = index - 1;
  for (let part = siblings[at]; part instanceof StringValue; part = siblings[--at]) text = part.value + text;
  return { object: isCommand(siblings[at], 'BeginString') ? new StringValue(text) : end, operands: [] };
}

function read(container: Container, stack: Expression[], found: Map<InkObject, Expression['operands']>): void {
  for (const object of container.content) {
    const top = stack.at(-1);
    if (object instanceof Container) read(object, object.name ? [] : stack, found);
    else if (nesting(object) < 0) stack.push(stringEndedBy(object));
    else if (isCommand(object, 'Duplicate')) stack.push(top ?? { object, operands: [] });
    else if (!(object instanceof StringValue)) {
      // Nothing is known of what a divert to a variable takes and leaves.
      const [pops, pushes] = stackEffectOf(object) ?? [stack.length, 0];
      const operands: (Expression | undefined)[] = [];
      while (operands.length < pops) operands.unshift(stack.pop());
      if (pops > 0) found.set(object, operands);
      if (pushes > 0) stack.push({ object, operands });
    }
  }
  for (const child of namedIn(container)) read(child, [], found);
}

/** For each object that takes values from the stack, the expressions that give them. */
export const operandsIn = perScript((script: Script): Operands => {
  const found = new Map<InkObject, Expression['operands']>();
  read(script.root, [], found);
  return found;
});

/** The objects of an expression, its own first. */
export function objectsOf(expression: Expression | undefined): InkObject[] {
  return expression ? [expression.object, ...expression.operands.flatMap(objectsOf)] : [];
}
