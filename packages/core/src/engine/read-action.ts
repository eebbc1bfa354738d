import type { Action } from './contract';

/** A trustworthy copy of an action, or `undefined` for anything else, even an object that throws when it is read. */
export function readAction(value: Action): Action | undefined {
  try {
    const { type } = value;
    if (type === 'input') {
      const { text } = value;
      return typeof text === 'string' ? { type, text } : undefined;
    }
    if (type === 'choose') {
      const { id, prompt } = value;
      const isSound = typeof id === 'string' && (prompt === undefined || typeof prompt === 'string');
      return isSound ? { type, id, prompt } : undefined;
    }
    return type === 'timeout' || type === 'look' || type === 'hint' ? { type } : undefined;
  } catch {
    return undefined;
  }
}
