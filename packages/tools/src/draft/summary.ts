import { type Fault, type Report, replayRoute, type UnreachedLine } from '@emptydesk/core/check';
import { reportText, verdictText } from '../check/report-text';
import { guessesOf, placed, unusedAllowances } from '../check/results';
import type { Limits } from '../limits';
import type { FileStory } from '../story/open-story';
import type { DraftSources } from './sources';
import type { CheckSummary, Lines } from './status';

/** A fault with its place. The route to a kit story's exception is played again, since only the stack trace has the line. */
function describe({ engine, id, file }: FileStory, fault: Fault): string {
  if (fault.kind !== 'threw' || !fault.route || fault.file !== undefined) return file.describeFault(fault);
  try {
    const state = replayRoute(engine, id, fault.route);
    for (const type of ['look', 'hint'] as const) engine.step(state, { type });
    engine.view(state);
  } catch (error) {
    return file.describeError(error);
  }
  return file.describeFault(fault);
}

/** A report as the author's page needs it. */
export function summaryOf(
  story: FileStory,
  found: Report,
  limits: Limits,
  sources: DraftSources,
  isFinished: boolean,
): CheckSummary {
  // The page has a Stop button, and no Ctrl-C.
  const report: Report = found.stopReason === 'interrupt' ? { ...found, stopReason: 'stopped' } : found;
  const { status, stopReason, lines, assumptions, notes, rules } = report;

  function byPath(places: readonly UnreachedLine[] = []): Lines {
    const byFile = new Map<string, number[]>();
    for (const { file, line } of places) if (line !== null) byFile.get(file)?.push(line) ?? byFile.set(file, [line]);
    return Object.fromEntries([...byFile].map(([file, numbers]) => [sources.pathOf(file), numbers]));
  }

  const located = <T extends { readonly file: string }>(each: T): T => ({ ...each, file: sources.pathOf(each.file) });
  const unused = isFinished && report.complete ? unusedAllowances([{ story, report }]) : [];
  return {
    story: story.id,
    isFinished,
    status,
    stopReason,
    lines,
    assumptions,
    notes,
    rules,
    verdict: verdictText(report, limits),
    text: isFinished ? reportText(story, report, limits) : '',
    faults: report.faults.map((fault) => ({
      ...fault,
      message: describe(story, fault),
      file: fault.file && sources.pathOf(fault.file),
    })),
    allowed: report.allowed.map((fault) => ({
      ...located(placed(describe(story, fault), story.file.path)),
      why: fault.why,
    })),
    warnings: [...(story.file.warnings ?? []), ...unused].map(located),
    shown: byPath(report.shown),
    undecided: byPath(report.undecided),
    never: (report.reasons ?? []).map(({ reason, lines }) => ({ reason, lines: byPath(lines) })),
    guesses: guessesOf({ story, report }) ?? {},
  };
}
