import type { CheckOptions } from './check';
import type { CheckContext } from './phases';
import type { Fault, Report } from './report';
import { type Circumstances, stopReasonOf } from './stop-reason';

type Results = CheckContext & Circumstances & Pick<CheckOptions, 'fileFaults'>;

/** The report of a check of any format, as far as it has got. */
export function buildReport(results: Results): Report {
  const { story, findings, checks, maxStates, fileFaults } = results;
  for (const check of checks) check.reportPlainTraps();
  const stopReason = stopReasonOf(results);
  const complete = stopReason === null;
  const { unreachedFaults = [], runs, ...lines } = story.coverage(complete);
  const faults: Fault[] = [
    ...(fileFaults?.() ?? []),
    ...findings.faults,
    ...unreachedFaults.map((problem) => ({ ...problem, route: null })),
  ];
  const endings = story.info.endings.map(({ id, title }) => ({ id, title, route: findings.routeToEnding(id) ?? null }));
  // A route that needs luck may have a seed of its own.
  const routeSeeds = [...endings, ...faults].flatMap(({ route }) => route?.seed ?? []);
  return {
    story: story.info.id,
    seeds: [...new Set([...results.seeds, ...routeSeeds])],
    status: faults.length > 0 ? 'failed' : complete ? 'passed' : 'incomplete',
    complete,
    stopReason,
    exact: complete && checks.every(({ progress }) => progress.isExact),
    states: runs ?? checks.reduce((sum, { plain }) => sum + (plain?.size ?? 0), 0),
    unit: runs === undefined ? 'state' : 'run',
    maxStates,
    faults,
    stats: findings.stats,
    endings,
    notes: [...new Set(checks.flatMap(({ progress }) => story.notes(progress)))],
    ...lines,
  };
}
