import type { AnyNode } from 'acorn';
import type { Bundle } from './bundle';
import { isBinding, isCallee, type Located, ownNodes, unnumbered } from './own-code';
import { calleeOf, nameOf } from './syntax';

/** The kit's builders that draw from the seed, and JavaScript's own sources of chance. */
const DRAWS = 'roll duel mathsQuiz typingTest wordle random getRandomValues randomUUID Date performance'.split(' ');
/** Their callbacks get an index or an item as their second argument. */
const ARRAY_METHODS = 'every filter find findIndex flatMap forEach from map reduce some sort toSorted'.split(' ');
/** `onChange` is given no seed, and `distort` changes only words. */
const HARMLESS_KEYS = ['onChange', 'distort'];

/** Whether a function can see its second argument, which is where the engine puts the seed. */
function takesSecond(node: AnyNode): boolean {
  return 'params' in node && (node.params.length > 1 || node.params[0]?.type === 'RestElement');
}

/** Whether a story's code might depend on the seed. It errs towards yes. */
export function mayReadSeed(bundle: Bundle): boolean {
  const nodes = ownNodes(bundle);
  const reads = nodes.filter((each) => ['Identifier', 'MemberExpression'].includes(each.node.type) && !isBinding(each));
  const handedOn = new Set(reads.filter((each) => !isCallee(each)).map(({ node }) => nameOf(node)));

  function mayBeCalledByEngine({ node, parents: [parent] }: Located): boolean {
    if (node.type === 'FunctionDeclaration') return handedOn.has(node.id?.name ?? '');
    if (parent?.type === 'VariableDeclarator') return handedOn.has(nameOf(parent.id));
    if (parent?.type === 'Property') return !HARMLESS_KEYS.includes(nameOf(parent.key));
    return !(parent && ARRAY_METHODS.includes(calleeOf(parent) ?? ''));
  }

  function isDraw({ node }: Located): boolean {
    // A pattern can give a builder another name.
    if (node.type === 'ObjectPattern')
      return node.properties.some((each) => each.type === 'Property' && DRAWS.includes(nameOf(each.key)));
    return [...DRAWS, 'arguments'].includes(unnumbered(nameOf(node)));
  }

  const patterns = nodes.filter(({ node }) => node.type === 'ObjectPattern');
  return (
    [...reads, ...patterns].some(isDraw) || nodes.some((each) => takesSecond(each.node) && mayBeCalledByEngine(each))
  );
}
