// Sparse conditional constant propagation, with a set of values for each global. It rules lines out with no search.
import type { InkRuntime } from '../engine/game';
import { toObject } from '../engine/values';
import {
  ChoicePoint,
  type InkObject,
  IntValue,
  VariableAssignment,
  VariablePointerValue,
  VariableReference,
} from '../inkjs';
import { conditionOf } from '../script/conditions';
import { objectsOf, operandsIn } from '../script/expressions';
import { labelOfChoice } from '../script/marks';
import { ObjectSet } from '../script/object-set';
import { type Constant, fold, isConstant } from './constants';
import { Reachability } from './reachable';
import type { Possible } from './verdicts';

/** A condition is tried for at most so many combinations of its variables' values. */
const MAX_COMBINATIONS = 256;

class StaticProof extends Reachability {
  readonly reached = new ObjectSet(this.script);
  /** For each global, every value that it can have, unless one of them is computed. */
  readonly #values = new Map<string, Map<string, Constant> | undefined>();
  /** The containers that may be visited. */
  readonly #entered = new ObjectSet(this.script);

  constructor(runtime: InkRuntime, starts: readonly InkObject[]) {
    const { script, machine } = runtime;
    super(script, () => undefined);
    for (const [name, start] of machine.globals) {
      this.#values.set(name, new Map());
      for (const value of machine.driver.variables.get(name)?.values ?? [start])
        this.#add(name, toObject(script, value));
    }
    let branches: InkObject[] = [];
    for (let pending = starts; pending.length > 0; ) {
      const known = this.reached.list.length;
      for (const start of pending) this.from(start, this.reached);
      const fresh = this.reached.list.slice(known);
      for (const object of fresh) this.#record(object);
      const closedBy = (branch: InkObject): InkObject[] =>
        this.branchesOf(branch).flatMap((next) => (next && !this.reached.has(next) ? next : []));
      branches = [...branches, ...fresh].filter((each) => conditionOf(script, each) && closedBy(each).length > 0);
      pending = branches.flatMap((branch) =>
        this.successorsOf(branch).flatMap((next) => (next && !this.reached.has(next) ? next : [])),
      );
    }
  }

  #add(name: string, value: InkObject | undefined): void {
    // An empty list behaves by the lists that it has held, which a constant does not show.
    const isPlain = isConstant(value) && typeof value.value !== 'object';
    if (isPlain) this.#values.get(name)?.set(`${value.valueType} ${value.value}`, value);
    else if (this.#values.has(name)) this.#values.set(name, undefined);
  }

  #record(object: InkObject): void {
    this.#entered.addWithAncestors(object);
    if (object instanceof VariablePointerValue) this.#add(object.variableName, undefined);
    if (!(object instanceof VariableAssignment)) return;
    const value = fold(this.script, operandsIn(this.script).get(object)?.[0], () => undefined);
    // A temporary variable of a global's name would be read in its place.
    this.#add(object.variableName ?? '', object.isNewDeclaration ? undefined : value);
  }

  override truthOf(object: InkObject): boolean | undefined {
    const condition = conditionOf(this.script, object);
    if (!condition) return undefined;
    const names = objectsOf(condition).flatMap((each) => (each instanceof VariableReference ? (each.name ?? []) : []));
    let combinations = [new Map<string | null, Constant>()];
    for (const name of new Set(names)) {
      const values = [...(this.#values.get(name)?.values() ?? [])];
      if (values.length > 0 && combinations.length * values.length <= MAX_COMBINATIONS)
        combinations = combinations.flatMap((some) => values.map((value) => new Map(some).set(name, value)));
    }
    const lookupIn =
      (some: ReadonlyMap<string | null, Constant>) =>
      (read: InkObject): InkObject | undefined => {
        if (!(read instanceof VariableReference)) return undefined;
        const counted = read.containerForCount;
        return counted && !this.#entered.has(counted) ? new IntValue(0) : some.get(read.name);
      };
    const [truth, ...others] = new Set(
      combinations.map((some) => fold(this.script, condition, lookupIn(some))?.isTruthy),
    );
    return others.length > 0 ? undefined : truth;
  }
}

/** What the control flow and the constants of a script allow, from some starts. */
export function staticallyPossible(runtime: InkRuntime, starts: readonly InkObject[]): Possible {
  const proof = new StaticProof(runtime, starts);
  const { reached } = proof;
  const closed = reached.list.filter((each) => each instanceof ChoicePoint && proof.truthOf(each) === false);
  const hidden = new Set(closed.flatMap((point) => labelOfChoice(runtime.script, point)));
  return { canRun: (object) => reached.has(object), canShow: (piece) => reached.has(piece) && !hidden.has(piece) };
}
