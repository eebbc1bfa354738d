import { ChoicePoint, Divert, type InkObject } from '../inkjs';
import { conditionOf } from '../script/conditions';
import { heldTargets } from '../script/counts';
import { ObjectSet } from '../script/object-set';
import type { Script } from '../script/script';
import { fold, type Lookup } from './constants';
import { edgesWithoutChoices, following, successorsOf } from './control-flow';

/** Finds what a script might run, by its control flow. A condition that folds to a constant goes only one way. */
export class Reachability {
  readonly #held: readonly InkObject[];

  constructor(
    protected readonly script: Script,
    private readonly lookup: Lookup,
  ) {
    this.#held = heldTargets(script);
  }

  /** Which way the condition of a branch or a choice must go, if it can go only one. */
  truthOf(object: InkObject): boolean | undefined {
    return fold(this.script, conditionOf(this.script, object), this.lookup)?.isTruthy;
  }

  /** What an object might lead to. For a branch or a choice, that is where it goes if it is passed by, and if it is taken. */
  branchesOf(object: InkObject): (InkObject | null | undefined)[] {
    if (object instanceof ChoicePoint) return [following(object), object.choiceTarget];
    return this.script.restarts.has(object) ? [] : successorsOf(this.script, this.#held, object);
  }

  /** Those of its branches that its condition allows. */
  successorsOf(object: InkObject): (InkObject | null | undefined)[] {
    const truth = this.truthOf(object);
    const branches = this.branchesOf(object);
    if (truth === false) return branches.slice(0, 1);
    return truth && object instanceof Divert ? branches.slice(1) : branches;
  }

  /** Adds to a set all that might run from a start, and is not in it yet. */
  from(start: InkObject, reached = new ObjectSet(this.script)): ObjectSet {
    const { script } = this;
    const edges = edgesWithoutChoices(script);
    const pending = [script.indexOf(start) ?? -1];
    for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
      const object = reached.addAt(index);
      if (!object) continue;
      const isBranch = object instanceof ChoicePoint || (object instanceof Divert && object.isConditional);
      if (!isBranch && !script.restarts.has(object)) for (const next of edges[index] ?? []) pending.push(next);
      else for (const next of this.successorsOf(object)) if (next) pending.push(script.indexOf(next) ?? -1);
    }
    return reached;
  }
}
