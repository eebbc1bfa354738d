import type { CheckOptions } from './check';
import { allowanceFor } from './faults';
import type { CheckContext } from './phases';
import type { Fault, Reach, Report } from './report';
import { coversAllSeeds, coversAllStarts, type Sampled, sampledStarts } from './starts';
import { type Circumstances, stopReasonOf } from './stop-reason';

const DEFAULT_MIN_SHOWN = 0.5;
const PAST_ALLOWED_TRAP = 'No other trap was looked for beyond one that is allowed.';

interface Results
  extends CheckContext,
    Circumstances,
    Sampled,
    Pick<CheckOptions, 'fileFaults' | 'allow' | 'minShown'> {
  readonly isForAll: boolean;
}

function tooLittleShown(lines: Report['lines'], file: string | undefined, minShown: number): Fault[] {
  if (!lines || lines.shown >= lines.total * minShown) return [];
  const share = `Only ${lines.shown} of ${lines.total} lines of text were shown, and the least that passes is ${Number((minShown * 100).toFixed(2))}%.`;
  const advice =
    'If a game drives this script, give its "entries" and "variables" in emptydesk.json. "minShown" there sets the share.';
  return [{ kind: 'unreached-text', scene: null, message: `${share} ${advice}`, file, line: null, route: null }];
}

/** A search proves nothing of a story that is not pure. */
function isExhaustive(results: Results): boolean {
  const { story, findings } = results;
  const isImpure = [...(story.codeFaults?.() ?? []), ...findings.faults].some(({ kind }) => kind === 'impure');
  return stopReasonOf(results) === null && !isImpure;
}

/** Nor does it prove anything of the starts and answers that it has not tried. */
function isProof(results: Results): boolean {
  const isSampled = results.story.hasSampledAnswers?.() || (results.isForAll && !coversAllStarts(results));
  return isExhaustive(results) && !isSampled;
}

/** Whether any game comes to the story's target, as far as the check has got. */
export function buildReach(results: Results): Reach {
  const { story, findings } = results;
  const isComplete = isProof(results);
  if (findings.routeToTarget) return { verdict: 'reached', route: findings.routeToTarget };
  return story.target?.isRuledOut(isComplete)
    ? { verdict: 'never', reason: story.target.whyNever(isComplete) }
    : { verdict: 'undecided' };
}

function verdictsOnRules(results: Results): Report['rules'] {
  return (results.story.invariants?.names ?? []).map((name) => {
    const kinds = results.findings.faults.flatMap(({ kind, rule }) => (rule === name ? kind : []));
    if (kinds.includes('broken-rule')) return { name, verdict: 'broken' };
    if (kinds.length > 0 || !isExhaustive(results)) return { name, verdict: 'undecided' };
    return { name, verdict: isProof(results) ? 'holds' : 'holds-for-samples' };
  });
}

/** The report of a check of any format, as far as it has got. */
export function buildReport(results: Results): Report {
  const { story, findings, checks, maxStates, fileFaults, isForAll } = results;
  for (const check of checks) check.reportPlainTraps();
  const stopReason = stopReasonOf(results);
  const complete = stopReason === null;
  const { unreachedFaults = [], runs, file, ...lines } = story.coverage(complete);
  const progress = checks.map((check) => check.progress);
  const isSampled = isForAll && complete && !coversAllStarts(results);
  // What a sample of games has not reached is not proved to be out of reach.
  const unproved = unreachedFaults.map(({ message }) => `In the games that were searched: ${message}`);
  const found: Fault[] = [
    ...(fileFaults?.() ?? []),
    ...(story.codeFaults?.() ?? []),
    ...findings.faults,
    ...(isSampled ? [] : unreachedFaults).map((problem) => ({ ...problem, route: null })),
  ];
  const isAllowed = (fault: Fault): boolean => allowanceFor(fault, results.allow) !== undefined;
  // Another fault may be why the text is not reached, and from a save most of it may be behind the player.
  const isJudged = complete && !results.from && found.every(isAllowed);
  found.push(...tooLittleShown(lines.lines, file, results.minShown ?? (isJudged ? DEFAULT_MIN_SHOWN : 0)));
  const faults = found.filter((fault) => !isAllowed(fault));
  const allowed = found
    .filter(isAllowed)
    .map((fault) => ({ ...fault, why: allowanceFor(fault, results.allow)?.why ?? '' }));
  const endings = story.info.endings.map(({ id, title }) => ({ id, title, route: findings.routeToEnding(id) ?? null }));
  // A route that needs luck may have a seed of its own.
  const routeSeeds = [...endings, ...found].flatMap(({ route }) => route?.seed ?? []);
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
      ...(story.plainSearch && allowed.some(({ kind }) => kind === 'trap') ? [PAST_ALLOWED_TRAP] : []),
    ],
    faults,
    allowed,
    rules: verdictsOnRules(results),
    stats: findings.stats,
    endings,
    notes: [...new Set(progress.flatMap(story.notes))],
    ...lines,
  };
}
