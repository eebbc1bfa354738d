import { isFields } from '@emptydesk/core/formats';
import {
  BoolValue,
  DivertTargetValue,
  FloatValue,
  InkList,
  InkListItem,
  type InkObject,
  IntValue,
  ListValue,
  Path,
  StringValue,
  VariablePointerValue,
  Void,
} from '../inkjs';
import { objectAt } from '../script/objects';
import type { Script } from '../script/script';
import { floatText } from './float-text';

/** An ink value as plain JSON. inkjs's own form loses a whole float's type, and cannot hold what 1.0 / 0 gives. */
export type Value =
  | boolean
  | number
  | string
  /** What a function gives when it returns nothing. */
  | null
  | { readonly float: string }
  | { readonly integer: string }
  | { readonly target: string }
  | { readonly ref: string; readonly depth: number }
  /** An empty list remembers the `LIST`s that its items came from. */
  | { readonly items: readonly string[]; readonly origins?: readonly string[] };

export const integerValue = (value: number): Value => (Number.isFinite(value) ? value : { integer: String(value) });

function listValue(list: InkList): Value {
  const items = [...list.keys()].map((key) => InkListItem.fromSerializedKey(key).fullName);
  return items.length > 0 ? { items } : { items, origins: [...new Set(list.originNames)] };
}

export function toValue(object: InkObject | null): Value {
  if (object instanceof IntValue) return integerValue(object.value ?? 0);
  if (object instanceof BoolValue || object instanceof StringValue) return object.value;
  if (object instanceof FloatValue) return { float: floatText(Number(object.value)) };
  if (object instanceof DivertTargetValue) return { target: String(object.targetPath) };
  if (object instanceof VariablePointerValue) return { ref: object.variableName, depth: object.contextIndex };
  return object instanceof ListValue && object.value ? listValue(object.value) : null;
}

/** The number of an item such as `colours.red`, if the script has it. */
function itemNumber({ story }: Script, fullName: string): number | undefined {
  const item = new InkListItem(fullName);
  const definition = story.listDefinitions?.TryListGetDefinition(item.originName, null).result;
  return definition?.ContainsItem(item) ? definition.ValueForItem(item) : undefined;
}

/** A list is slow to build, and inkjs changes none but an empty one. */
const listsOf = new WeakMap<Script, WeakMap<object, ListValue>>();

export function toObject(script: Script, value: Value): InkObject {
  if (value === null) return new Void();
  if (typeof value === 'boolean') return new BoolValue(value);
  if (typeof value === 'number') return new IntValue(value);
  if (typeof value === 'string') return new StringValue(value);
  if ('float' in value) return new FloatValue(Number(value.float));
  if ('integer' in value) return new IntValue(Number(value.integer));
  if ('target' in value) return new DivertTargetValue(new Path(value.target));
  if ('ref' in value) return new VariablePointerValue(value.ref, value.depth);
  const lists = listsOf.get(script) ?? new WeakMap();
  listsOf.set(script, lists);
  const known = lists.get(value);
  if (known) return known;
  const list = new InkList();
  list.SetInitialOriginNames([...(value.origins ?? [])]);
  for (const name of value.items) list.Add(new InkListItem(name), itemNumber(script, name) ?? 0);
  const object = new ListValue(list);
  if (list.Count > 0) lists.set(value, object);
  return object;
}

/** The names of the variables that some values refer to. */
export const refsIn = (values: readonly (Value | undefined)[]): string[] =>
  values.flatMap((value) => (isFields(value) && 'ref' in value ? value.ref : []));

export const isTexts = (list: unknown): list is string[] =>
  Array.isArray(list) && list.every((each) => typeof each === 'string');

/** A value from a save, if it is well formed. */
export function parseValue(saved: unknown): Value | undefined {
  if (saved === null || typeof saved === 'boolean' || typeof saved === 'string') return saved;
  if (typeof saved === 'number') return integerValue(saved + 0);
  if (!isFields(saved)) return undefined;
  const { float, integer, target, ref, depth, items, origins = [] } = saved;
  if (typeof float === 'string') return Number.isNaN(Number(float)) && float !== 'NaN' ? undefined : { float };
  if (integer === 'Infinity' || integer === '-Infinity') return { integer };
  if (typeof target === 'string') return { target };
  if (typeof ref === 'string') return Number.isInteger(depth) ? { ref, depth: Number(depth) } : undefined;
  if (!isTexts(items) || !isTexts(origins) || new Set(items).size < items.length) return undefined;
  return items.length > 0 ? { items } : { items, origins };
}

/** A value from outside, if it is one that this script could have. */
export function readValue(script: Script, saved: unknown): Value | undefined {
  const value = parseValue(saved);
  if (typeof value !== 'object' || value === null) return value;
  if ('target' in value) return objectAt(script.root, value.target) ? value : undefined;
  if (!('items' in value)) return value;
  const known = knownItems(script, value.items, value.origins ?? []);
  return JSON.stringify(known) === JSON.stringify(value) ? value : undefined;
}

/** ink converts freely between integers, floats and booleans, so they are one type here. */
export function typeOf(value: Value): 'number' | 'string' | 'list' | 'target' | 'other' {
  if (typeof value === 'string') return 'string';
  if (typeof value !== 'object') return 'number';
  if (value === null || 'ref' in value) return 'other';
  return 'items' in value ? 'list' : 'target' in value ? 'target' : 'number';
}

/** A list without the items that the script does not have. If none of its `LIST`s is left, it is nothing. */
export function knownItems(script: Script, items: readonly string[], origins: readonly string[]): Value | undefined {
  const kept = items.filter((name) => itemNumber(script, name) !== undefined);
  if (kept.length > 0) return { items: kept };
  const lists = new Set([...origins, ...items.map((name) => name.replace(/\..*/, ''))]);
  const known = [...lists].filter((name) => script.story.listDefinitions?.TryListGetDefinition(name, null).exists);
  return known.length > 0 || lists.size === 0 ? { items: [], origins: known } : undefined;
}
