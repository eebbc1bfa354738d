import type { Fault } from './report';

/** A fault without its route. */
export type Problem = Omit<Fault, 'route'>;

/** The same for two faults that are one mistake, which can show with many values. */
export function faultKey({ kind, scene, file, line, message }: Problem): string {
  return `${kind} ${scene} ${file}:${line} ${kind === 'failed-check' ? '' : message.replace(/-?\d+/g, '')}`;
}

export function endlessAt(scene: string | null): Problem {
  const location = scene === null ? 'The opening' : `Scene "${scene}"`;
  return { kind: 'endless', scene, message: `${location}: a script never returns. Look for a loop that cannot end.` };
}
