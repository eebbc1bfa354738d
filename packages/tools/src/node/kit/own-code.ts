import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import type { Bundle } from './bundle';
import { parseCode } from './syntax';

/** A place in an installed copy of the kit, which is bundled with the story that imports it. */
const IN_KIT = /(^|[/\\])(@emptydesk|packages)[/\\]core[/\\](dist|src)[/\\]/;

/** A node, and those around it, innermost first. */
export interface Located {
  readonly node: AnyNode;
  readonly parents: readonly AnyNode[];
}

/** Every node of a story's bundle, apart from the kit's own. */
export function ownNodes({ code, origin }: Bundle): Located[] {
  const nodes: Located[] = [];
  for (const statement of parseCode(code).body) {
    // A module that esbuild has wrapped starts with code that has no origin, so the origin of its end is used.
    const place = statement.loc && origin(statement.loc.end.line, statement.loc.end.column - 1);
    if (!place || IN_KIT.test(place)) continue;
    fullAncestor(statement, (node, _, ancestors) => {
      nodes.push({ node, parents: ancestors.slice(0, -1).reverse() });
    });
  }
  return nodes;
}

/** A name without the number that esbuild adds if several files use it. */
export const unnumbered = (name: string): string => name.replace(/\d+$/, '');

/** Whether a node is the function that its parent calls. */
export function isCallee({ node, parents: [parent] }: Located): boolean {
  return parent?.type === 'CallExpression' && parent.callee === node;
}

/** Whether a name is being declared or assigned, and not read. */
export function isBinding({ node, parents: [parent, grandparent] }: Located): boolean {
  switch (parent?.type) {
    case 'VariableDeclarator':
      return parent.id === node;
    case 'AssignmentPattern':
    case 'AssignmentExpression':
      return parent.left === node;
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return parent.body !== node;
    case 'Property':
      return grandparent?.type === 'ObjectPattern';
    default:
      return ['ObjectPattern', 'ArrayPattern', 'RestElement'].includes(parent?.type ?? '');
  }
}
