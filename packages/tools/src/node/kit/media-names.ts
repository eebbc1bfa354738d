import type { Story } from '@emptydesk/core/authoring';
import type { AnyNode } from 'acorn';
import type { Mention } from '../../media/media';
import type { Bundle } from './bundle';
import { isBinding, isCallee, type Located, ownNodes, unnumbered } from './own-code';
import { nameOf } from './syntax';

const BUILDERS = ['picture', 'sound'];
/** A `picture` or `sound` under one of these nodes is only tested, so it is a value and not a builder. */
const TESTING_NODES = ['BinaryExpression', 'IfStatement', 'TemplateLiteral', 'UnaryExpression'];

type Name = Omit<Mention, 'scene'>;

const COMPUTED: Name = { name: '', isComputed: true };

function nameIn(node: AnyNode): Name {
  if (node.type === 'Literal') return { name: String(node.value), isComputed: false };
  if (node.type === 'TemplateLiteral')
    return { name: node.quasis[0]?.value.cooked ?? '', isComputed: node.expressions.length > 0 };
  if (node.type !== 'BinaryExpression' || node.operator !== '+') return COMPUTED;
  const left = nameIn(node.left);
  const right = nameIn(node.right);
  return left.isComputed ? left : { ...right, name: left.name + right.name };
}

function branchesOf(node: AnyNode): AnyNode[] {
  return node.type === 'ConditionalExpression' ? [node.consequent, node.alternate].flatMap(branchesOf) : [node];
}

function ownerName(node: AnyNode): string | [] {
  return node.type === 'Property' ? nameOf(node.key) : node.type === 'VariableDeclarator' ? nameOf(node.id) : [];
}

/** The name of the function that a node defines. An author's own `picture` may take anything. */
function definedName({ node }: Located): string | [] {
  if (node.type === 'FunctionDeclaration') return node.id?.name ?? [];
  return node.type === 'VariableDeclarator' && node.init?.type.endsWith('FunctionExpression') ? nameOf(node.id) : [];
}

/** The other names that a pattern gives to the builders, as in `{ picture: show }`. */
function aliasesIn({ node }: Located): string[] {
  if (node.type !== 'ObjectPattern') return [];
  return node.properties.flatMap((each) =>
    each.type === 'Property' && BUILDERS.includes(nameOf(each.key)) ? nameOf(each.value) : [],
  );
}

function isOnlyTested({ node, parents: [parent] }: Located): boolean {
  if (parent?.type === 'ConditionalExpression') return parent.test === node;
  if (parent?.type === 'LogicalExpression') return parent.operator === '&&' && parent.left === node;
  return TESTING_NODES.includes(parent?.type ?? '');
}

/** The names that one use of a builder can show. A builder that is handed on, and not called, might show anything. */
function namesAt(use: Located, variables: readonly string[]): Name[] {
  const [call] = use.parents;
  if (call?.type !== 'CallExpression' || !isCallee(use)) {
    const isVariable = variables.includes(unnumbered(nameOf(use.node)));
    return isVariable || isBinding(use) || isOnlyTested(use) ? [] : [COMPUTED];
  }
  const [first] = call.arguments;
  return first ? branchesOf(first).map(nameIn) : [];
}

/** The first argument of each `picture` and `sound` in a story's code. No other text is taken for a file's name. */
export function mentionsIn(bundle: Bundle, stories: readonly Story[]): Mention[] {
  const scenes = stories.flatMap((story) => Object.keys(story.scenes));
  const variables = stories.flatMap((story) => Object.keys(story.variables ?? {}));
  const nodes = ownNodes(bundle);
  const defined = new Set(nodes.flatMap(definedName));
  const aliases = new Set(nodes.flatMap(aliasesIn));
  const isBuilder = ({ node }: Located): boolean => {
    if (node.type === 'MemberExpression') return BUILDERS.includes(nameOf(node));
    if (node.type !== 'Identifier') return false;
    return aliases.has(node.name) || (BUILDERS.includes(unnumbered(node.name)) && !defined.has(node.name));
  };
  return nodes.filter(isBuilder).flatMap((use) => {
    const scene = use.parents.flatMap(ownerName).find((owner) => scenes.includes(owner)) ?? null;
    // One name can be a builder in one function, and the author's own in another.
    const isAmbiguous = use.node.type === 'Identifier' && defined.has(use.node.name);
    return (isAmbiguous ? [COMPUTED] : namesAt(use, variables)).map((name) => ({ ...name, scene }));
  });
}
