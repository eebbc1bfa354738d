import {
  Divert,
  type InkObject,
  NativeFunctionCall,
  VariableAssignment,
  VariablePointerValue,
  VariableReference,
} from '../inkjs';
import { conditionOf } from '../script/conditions';
import { calleeOf, type Expression, operandsIn } from '../script/expressions';
import { isCommand } from '../script/objects';
import { parametersOf } from '../script/scenes';
import type { Script } from '../script/script';

const TESTS = new Set(['==', '!=', '<', '>', '<=', '>=', '?', '!?', '^']);
/** This gives the same for any value of a list. */
const WHOLE_LIST = new Set(['LIST_ALL']);
const LOGIC = new Set(['!', '&&', '||']);

const isOperator = (object: InkObject, names: ReadonlySet<string>): boolean =>
  object instanceof NativeFunctionCall && names.has(object.name);

export const resultOf = (name: string): string => `${name}()`;

/** Where a value can be kept: a global, a temporary variable of some knot, or the result of a function. */
export type Holder = string;

/** Taint analysis: follows a value through assignments, arguments and results, whatever order they come in. */
export class FlowOfValues {
  /** For each holder, the expressions that it is given. */
  readonly given = new Map<Holder, Expression[]>();
  /** For each holder, the comparisons that it takes part in. */
  readonly comparisons = new Map<Holder, Expression[]>();
  /** The holders that are tested for truth, and those that are used in arithmetic. */
  readonly tested = new Set<Holder>();
  readonly calculated = new Set<Holder>();
  readonly #flowsTo = new Map<Holder, Holder[]>();

  constructor(private readonly script: Script) {
    for (const [object, operands] of operandsIn(script)) this.#read({ object, operands });
  }

  holderNamed(name: string, at: InkObject): Holder {
    const isGlobal = this.script.story.variablesState.GlobalVariableExistsWithName(name);
    return isGlobal ? name : `${this.script.sceneOf(at)} ${name}`;
  }

  /** The holder that an object reads. */
  holderOf(object: InkObject): Holder | undefined {
    if (object instanceof VariableReference) return object.name ? this.holderNamed(object.name, object) : undefined;
    if (object instanceof VariablePointerValue) return this.holderNamed(object.variableName, object);
    if (!(object instanceof Divert)) return undefined;
    return resultOf(object.isExternal ? String(object.targetPath) : (calleeOf(object)?.name ?? ''));
  }

  /** The holders whose values an expression's own is worked out from. That of a test is only true or false. */
  #sourcesOf(expression: Expression | undefined): Holder[] {
    if (!expression) return [];
    const { object, operands } = expression;
    const holder = this.holderOf(object);
    if (holder) return [holder];
    const isTest = isOperator(object, TESTS) || isOperator(object, LOGIC);
    return isTest || isOperator(object, WHOLE_LIST) ? [] : operands.flatMap((each) => this.#sourcesOf(each));
  }

  #give(holder: Holder, expression: Expression | undefined): void {
    if (expression) add(this.given, holder, expression);
    for (const source of this.#sourcesOf(expression)) add(this.#flowsTo, source, holder);
  }

  #read(expression: Expression): void {
    const { object, operands } = expression;
    const sources = (): Holder[] => operands.flatMap((each) => this.#sourcesOf(each));
    const callee = object instanceof Divert ? calleeOf(object) : undefined;
    if (object instanceof VariableAssignment)
      this.#give(this.holderNamed(object.variableName ?? '', object), operands[0]);
    else if (isCommand(object, 'PopFunction')) this.#give(resultOf(this.script.sceneOf(object)), operands[0]);
    else if (callee)
      for (const [index, name] of parametersOf(callee).entries())
        this.#give(this.holderNamed(name, callee), operands[index]);
    else if (isOperator(object, TESTS)) for (const source of sources()) add(this.comparisons, source, expression);
    else if (isOperator(object, LOGIC)) for (const source of sources()) this.tested.add(source);
    else if (object instanceof NativeFunctionCall || isCommand(object, 'Random', 'SeedRandom', 'ListFromInt'))
      for (const source of sources()) this.calculated.add(source);
    for (const source of this.#sourcesOf(conditionOf(this.script, object))) this.tested.add(source);
  }

  /** A holder, and all that its value can get into. */
  reachOf(holder: Holder): Set<Holder> {
    const reached = new Set([holder]);
    for (const each of reached) for (const next of this.#flowsTo.get(each) ?? []) reached.add(next);
    return reached;
  }
}

function add<T>(lists: Map<Holder, T[]>, holder: Holder, item: T): void {
  if (!lists.get(holder)?.push(item)) lists.set(holder, [item]);
}
