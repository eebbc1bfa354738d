import type { Declarations } from '@emptydesk/core/check';
import type { AnyNode } from 'acorn';
import type { Bundle } from './bundle';
import { ownNodes } from './own-code';
import { nameOf } from './syntax';

/** A longer constant is prose, and nothing that an answer is compared with. */
const MAX_CONSTANT_LENGTH = 200;

/** Whether an expression is a literal, or a list or a set of them. */
function isConstant(node: AnyNode | null | undefined): boolean {
  if (node?.type === 'ArrayExpression') return node.elements.every(isConstant);
  if (node?.type === 'NewExpression') return nameOf(node.callee) === 'Set' && isConstant(node.arguments[0]);
  if (node?.type === 'UnaryExpression') return isConstant(node.argument);
  return node?.type === 'Literal' || (node?.type === 'TemplateLiteral' && node.expressions.length === 0);
}

/** The named functions and constants of a story's code. A name that is declared twice could mean either, so is left out. */
export function declarationsIn(bundle: Bundle): Declarations {
  const values = new Map<string, AnyNode | undefined>();
  for (const { node } of ownNodes(bundle)) {
    if (node.type !== 'FunctionDeclaration' && node.type !== 'VariableDeclarator') continue;
    const name = node.id ? nameOf(node.id) : '';
    const value = node.type === 'FunctionDeclaration' ? node : node.init;
    values.set(name, values.has(name) ? undefined : (value ?? undefined));
  }
  const codeOf = (isWanted: (value: AnyNode) => boolean): Map<string, string> =>
    new Map(
      [...values].flatMap(([name, value]) =>
        value && isWanted(value) ? [[name, bundle.code.slice(value.start, value.end)] as const] : [],
      ),
    );
  // An answer may be looked up in an object, so that stands for the list of its keys.
  const tables = [...values].flatMap(([name, value]): [string, string][] => {
    if (value?.type !== 'ObjectExpression') return [];
    const keys = value.properties.flatMap((each) =>
      each.type === 'Property' && !each.computed ? nameOf(each.key) : [],
    );
    return [[name, JSON.stringify(keys)]];
  });
  const literals = codeOf((value) => isConstant(value) && value.end - value.start <= MAX_CONSTANT_LENGTH);
  return {
    functions: codeOf((value) => 'params' in value),
    constants: new Map([...tables, ...literals]),
  };
}
