import { StoryError } from '../engine/errors';
import type { Fault } from './report';

export type Problem = Omit<Fault, 'route'>;

/** The fault for something that a story threw. */
export function faultOf(error: unknown, scene: string | null): Problem {
  if (error instanceof StoryError) return { kind: error.code, scene: error.scene ?? scene, message: error.message };
  return { kind: 'threw', scene, message: String(error) };
}

/** The same for two faults that are one mistake, which can show with many values. */
export function faultKey({ kind, scene, message }: Problem): string {
  return `${kind} ${scene} ${kind === 'failed-check' ? '' : message.replace(/-?\d+/g, '')}`;
}

/** Between ordinary quotes, a placeholder is shown to the player just as it was written. */
export function placeholderIn(text: string): StoryError | undefined {
  const [placeholder] = (text.includes('${') && /\$\{\w+\}/.exec(text)) || [];
  if (!placeholder) return undefined;
  return new StoryError('malformed', `The player is shown ${placeholder}. Put that text between backticks.`);
}

export function trapAt(scene: string | null): Problem {
  const message = `Scene "${scene}": from here, no ending can be reached. Is a goTo missing, here or further on?`;
  return { kind: 'trap', scene, message };
}

export function endlessAt(scene: string | null): Problem {
  const message = `${scene === null ? 'The opening' : `Scene "${scene}"`}: a script never returns. Look for a loop that cannot end.`;
  return { kind: 'endless', scene, message };
}
