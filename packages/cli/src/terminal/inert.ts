import { inertText } from '@emptydesk/core/formats';

/** A copy of a cue, or of a story's interface words, in which no text can control a terminal. */
export function inert<T>(value: T): T;
export function inert(value: unknown): unknown {
  if (typeof value === 'string') return inertText(value);
  if (typeof value === 'function') return (...args: unknown[]): unknown => inert(value(...args));
  if (Array.isArray(value)) return value.map(inert);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inert(each)]));
}

/** A line of JSON. It also escapes the controls that `JSON.stringify` leaves as they are, and parses to the same value. */
export function jsonLine(value: unknown): string {
  const escaped = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, escaped)}\n`;
}
