import { Flowchart } from '../authors/flowchart';
import { Limits } from '../authors/limits';
import { mermaidCharts } from '../authors/mermaid';
import { type Outcome, type SearchFlags, search } from '../authors/search';
import { stopWords } from '../authors/stop-words';
import { findSubject, firstTurn } from '../authors/subject';
import { EXIT, report } from '../failure';
import type { Host } from '../host';

function warn(host: Host, { report: found }: Outcome, limits: Limits): void {
  const stop = found.stopReason;
  if (found.status === 'failed')
    report(host, 'The story has faults, so the map may have gaps. Run emptydesk check to see them.');
  if (!stop) return;
  const { where, advice = stop === 'unsupported' ? 'Run emptydesk check to see why.' : '' } = stopWords(
    stop,
    found,
    limits,
  );
  report(host, `The map is incomplete: the search stopped ${where}. ${advice}`.trimEnd());
}

/** `emptydesk map`. The chart is drawn from play, so it shows what can happen and not what was intended. */
export async function map(host: Host, name: string | undefined, flags: SearchFlags): Promise<number> {
  const limits = new Limits(host, flags);
  const subject = await findSubject(host, { name, save: flags.from }, limits);
  const chart = new Flowchart();
  const [, opening] = firstTurn(subject, flags.seed?.[0] ?? '1', limits);
  chart.place(opening.at(-1));
  const { seed, maxStates } = flags;
  const outcome = await search(host, subject, limits, { seed, maxStates, onExample: (turn) => chart.add(turn) });

  const charts = mermaidCharts(chart.graph());
  host.stdout.write(charts.join('\n'));
  if (charts.length > 1)
    report(host, `The map is too big for one Mermaid chart, so it is in ${charts.length} parts. Paste one at a time.`);
  warn(host, outcome, limits);
  if (outcome.report.stopReason === 'interrupt') return EXIT.interrupted;
  return outcome.report.stopReason ? EXIT.failure : EXIT.ok;
}
