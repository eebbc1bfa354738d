import type { Action } from '../../engine/contract';

/** What players paste, mistype and try on. */
// biome-ignore format: a list
const HOSTILE_TEXTS: readonly string[] = [
  '', ' ', '0', '-1', '-0', '12', '1 2', '2abc', '1e3', '0x10', 'NaN', 'Infinity', '1,000', '2.5', '２', '٣',
  '__proto__', 'constructor', '<b>[x]{name}$&', '\x1b[2J', '\x1b]0;title\x07', 'a\r\nb', '\u202eabc', '\ud800', '\0',
  'Zoe\u0308', '山田', '👩‍👩‍👧', 'x'.repeat(33), '9'.repeat(400), 'x'.repeat(1001),
];

const NOT_ACTIONS: readonly unknown[] = [
  ...[null, undefined, 1, 'look', [], {}, { type: 'dance' }, { type: '__proto__' }],
  ...[{ type: 'input' }, { type: 'input', text: 1 }, { type: 'choose' }, { type: 'choose', id: 'x', prompt: 1 }],
];

/** Passes off any value as an action, as a caller in plain JavaScript can. */
export function disguised(value: unknown): Action {
  return value as Action;
}

export const HOSTILE_ACTIONS: readonly Action[] = [
  ...HOSTILE_TEXTS.map((text): Action => ({ type: 'input', text })),
  ...['', '1', '__proto__', 'constructor'].map((id): Action => ({ type: 'choose', id })),
  { type: 'choose', id: 'yes', prompt: 'another-prompt' },
  { type: 'timeout' },
  { type: 'look' },
  { type: 'hint' },
  ...NOT_ACTIONS.map(disguised),
];
