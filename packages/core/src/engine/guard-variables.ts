import { StoryError } from './errors';
import type { Values } from './story';

const guard: ProxyHandler<Values> = {
  get(variables, name) {
    if (name === Symbol.toPrimitive)
      throw new StoryError('malformed', 'a function needs { } round its variables, as in ({ name }) =>.');
    if (typeof name !== 'string' || name === 'toJSON') return undefined;
    const value = variables[name];
    if (value === undefined) throw new StoryError('unknown-variable', `there is no variable "${name}".`);
    return value;
  },
  set(_variables, name) {
    throw new StoryError('malformed', `"${String(name)}" cannot be assigned to. Use set() or change().`);
  },
};

/** Catches at run time what the compiler catches in TypeScript: reading an unknown variable, or assigning to one. */
export function guardVariables(variables: Values): Values {
  return new Proxy(variables, guard);
}
