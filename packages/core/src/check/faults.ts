import type { Allowance, Fault } from './report';

/** A fault without its route. */
export type Problem = Omit<Fault, 'route'>;

/** The same for two faults that are one mistake, which can show with many values. */
export function faultKey({ kind, scene, file, line, message, rule }: Problem): string {
  if (rule !== undefined) return `${kind} of the rule ${rule}`;
  return `${kind} ${scene} ${file}:${line} ${kind === 'failed-check' ? '' : message.replace(/-?\d+/g, '')}`;
}

export function endlessAt(scene: string | null): Problem {
  const location = scene === null ? 'The opening' : `Scene "${scene}"`;
  return { kind: 'endless', scene, message: `${location}: a script never returns. Look for a loop that cannot end.` };
}

export function isAllowedBy({ kind, scene, file, line, rule }: Problem, allowance: Allowance): boolean {
  // A rule is reported at only one of the places where it is broken, so to allow that place would hide the others.
  if (rule !== undefined && (allowance.scene ?? allowance.file ?? allowance.line) !== undefined) return false;
  const path = `/${file}`.replaceAll('\\', '/');
  return (
    kind === allowance.kind &&
    (allowance.scene === undefined || `${scene}.`.startsWith(`${allowance.scene}.`)) &&
    (allowance.file === undefined || path.endsWith(`/${allowance.file}`)) &&
    (allowance.line === undefined || line === allowance.line)
  );
}

export const allowanceFor = (problem: Problem, allow: readonly Allowance[] = []): Allowance | undefined =>
  allow.find((allowance) => isAllowedBy(problem, allowance));
