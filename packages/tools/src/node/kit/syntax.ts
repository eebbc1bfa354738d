import { type AnyNode, type Program, parse } from 'acorn';

export function parseCode(code: string): Program {
  return parse(code, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
}

/** The name of a variable, a key or a member. */
export function nameOf(node: AnyNode): string {
  if (node.type === 'MemberExpression') return nameOf(node.property);
  return node.type === 'Identifier' ? node.name : node.type === 'Literal' ? String(node.value) : '';
}

/** The name of the function that a node calls, without the number that esbuild adds if several files use it. */
export function calleeOf(node: AnyNode): string | undefined {
  return node.type === 'CallExpression' ? nameOf(node.callee).replace(/\d+$/, '') : undefined;
}
