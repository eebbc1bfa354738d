// ink's values as an author or a program gives them: numbers, text, true and false.
import { quote, StoryError } from '@emptydesk/core/formats';
import { InkListItem } from '../inkjs';
import type { Script } from '../script/script';
import { readValue, type Value } from './values';

export type Setting = boolean | number | string;

export const fromSetting = (setting: Setting): Value =>
  typeof setting === 'number' && !Number.isInteger(setting) ? { float: String(setting) } : setting;

/** A value as a field of the panel shows it, and what that field takes. */
export function shownAs(value: Value): { value: Setting; holds: string } {
  if (typeof value === 'boolean') return { value, holds: 'true or false' };
  if (typeof value === 'number') return { value, holds: 'a number' };
  if (typeof value === 'string' || value === null || 'ref' in value)
    return { value: typeof value === 'string' ? value : '', holds: 'text' };
  if ('target' in value) return { value: value.target, holds: 'the name of a knot' };
  if ('items' in value) return { value: value.items.join(', '), holds: 'items of a LIST, with commas between' };
  return { value: Number('float' in value ? value.float : value.integer), holds: 'a number' };
}

/** A value as a script would write it. */
export function labelOf(value: Value): string {
  const shown = shownAs(value).value;
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(shown);
  return 'items' in value ? `(${shown})` : 'target' in value ? `-> ${shown}` : String(shown);
}

function fullName({ story }: Script, name: string): string {
  const [key] = story.listDefinitions?.FindSingleItemListWithName(name)?.value?.keys() ?? [];
  return key === undefined ? name : InkListItem.fromSerializedKey(key).fullName;
}

function inFormOf(script: Script, old: Value, setting: Setting): Value {
  const held = typeof old === 'object' ? old : null;
  if (typeof setting === 'number')
    return Number.isInteger(setting) && !(held && 'float' in held) ? setting : { float: String(setting) };
  if (!held || typeof setting === 'boolean') return setting;
  if ('target' in held) return { target: setting.trim() };
  if (!('items' in held)) return setting;
  const items = new Set(setting.split(/[\s,]+/).flatMap((name) => (name ? fullName(script, name) : [])));
  const origins = held.origins ?? [...new Set(held.items.map((item) => item.replace(/\..*/, '')))];
  return { items: [...items], origins };
}

/** What was typed into a variable's field, as a value of the kind that it has. Throws a `StoryError` if it is none. */
export function settingFor(script: Script, name: string, old: Value, setting: Setting): Value {
  const value = readValue(script, inFormOf(script, old, setting));
  if (value !== undefined) return value;
  throw new StoryError('out-of-bounds', `${name} cannot be ${quote(setting)}. It holds ${shownAs(old).holds}.`);
}
