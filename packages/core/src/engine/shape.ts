import { random } from './random';
import type { Story } from './story';

/**
 * A short hash of all that a save is checked against. If a save's differs, the story has been edited since, and what
 * does not fit is no sign of damage.
 */
export function shapeOf({ variables, scenes }: Pick<Story, 'variables' | 'scenes'>): string {
  const declared = Object.entries(variables).map(([id, { holds }]) => `${id} ${holds}`);
  const asked = Object.entries(scenes).map(([id, { ask }]) =>
    typeof ask === 'object' && ask?.kind === 'choice'
      ? `${id} ${ask.options.flatMap((each) => (each.once ? each.id : []))}`
      : id,
  );
  return Math.floor(random([...declared, ...asked].sort().join(), 'shape')() * 36 ** 6).toString(36);
}
