import {
  ChoicePoint,
  Container,
  Divert,
  DivertTargetValue,
  type InkObject,
  IntValue,
  NativeFunctionCall,
  VariableReference,
} from '../inkjs';
import { consumerOf } from './consumers';
import { beside, containerAt, isCommand, pathOf, siblingsOf } from './objects';
import { perScript } from './per-script';
import type { Script } from './script';

// Beside its globals, a game has values whose names start with a sign that no ink name can.
export const VISITS = '#';
export const TURNS_SINCE = '@';
export const TURNS = '$turns';

/**
 * An abstraction of a count that the script cannot tell from the real one: its exact value up to `most`, and above that
 * only its remainder by `period`.
 */
export interface Bound {
  readonly most: number;
  readonly period: number;
}

/** Which uses of a count may be ignored, by a search that does not care what words are shown. */
export interface Ignoring {
  /** Whether it makes no difference what this reading prints. */
  readonly printing?: (read: InkObject) => boolean;
  readonly shuffling?: boolean;
}

const EXACT: Bound = { most: Number.POSITIVE_INFINITY, period: 1 };
const upTo = (most: number): Bound => ({ most: Math.max(most, 0), period: 1 });
export const TRUTH_TESTS = ['!', '&&', '||'];
export const COMPARISONS = ['==', '!=', '<', '>', '<=', '>='];

/** Reduces a visit count to the smallest value that behaves the same. */
export function reducedCount(count: number, { most, period }: Bound): number {
  return count < most ? count : most + ((count - most) % period);
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

function joined(a: Bound, b: Bound): Bound {
  return { most: Math.max(a.most, b.most), period: (a.period * b.period) / greatestDivisor(a.period, b.period) };
}

const integerOf = (object: InkObject | undefined): number | undefined =>
  object instanceof IntValue ? (object.value ?? undefined) : undefined;

/** The bound for `{count: - 1: … - 2: …}`, whose branches each copy the count and compare it. */
function switchBound(read: InkObject): Bound {
  const [siblings, index] = siblingsOf(read);
  if (!isCommand(siblings[index + 1], 'EvalEnd')) return EXACT;
  let most: number | undefined;
  for (const branch of siblings.slice(index + 2)) {
    if (!(branch instanceof Container && isCommand(branch.content[0], 'Duplicate'))) break;
    const [, , value, test] = branch.content;
    const isSimple = test instanceof NativeFunctionCall && test.name === '==';
    most = Math.max(most ?? 0, ((isSimple ? integerOf(value) : undefined) ?? EXACT.most) + 1);
  }
  return upTo(most ?? EXACT.most);
}

/** The bound that one read of a count needs. A use that is not understood needs the exact value. */
function boundOf(read: InkObject, ignoring: Ignoring): Bound | undefined {
  if (read instanceof ChoicePoint) return upTo(1);
  const consumer = consumerOf(read);
  if (!consumer) return switchBound(read);
  if (isCommand(consumer, 'EvalOutput')) return ignoring.printing?.(read) ? undefined : EXACT;
  if (isCommand(consumer, 'SequenceShuffleIndex')) return ignoring.shuffling ? undefined : EXACT;
  if (consumer instanceof ChoicePoint || (consumer instanceof Divert && consumer.isConditional)) return upTo(1);
  if (!(consumer instanceof NativeFunctionCall)) return EXACT;
  if (TRUTH_TESTS.includes(consumer.name)) return upTo(1);
  const right = beside(read, 2) === consumer ? integerOf(beside(read, 1)) : undefined;
  if (consumer.name === '%') return right !== undefined && right > 0 ? { most: 0, period: right } : EXACT;
  // `TURNS_SINCE` and `READ_COUNT` stand after their argument, so what is before them is no operand.
  const left =
    beside(read, 1) === consumer && read instanceof VariableReference ? integerOf(beside(read, -1)) : undefined;
  const other = right ?? left;
  if (other === undefined || ![...COMPARISONS, 'MIN'].includes(consumer.name)) return EXACT;
  // A sequence has just counted its visit, and reads one less than the count.
  return upTo(isCommand(read, 'VisitIndex') ? other : other + 1);
}

/** The containers that a script can store in a variable, as `-> knot`. */
export const heldTargets = perScript(({ root, objects }: Script): readonly Container[] => {
  const targets = objects.flatMap((object) =>
    object instanceof DivertTargetValue ? (containerAt(root, String(object.targetPath)) ?? []) : [],
  );
  // A choice's text comes back from its container by way of a label such as $r1.
  return [...new Set(targets)].filter(({ name }) => !name?.startsWith('$r'));
});

/** The container whose visits an object reads, if the object itself names it. */
export function countedBy(object: InkObject): InkObject | null {
  if (object instanceof ChoicePoint) return object.onceOnly ? object.choiceTarget : null;
  if (object instanceof VariableReference) return object.containerForCount;
  return isCommand(object, 'VisitIndex') ? object.parent : null;
}

/** For each object that reads a count, the names of all that it might read. */
export const countReads = perScript((script: Script): ReadonlyMap<InkObject, readonly string[]> => {
  const held = heldTargets(script);
  const reads = new Map<InkObject, readonly string[]>();
  for (const object of script.objects) {
    const counted = countedBy(object);
    if (counted) reads.set(object, [VISITS + pathOf(counted)]);
    else if (isCommand(object, 'Turns')) reads.set(object, [TURNS]);
    else if (isCommand(object, 'ReadCount', 'TurnsSince')) {
      const argument = beside(object, -1);
      const named = argument instanceof DivertTargetValue && containerAt(script.root, String(argument.targetPath));
      const sign = isCommand(object, 'ReadCount') ? VISITS : TURNS_SINCE;
      reads.set(
        object,
        (named ? [named] : held).map((target) => sign + pathOf(target)),
      );
    }
  }
  return reads;
});

/** The bound of each count that a script reads. Any other need not be kept at all. */
export function countBounds(script: Script, ignoring: Ignoring = {}): Map<string, Bound> {
  const bounds = new Map<string, Bound>();
  for (const [read, names] of countReads(script)) {
    const bound = boundOf(read, ignoring);
    if (bound) for (const name of names) bounds.set(name, joined(bound, bounds.get(name) ?? bound));
  }
  return bounds;
}
