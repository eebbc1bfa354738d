// inkjs's modules import one another in circles, which unwind only if this one is loaded first.
import 'inkjs/engine/Container';
import { InkList, InkListItem } from 'inkjs/engine/InkList';

// inkjs keeps a list's items as JSON, and parses one each time that it looks at it.
const items = new Map<string, ReturnType<typeof InkListItem.fromSerializedKey>>();
const parseItem = InkListItem.fromSerializedKey;
InkListItem.fromSerializedKey = (key) => {
  const item = items.get(key) ?? parseItem(key);
  items.set(key, item);
  return item;
};

// It also writes an item as JSON each time that it adds one or looks for one.
const keys = new Map<string | null, Map<string | null, string>>();
const writeItem = InkListItem.prototype.serialized;
InkListItem.prototype.serialized = function (this: InkListItem): string {
  const ofOrigin = keys.get(this.originName) ?? new Map<string | null, string>();
  const known = ofOrigin.get(this.itemName);
  if (known !== undefined) return known;
  const key = writeItem.call(this);
  keys.set(this.originName, ofOrigin.set(this.itemName, key));
  return key;
};

export { CallStack } from 'inkjs/engine/CallStack';
export { Choice } from 'inkjs/engine/Choice';
export { ChoicePoint } from 'inkjs/engine/ChoicePoint';
export { Container } from 'inkjs/engine/Container';
export { ControlCommand } from 'inkjs/engine/ControlCommand';
export { Divert } from 'inkjs/engine/Divert';
export { Glue } from 'inkjs/engine/Glue';
export { NativeFunctionCall } from 'inkjs/engine/NativeFunctionCall';
export type { InkObject } from 'inkjs/engine/Object';
export { Path } from 'inkjs/engine/Path';
export { Pointer } from 'inkjs/engine/Pointer';
export { PushPopType } from 'inkjs/engine/PushPop';
export { SimpleJson } from 'inkjs/engine/SimpleJson';
export { Story } from 'inkjs/engine/Story';
export { Tag } from 'inkjs/engine/Tag';
export {
  BoolValue,
  DivertTargetValue,
  FloatValue,
  IntValue,
  ListValue,
  StringValue,
  VariablePointerValue,
} from 'inkjs/engine/Value';
export { VariableAssignment } from 'inkjs/engine/VariableAssignment';
export { VariableReference } from 'inkjs/engine/VariableReference';
export { Void } from 'inkjs/engine/Void';
export { InkList, InkListItem };
