// What a check of one story or of several comes to, as data.
import { isAllowedBy, type Report } from '@emptydesk/core/check';
import type { Warning } from '@emptydesk/ink/check';
import { messagesOf } from '../failure';
import type { Settings } from '../settings/schema';
import type { OpenStory } from '../story/story';

export interface Checked {
  readonly story: OpenStory;
  readonly report: Report;
}

/** A story that could not be opened. */
export interface Refused {
  readonly path: string;
  readonly error: unknown;
}

export type Result = Checked | Refused;

const PLACED = /^(?:Cannot open )?(.+?):(\d+)(?::\d+)?: (.*)$/s;

/** A message, and the place that it is about. */
export interface Placed {
  readonly file: string;
  readonly line: number | null;
  readonly message: string;
}

/** Takes a message apart from the `file:line: ` that it starts with. Without one, it is about `path`. */
export function placed(text: string, path: string): Placed {
  const [, file = path, line, message = text] = PLACED.exec(text) ?? [];
  return { file, line: line === undefined ? null : Number(line), message };
}

export const errorsOf = ({ path, error }: Refused): Placed[] => messagesOf(error).map((text) => placed(text, path));

export const isChecked = (result: Result): result is Checked => 'report' in result;

/** Whether a check should let a build through. With `minShown`, it need not be complete. */
export function isAccepted(result: Result): boolean {
  if (!isChecked(result)) return false;
  const { status, lines } = result.report;
  return (
    status === 'passed' ||
    (status === 'incomplete' && !!lines && result.story.file?.settings?.settings.minShown !== undefined)
  );
}

/** The result that gives several their status: the first that failed, or else the first that is incomplete. */
export function worstOf(checked: readonly Checked[]): Checked | undefined {
  const withStatus = (wanted: Report['status']): Checked | undefined =>
    checked.find(({ report }) => report.status === wanted);
  return withStatus('failed') ?? withStatus('incomplete') ?? checked[0];
}

/** The status of a folder. A script that cannot be opened has failed. */
export function statusOf(results: readonly Result[]): Report['status'] {
  return results.every(isChecked) ? (worstOf(results)?.report.status ?? 'failed') : 'failed';
}

/** A warning for each `allow` that has matched no fault of any of these stories. */
export function unusedAllowances(checked: readonly Checked[]): Warning[] {
  const allowed = checked.flatMap(({ report }) => report.allowed);
  const files = new Map(
    checked.flatMap(({ story }) => (story.file?.settings ? [[story.file.settings.folder, story.file.settings]] : [])),
  );
  return [...files.values()].flatMap((file) =>
    (file.settings.allow ?? []).flatMap((allowance, index) =>
      allowed.some((fault) => isAllowedBy(fault, allowance))
        ? []
        : {
            file: file.path,
            line: file.lineOf(['allow', index]),
            message: `This "allow" has matched no ${allowance.kind} fault.`,
          },
    ),
  );
}

/** What a check has guessed, as `emptydesk.json` would say it. */
export function guessesOf({ story: { file }, report }: Checked): Settings | undefined {
  const allow = file?.settings?.settings.allow
    ? []
    : report.allowed.map(({ kind, scene, why }) => ({ kind, scene, why }));
  const made = Object.entries({ ...file?.guessed, allow }).filter(([, guess]) => Object.keys(guess).length > 0);
  return made.length > 0 ? Object.fromEntries(made) : undefined;
}

/** The JSON for a story. `more` are warnings beyond its own. */
export function jsonOf(result: Result, more: readonly Warning[] = []): object {
  if (isChecked(result))
    return {
      ...result.report,
      shown: undefined,
      guesses: guessesOf(result),
      warnings: [...(result.story.file?.warnings ?? []), ...more],
    };
  return { status: 'error', errors: errorsOf(result) };
}
