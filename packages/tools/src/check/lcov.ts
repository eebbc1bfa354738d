import { cleanText } from '@emptydesk/core/player';
import type { Checked } from './results';

/** The lines of text that some checks have shown and not shown, as an LCOV tracefile. */
export function lcovOf(checked: readonly Checked[]): string {
  const files = new Map<string, Map<number, boolean>>();
  // Several scripts may include one file, and a line of it counts as shown if any of them shows it.
  for (const { report } of checked) {
    const { shown = [], unreached = [], undecided = [] } = report;
    for (const [index, { file, line }] of [...shown, ...unreached, ...undecided].entries()) {
      if (line === null) continue;
      const lines = files.get(file) ?? new Map<number, boolean>();
      files.set(file, lines.set(line, lines.get(line) || index < shown.length));
    }
  }
  const records = [...files].flatMap(([file, lines]) => [
    'TN:',
    `SF:${cleanText(file)}`,
    ...[...lines].sort(([a], [b]) => a - b).map(([line, isShown]) => `DA:${line},${Number(isShown)}`),
    `LF:${lines.size}`,
    `LH:${[...lines.values()].filter(Boolean).length}`,
    'end_of_record',
  ]);
  return records.join('\n');
}
