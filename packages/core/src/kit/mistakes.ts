import type { Built } from '../engine/story';

const ID = /^[\w-]+$/;

/** Describes the first key that a builder does not know. `known` is its keys, separated by spaces. */
export function unknownKey(builder: string, given: object, known: string): string | undefined {
  if (typeof given !== 'object' || given === null) return `${builder}() needs an object with the keys: ${known}.`;
  const key = Object.keys(given).find((name) => !known.split(' ').includes(name));
  return key && `${builder}() has no key "${key}". Its keys are: ${known}.`;
}

/** Describes an id that could not be stored in a save or a file name. */
export function badId(id: unknown): string | undefined {
  if (typeof id === 'string' && ID.test(id) && id !== '__proto__') return undefined;
  return `"${id}" cannot be an id. Use letters, digits, - and _.`;
}

/** The mistake noted in a part, or that it did not come from its builder, which always sets `mistake`. */
export function mistakeIn(part: Built | undefined, builders: string): string | undefined {
  return typeof part === 'object' && part && 'mistake' in part ? part.mistake : `expected ${builders}.`;
}

/** Describes a label that is neither text nor a function that gives it. */
export function badLabel(builder: string, label: unknown): string | undefined {
  return typeof label === 'string' || typeof label === 'function'
    ? undefined
    : `${builder}() needs a label, with a comma after it.`;
}
