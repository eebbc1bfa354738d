import type { Reach, Report, Route } from '@emptydesk/core/check';
import { cleanText } from '@emptydesk/core/player';
import type { Limits } from '../limits';
import { runGuarded } from '../story/run-guarded';
import type { OpenStory, RunningCheck } from '../story/story';
import { routeLines } from './route-text';
import { runWithinLimits } from './run-check';
import { stopWords } from './stop-words';

/** The answer to whether a player can get somewhere. It is also the JSON of `emptydesk reach`. */
export interface Reached {
  readonly verdict: Reach['verdict'];
  readonly route: Route | null;
  /** Why there is no route, or why none was found. */
  readonly reason: string | null;
  readonly assumptions: readonly string[];
}

function whyUndecided(report: Report, limits: Limits): string {
  const { stopReason, notes, faults } = report;
  const impure = faults.find(({ kind }) => kind === 'impure');
  if (!stopReason) return impure?.message ?? 'No route was found, but not every game could be covered.';
  const advice = stopReason === 'time' ? ['Raise --seconds.'] : [];
  return [`The search stopped ${stopWords(stopReason, report, limits).where}.`, ...notes, ...advice].join(' ');
}

/** Searches until it has a route to a target, or a proof that there is none. */
export async function reach(story: OpenStory, target: string, limits: Limits): Promise<Reached> {
  let check: RunningCheck | undefined;
  const start: Parameters<typeof runWithinLimits>[2] = (options) => {
    check = story.format.startCheck(story, limits, { ...options, target });
    return check;
  };
  const report = await runWithinLimits(story, limits, start, { wantsHelpers: true });
  const found = runGuarded(story, limits, 'A script', () => check?.reach());
  const answer = { route: null, reason: null, assumptions: report.assumptions };
  if (found?.verdict === 'reached') return { ...found, reason: null, assumptions: [] };
  if (found?.verdict !== 'never') return { verdict: 'undecided', ...answer, reason: whyUndecided(report, limits) };
  return { verdict: 'never', ...answer, reason: story.format.describeFault({ ...found.reason, route: null }) };
}

/** What `reach` prints for a reader. */
export function reachText(story: OpenStory, target: string, { verdict, route, reason, assumptions }: Reached): string {
  const heads = { reached: 'can be reached', never: 'can never be reached', undecided: 'is undecided' };
  const details = route ? routeLines(story, route, true) : [reason ?? ''];
  const assumed = assumptions.length > 0 ? ['This was sampled or assumed:', ...assumptions] : [];
  const lines = [...details, ...assumed].map((line) => `  ${cleanText(line)}\n`);
  return `${cleanText(target)} ${heads[verdict]}.\n${lines.join('')}`;
}
