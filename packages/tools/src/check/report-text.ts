import type { Fault, Report, Route } from '@emptydesk/core/check';
import { cleanText } from '@emptydesk/core/player';
import type { Warning } from '@emptydesk/ink/check';
import type { Limits } from '../limits';
import type { OpenStory } from '../story/story';
import { counted, faultCount } from './counted';
import { guessLines } from './guess-text';
import { lineCoverage, undecidedLines, unreachedLines } from './line-coverage';
import { guessesOf } from './results';
import { routeLines, routeText } from './route-text';
import { stopWords } from './stop-words';

const HOLDS_FOR_SAMPLES = 'holds on every path, for the seeds and typed answers that were tried';

const ONLY_SEEN =
  'The count of states and the stats’ ranges are only what was seen, and a route may not be the shortest.';
const LONG_ANSWER = 'The row of x’s is just one of the answers that were tried. Its length may not matter.';
const MAX_NAMED_SEEDS = 5;
const FROM_SAVE = [
  'Routes start at the save, and what cannot be reached from there is no fault.',
  'To replay a route, give its answers, one a line, to emptydesk trace with the same story and --from.',
];

/** A route is given with its seed, unless the verdict gives that or any will do. */
const namesSeed = ({ seeds, allSeeds, exact, lines }: Report): boolean =>
  seeds.length > 1 || (allSeeds && !exact && !lines);

/**
 * A check tries the longest text that a question takes, as a row of x's. An exact search tries the samples first, so it
 * reports that row only if it matters. Any other may have picked it by chance.
 */
function longAnswerNote({ exact }: Report, { answers }: Route): string[] {
  return !exact && answers.some((answer) => /^x{4,}$/.test(answer)) ? [LONG_ANSWER] : [];
}

function faultLines(story: OpenStory, report: Report, fault: Fault & { readonly why?: string }): string[] {
  const { kind, route } = fault;
  const head = `${story.format.describeFault(fault)} [${kind}]`;
  if (fault.why !== undefined) return [`Allowed: ${head}`, `  ${fault.why}`];
  if (!route) return [head];
  const details = [...routeLines(story, route, namesSeed(report)), ...longAnswerNote(report, route)];
  return [head, ...details.map((line) => `  ${line}`)];
}

function seedsText({ seeds, allSeeds, lines }: Report): string {
  if (allSeeds && !lines) return '(any seed)';
  return seeds.length > MAX_NAMED_SEEDS ? `(${counted(seeds.length, 'seed')})` : `(seed ${seeds.join(', ')})`;
}

const assumptionLines = ({ assumptions }: Report): string[] =>
  assumptions.length > 0 ? ['This was sampled or assumed:', ...assumptions.map((each) => `  ${each}`)] : [];

function unreachedAdvice({ faults, allSeeds }: Report): string[] {
  const isUnreached = ({ kind }: Fault): boolean => kind.startsWith('unreached');
  if (!faults.some(isUnreached)) return [];
  if (!faults.every(isUnreached))
    return ['Mend the first fault first: it may be why the rest of the story is never reached.'];
  return allSeeds ? [] : ['If your story draws from the seed, leave out --seed to try them all.'];
}

const searchReach = (assumptions: readonly string[]): string =>
  assumptions.length > 0 ? ' that assumes what is listed below' : ' that covers every state';

/** The verdict, how far it can be trusted, and what to do next. */
function closingLines({ title, from }: OpenStory, report: Report, limits: Limits): string[] {
  const { status, faults, states, endings, exact, notes, assumptions, stopReason: stop } = report;
  const head = `${title}: ${status}.`;
  const seed = seedsText(report);
  const seen = counted(states, 'state');
  const caveats = [...(from ? FROM_SAVE : []), ...notes, ...assumptionLines(report)];
  const coverage = lineCoverage(report);
  if (stop) {
    const { where, advice } = stopWords(stop, report, limits);
    const reached = endings.filter(({ route }) => route).length;
    return [
      `${head} The search stopped ${where}, with ${counted(faults.length, 'fault')} so far.`,
      coverage ?? `It saw ${seen} and ${reached} of ${counted(endings.length, 'ending')} ${seed}. ${ONLY_SEEN}`,
      ...caveats,
      ...(advice ? [advice] : []),
    ];
  }
  const found = faultCount(faults);
  const reach = searchReach(assumptions);
  if (coverage) return [`${head} ${found}, in a search${reach} ${seed}.`, coverage, ...caveats];
  const verdict = exact
    ? [`${head} ${found} in ${seen} ${seed}.`]
    : [`${head} ${found}, by a proof${reach} ${seed}.`, `It visited ${seen} one by one. ${ONLY_SEEN}`];
  return [...verdict, ...caveats, ...unreachedAdvice(report)];
}

/** What `check` prints for a reader. */
export function reportText(story: OpenStory, report: Report, limits: Limits): string {
  const { stats, endings, faults, complete } = report;
  const isNever = (id: string): boolean =>
    report.lines !== undefined || faults.some(({ kind, scene }) => kind === 'unreached-ending' && scene === id);
  const missing = (id: string): string => {
    if (!complete) return 'not found yet';
    if (story.from) return 'out of reach from the save';
    return isNever(id) ? 'never reached' : 'no route was found';
  };
  const sections = [
    faults.flatMap((fault) => faultLines(story, report, fault)),
    report.allowed.flatMap((fault) => faultLines(story, report, fault)),
    unreachedLines(report, story.from !== undefined),
    undecidedLines(report),
    report.rules.map(
      ({ name, verdict }) => `Rule "${name}": ${verdict === 'holds-for-samples' ? HOLDS_FOR_SAMPLES : verdict}`,
    ),
    stats.map(({ label, min, max }) => `${label}: ${min} to ${max}`),
    endings.map(
      ({ id, title, route }) => `Ending "${title}": ${route ? routeText(route, namesSeed(report)) : missing(id)}`,
    ),
    guessLines(guessesOf({ story, report })),
    closingLines(story, report, limits),
  ];
  const clean = (line: string): string => `${/^ */.exec(line)}${cleanText(line)}\n`;
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(clean).join(''))
    .join('\n');
}

/** The verdict in a sentence or two, for the author's page. */
export function verdictText(report: Report, limits: Limits): string {
  const { stopReason, faults, assumptions } = report;
  if (!stopReason) return `${faultCount(faults)}, in a search${searchReach(assumptions)}.`;
  return `${faultCount(faults)} so far. The search stopped ${stopWords(stopReason, report, limits).where}.`;
}

/** A warning as one line. */
export function warningText({ file, line, message }: Warning): string {
  return `${file}:${line}: Warning: ${message}`;
}
