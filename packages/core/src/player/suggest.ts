/** The edits that turn one word into another, where swapping two neighbours counts as one. */
function distance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  const at = (row: number, column: number): number => rows[row]?.[column] ?? Number.POSITIVE_INFINITY;
  for (let row = 1; row <= from.length; row++) {
    const costs = [row];
    rows.push(costs);
    for (let column = 1; column <= to.length; column++) {
      const isSwap = from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      const kept = at(row - 1, column - 1) + Number(from[row - 1] !== to[column - 1]);
      const swapped = isSwap ? at(row - 2, column - 2) + 1 : kept;
      costs.push(Math.min(kept, swapped, at(row - 1, column) + 1, at(row, column - 1) + 1));
    }
  }
  return at(from.length, to.length);
}

/** The word that a mistyped one most likely meant, if any is close. */
export function suggest(typed: string, words: readonly string[]): string | undefined {
  const lower = typed.slice(0, 100).toLowerCase();
  const isClose = (word: string): boolean =>
    distance(lower, word) <= Math.ceil(word.length / 3) ||
    (lower !== '' && word.startsWith(lower)) ||
    (lower.length > 3 && word.includes(lower));
  return words.filter(isClose).sort((a, b) => distance(lower, a) - distance(lower, b))[0];
}
