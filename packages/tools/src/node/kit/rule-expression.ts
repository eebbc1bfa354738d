// A rule in emptydesk.json is interpreted and never run as code, since that file may be anyone's.
import type { Always } from '@emptydesk/core/check';
import { type AnyNode, parse, tokenizer } from 'acorn';
import { didYouMean } from '../../settings/settings-file';

type Value = string | number | boolean | undefined;
type Evaluate = (read: (name: string) => Value) => Value;

const OPTIONS = { ecmaVersion: 'latest' } as const;
/** With these, a simple rule is written the same for the kit as for ink. */
const INK_WORDS = new Map([
  ['not', '!'],
  ['and', '&&'],
  ['or', '||'],
]);
const PLACE = 'at';

const OPERATORS: Readonly<Record<string, (a: Value, b: Value) => Value>> = {
  '==': (a, b) => a === b,
  '===': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '!==': (a, b) => a !== b,
  '<': (a, b) => Number(a) < Number(b),
  '<=': (a, b) => Number(a) <= Number(b),
  '>': (a, b) => Number(a) > Number(b),
  '>=': (a, b) => Number(a) >= Number(b),
  '+': (a, b) => Number(a) + Number(b),
  '-': (a, b) => Number(a) - Number(b),
  '*': (a, b) => Number(a) * Number(b),
  '/': (a, b) => Number(a) / Number(b),
  '%': (a, b) => Number(a) % Number(b),
};

export interface StoryNames {
  readonly variables: readonly string[];
  readonly scenes: readonly string[];
}

function treeOf(condition: string): { tree: AnyNode; code: string } {
  const code = [...tokenizer(condition, OPTIONS)]
    .map(({ start, end }) => condition.slice(start, end))
    .map((word) => INK_WORDS.get(word) ?? word)
    .join(' ');
  const [first, ...rest] = parse(code, OPTIONS).body;
  if (first?.type !== 'ExpressionStatement' || rest.length > 0) throw new SyntaxError('It should be one expression.');
  return { tree: first.expression, code };
}

/** A condition as a rule for a story. Throws a `RangeError` with the words that follow the rule's name. */
export function ruleFrom(condition: string, { variables, scenes }: StoryNames): Always[string] {
  const isPlace = (node: AnyNode): boolean =>
    node.type === 'Identifier' && node.name === PLACE && !variables.includes(PLACE);
  let readsPlace = false;

  function compile(node: AnyNode, code: string): Evaluate {
    if (node.type === 'Literal' && typeof node.value !== 'object' && typeof node.value !== 'bigint') {
      const { value } = node;
      return () => value;
    }
    if (node.type === 'Identifier') {
      const { name } = node;
      readsPlace ||= isPlace(node);
      if (isPlace(node) || variables.includes(name)) return (read) => read(name);
      throw new RangeError(`names "${name}", which is no variable.${didYouMean(name, variables)}`);
    }
    if (node.type === 'UnaryExpression' && ['!', '-'].includes(node.operator)) {
      const operand = compile(node.argument, code);
      return node.operator === '!' ? (read) => !operand(read) : (read) => -Number(operand(read));
    }
    if (node.type === 'LogicalExpression' || node.type === 'BinaryExpression') {
      const sides = [node.left, node.right];
      const id = sides.some(isPlace) && sides.find((side) => side.type === 'Literal')?.value;
      if (typeof id === 'string' && !scenes.includes(id))
        throw new RangeError(`names "${id}", which is no scene or ending.${didYouMean(id, scenes)}`);
      const left = compile(node.left, code);
      const right = compile(node.right, code);
      const operate = OPERATORS[node.operator];
      if (operate) return (read) => operate(left(read), right(read));
      if (node.operator === '&&') return (read) => left(read) && right(read);
      if (node.operator === '||') return (read) => left(read) || right(read);
    }
    throw new RangeError(
      `has "${code.slice(node.start, node.end)}". Here a rule can have variables, values, comparisons, arithmetic, and, or and not. For more, export "always" from the story's file.`,
    );
  }

  try {
    const { tree, code } = treeOf(condition);
    const evaluate = compile(tree, code);
    if (readsPlace) return (values, at) => Boolean(evaluate((name) => (name === PLACE ? at : values[name])));
    return (values) => Boolean(evaluate((name) => values[name]));
  } catch (error) {
    if (error instanceof SyntaxError)
      throw new RangeError(`is not a condition. ${error.message.replace(/ \(.*/, '.')}`);
    throw error;
  }
}
