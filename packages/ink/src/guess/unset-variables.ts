import type { Lookup } from '../check/constants';
import { wholeFlowOf } from '../check/control-flow';
import { Divert, type InkObject, VariableAssignment, VariablePointerValue, VariableReference } from '../inkjs';
import { calleeOf } from '../script/expressions';
import type { Script } from '../script/script';

/** An author's own switch, which no game sets. */
export const isDebugFlag = (name: string): boolean => /debug|cheat|^(is_?)?(test|testing|dev)(_?mode)?$/i.test(name);

/** The variable that an object sets, or hands to a function that may. */
export function nameSetBy(object: InkObject): string | undefined {
  if (object instanceof VariablePointerValue) return object.variableName;
  return object instanceof VariableAssignment && !object.isNewDeclaration
    ? (object.variableName ?? undefined)
    : undefined;
}

/** The globals that a script reads as they were declared. */
export class UnsetVariables {
  /** Those that it never sets. */
  readonly neverSet: ReadonlySet<string>;
  /** Those that are declared in an included file, as globals are that several scripts share. */
  readonly shared: ReadonlySet<string>;

  constructor(private readonly script: Script) {
    const { objects, globalNames, declarations, mainFile } = script;
    const set = new Set(objects.map(nameSetBy));
    const isShared = (name: string): boolean => declarations.has(name) && declarations.get(name) !== mainFile;
    const hasOwnText = [...script.prose].some((object) => script.placeOf(object)?.file === mainFile);
    this.neverSet = new Set(globalNames.filter((name) => !set.has(name)));
    this.shared = new Set(hasOwnText ? globalNames.filter(isShared) : []);
  }

  /** A lookup in which each variable that `isUnset` has the value that it was declared with. */
  lookup(isUnset: (name: string, read: InkObject) => boolean): Lookup {
    const { variablesState } = this.script.story;
    return (object) =>
      object instanceof VariableReference && object.name && isUnset(object.name, object)
        ? variablesState.GetRawVariableWithName(object.name, 0)
        : undefined;
  }

  /** Gives whether a read of a shared variable comes before anything that could set it, by reaching definitions. */
  beforeAnyWrite(): (name: string, read: InkObject) => boolean {
    const bits = new Map([...this.shared].map((name, index) => [name, 1n << BigInt(index)]));
    if (bits.size === 0) return () => false;
    const flow = wholeFlowOf(this.script);
    const own = (object: InkObject): bigint => bits.get(nameSetBy(object) ?? '') ?? 0n;
    const ahead = flow.reachableBits(own);
    const behind = flow.reachingBits(
      (object) => own(object) | (object instanceof Divert && object.pushesToStack ? ahead(calleeOf(object)) : 0n),
    );
    return (name, read) => bits.has(name) && (behind(read) & (bits.get(name) ?? 0n)) === 0n;
  }
}
