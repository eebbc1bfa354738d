import type { CheckOptions } from './check';
import type { CheckContext } from './phases';
import type { Fault, Report } from './report';
import { coversAllSeeds, coversAllStarts, type Sampled, sampledStarts } from './starts';
import { type Circumstances, stopReasonOf } from './stop-reason';

interface Results extends CheckContext, Circumstances, Sampled, Pick<CheckOptions, 'fileFaults'> {
  readonly isForAll: boolean;
}

/** The report of a check of any format, as far as it has got. */
export function buildReport(results: Results): Report {
  const { story, findings, checks, maxStates, fileFaults, isForAll } = results;
  for (const check of checks) check.reportPlainTraps();
  const stopReason = stopReasonOf(results);
  const complete = stopReason === null;
  const { unreachedFaults = [], runs, ...lines } = story.coverage(complete);
  const progress = checks.map((check) => check.progress);
  const isSampled = isForAll && complete && !coversAllStarts(results);
  // What a sample of games has not reached is not proved to be out of reach.
  const unproved = unreachedFaults.map(({ message }) => `In the games that were searched: ${message}`);
  const faults: Fault[] = [
    ...(fileFaults?.() ?? []),
    ...(story.codeFaults?.() ?? []),
    ...findings.faults,
    ...(isSampled ? [] : unreachedFaults).map((problem) => ({ ...problem, route: null })),
  ];
  const endings = story.info.endings.map(({ id, title }) => ({ id, title, route: findings.routeToEnding(id) ?? null }));
  // A route that needs luck may have a seed of its own.
  const routeSeeds = [...endings, ...faults].flatMap(({ route }) => route?.seed ?? []);
  return {
    story: story.info.id,
    seeds: [...new Set([...results.seeds, ...checks.map(({ checker }) => checker.seed), ...routeSeeds])],
    status: faults.length > 0 ? 'failed' : complete ? 'passed' : 'incomplete',
    complete,
    stopReason,
    exact: complete && checks.every(({ isPlainEnough }) => isPlainEnough),
    states: runs ?? checks.reduce((sum, { plain }) => sum + (plain?.size ?? 0), 0),
    unit: runs === undefined ? 'state' : 'run',
    maxStates,
    allSeeds: isForAll && complete && coversAllSeeds(results),
    assumptions: [
      ...(isSampled ? [...sampledStarts(results), ...unproved] : []),
      ...(story.assumptions?.(progress) ?? []),
    ],
    faults,
    stats: findings.stats,
    endings,
    notes: [...new Set(progress.flatMap(story.notes))],
    ...lines,
  };
}
