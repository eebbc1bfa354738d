/** The first of the items with the least size. */
export function leastBy<T>(items: Iterable<T>, sizeOf: (item: T) => number): T | undefined {
  let least: T | undefined;
  let leastSize = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const size = sizeOf(item);
    if (size >= leastSize) continue;
    least = item;
    leastSize = size;
  }
  return least;
}
