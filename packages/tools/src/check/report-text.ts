import type { Fault, Report, Route } from '@emptydesk/core/check';
import { cleanText } from '@emptydesk/core/player';
import type { Warning } from '@emptydesk/ink/check';
import type { Limits } from '../limits';
import type { OpenStory } from '../story/story';
import { counted, faultCount } from './counted';
import { lineCoverage, unreachedLines } from './line-coverage';
import { stopWords } from './stop-words';

const ONLY_SEEN =
  'The count of states and the stats’ ranges are only what was seen, and a route may not be the shortest.';
const FROM_SAVE = [
  'Routes start at the save, and what cannot be reached from there is no fault.',
  'To replay a route, give its answers, one a line, to emptydesk trace with the same story and --from.',
];

function routeText({ seeds }: Report, { seed, answers }: Route): string {
  const typed = answers.map((answer) => (/^(\d+|\/timeout)$/.test(answer) ? answer : JSON.stringify(answer)));
  return `${typed.join(', ') || 'none needed'}${seeds.length > 1 ? ` (seed ${seed})` : ''}`;
}

function faultLines({ format }: OpenStory, report: Report, fault: Fault): string[] {
  const { kind, route } = fault;
  return [`${format.describeFault(fault)} [${kind}]`, ...(route ? [`  Answers: ${routeText(report, route)}`] : [])];
}

function unreachedAdvice({ faults }: Report): string[] {
  const isUnreached = ({ kind }: Fault): boolean => kind.startsWith('unreached');
  if (!faults.some(isUnreached)) return [];
  return !faults.every(isUnreached)
    ? ['Mend the first fault first: it may be why the rest of the story is never reached.']
    : ['If your story draws from the seed, try several: --seed 1 --seed 2 --seed 3.'];
}

/** The verdict, how far it can be trusted, and what to do next. */
function closingLines({ title, from }: OpenStory, report: Report, limits: Limits): string[] {
  const { status, faults, states, seeds, endings, exact, notes, stopReason: stop } = report;
  const head = `${title}: ${status}.`;
  const seed = `(seed ${seeds.join(', ')})`;
  const seen = counted(states, 'state');
  const caveats = [...(from ? FROM_SAVE : []), ...notes];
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
  if (coverage) return [`${head} ${found}, in a search that covers every state ${seed}.`, coverage, ...caveats];
  const verdict = exact
    ? [`${head} ${found} in ${seen} ${seed}.`]
    : [`${head} ${found}, by a proof that covers every state ${seed}.`, `It visited ${seen} one by one. ${ONLY_SEEN}`];
  return [...verdict, ...caveats, ...unreachedAdvice(report)];
}

/** What `check` prints for a reader. */
export function reportText(story: OpenStory, report: Report, limits: Limits): string {
  const { stats, endings, faults, complete } = report;
  const missing = !complete ? 'not found yet' : story.from ? 'out of reach from the save' : 'never reached';
  const sections = [
    faults.flatMap((fault) => faultLines(story, report, fault)),
    unreachedLines(report, story.from !== undefined),
    stats.map(({ label, min, max }) => `${label}: ${min} to ${max}`),
    endings.map(({ title, route }) => `Ending "${title}": ${route ? routeText(report, route) : missing}`),
    closingLines(story, report, limits),
  ];
  const clean = (line: string): string => `${line.startsWith('  ') ? '  ' : ''}${cleanText(line)}\n`;
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(clean).join(''))
    .join('\n');
}

/** The verdict in a sentence or two, for the author's page. */
export function verdictText(report: Report, limits: Limits): string {
  const { stopReason, faults, notes } = report;
  if (!stopReason) return `${faultCount(faults)}.`;
  const stopped = `${faultCount(faults)} so far. The search stopped ${stopWords(stopReason, report, limits).where}.`;
  return [stopped, ...(stopReason === 'unsupported' ? notes : [])].join(' ');
}

/** A warning as one line. */
export function warningText({ file, line, message }: Warning): string {
  return `${file}:${line}: Warning: ${message}`;
}
