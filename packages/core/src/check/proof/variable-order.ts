/** A move that writes more flags than this, such as a reset, says little about which belong together. */
const LARGEST_GROUP = 5;

/**
 * Orders variables for a diagram, whose size doubles with each pair that belongs together and stands apart. A key, the
 * taking of it and the door that uses it up are written by the same moves, so they are brought together. The numbers,
 * which tie everything, go last.
 */
export function diagramOrder(
  variables: readonly number[],
  writtenTogether: Iterable<ReadonlySet<number>>,
  sizeOf: (variable: number) => number,
): number[] {
  const isFlag = (variable: number): boolean => sizeOf(variable) <= 2;
  const partners = new Map(variables.filter(isFlag).map((flag): [number, number[]] => [flag, []]));
  for (const group of writtenTogether) {
    const flags = [...group].filter(isFlag);
    if (flags.length <= LARGEST_GROUP) for (const flag of flags) partners.get(flag)?.push(...flags);
  }
  const order = new Set<number>();
  for (const first of partners.keys()) {
    if (order.has(first)) continue;
    const family = new Set([first]);
    for (const flag of family) for (const partner of partners.get(flag) ?? []) family.add(partner);
    for (const flag of family) order.add(flag);
  }
  return [...order, ...variables.filter((variable) => !isFlag(variable))];
}
