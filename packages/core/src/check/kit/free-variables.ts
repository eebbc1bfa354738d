import { type AnyNode, parseExpressionAt } from 'acorn';
import { fullAncestor } from 'acorn-walk';

/** The methods of arrays, maps and sets that change them. */
const MUTATORS = new Set('add clear delete fill pop push set shift splice unshift'.split(' '));
/** These set a variable only once, as a cache does. */
const LAZY_ASSIGNMENTS = ['??=', '||='];

/** The names that a function uses and does not declare. */
export interface FreeVariables {
  /** Each use, in the order of the source. */
  readonly uses: readonly { readonly name: string; readonly start: number; readonly end: number }[];
  /** Those that it assigns, or whose contents it changes. */
  readonly written: ReadonlySet<string>;
}

/** A function's syntax tree, and how far its positions are ahead of those in `source`. A native function has none. */
function parseFunction(source: string): { tree: AnyNode; offset: number } | undefined {
  // The source of a method is an expression only within an object.
  for (const [before, after] of ['  ', '{}']) {
    try {
      const code = `${before}${source}${after}`;
      const tree = parseExpressionAt(code, 0, { ecmaVersion: 'latest', allowImportExportEverywhere: true });
      if (tree.end >= source.length) return { tree, offset: 1 };
    } catch {
      // The next form may parse.
    }
  }
  return undefined;
}

/** The variable at the root of `a.b[c]`. */
function rootOf(node: AnyNode): string | undefined {
  if (node.type === 'MemberExpression') return rootOf(node.object);
  return node.type === 'Identifier' ? node.name : undefined;
}

/** What a node writes to, if it writes. */
function targetOf(node: AnyNode): AnyNode | undefined {
  if (node.type === 'AssignmentExpression') return LAZY_ASSIGNMENTS.includes(node.operator) ? undefined : node.left;
  if (node.type === 'UpdateExpression') return node.argument;
  if (node.type === 'UnaryExpression') return node.operator === 'delete' ? node.argument : undefined;
  // `kit.set({ … })` builds an effect, and is not a statement of its own.
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'CallExpression') return undefined;
  const { callee } = node.expression;
  const isMutator =
    callee.type === 'MemberExpression' && callee.property.type === 'Identifier' && MUTATORS.has(callee.property.name);
  return isMutator ? callee.object : undefined;
}

/** Whether a name is part of a declaration: a parameter, a function's name, or the left of a `const` or `let`. */
function isDeclared(ancestors: readonly AnyNode[]): boolean {
  const [node, parent] = [ancestors.at(-1), ancestors.at(-2)];
  if (parent?.type === 'VariableDeclarator') return parent.id === node;
  if (parent?.type === 'CatchClause') return parent.param === node;
  if (parent && 'params' in parent) return parent.body !== node;
  if (parent?.type === 'AssignmentPattern' && parent.right === node) return false;
  return /Pattern|RestElement/.test(parent?.type ?? '') && isDeclared(ancestors.slice(0, -1));
}

/** Reads a function's source. A name that it declares anywhere counts as its own everywhere. */
export function freeVariablesOf(source: string): FreeVariables {
  const { tree, offset = 0 } = parseFunction(source) ?? {};
  const declared = new Set<string>();
  const targets: string[] = [];
  const uses: FreeVariables['uses'][number][] = [];
  if (tree)
    fullAncestor(tree, (node, _, ancestors) => {
      const target = targetOf(node);
      const root = target && rootOf(target);
      if (root) targets.push(root);
      if (node.type !== 'Identifier') return;
      if (isDeclared(ancestors)) declared.add(node.name);
      else uses.push({ name: node.name, start: node.start - offset, end: node.end - offset });
    });
  return {
    uses: uses.filter(({ name }) => !declared.has(name)).sort((a, b) => a.start - b.start),
    written: new Set(targets.filter((name) => !declared.has(name))),
  };
}
