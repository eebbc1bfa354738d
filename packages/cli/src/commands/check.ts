import { Limits } from '../authors/limits';
import { reportText } from '../authors/report-text';
import { type SearchFlags, search } from '../authors/search';
import { findSubject } from '../authors/subject';
import { EXIT } from '../failure';
import type { Host } from '../host';
import { jsonLine } from '../terminal/inert';

type CheckFlags = SearchFlags & { readonly json?: boolean };

/** `emptydesk check`. */
export async function check(host: Host, name: string | undefined, flags: CheckFlags): Promise<number> {
  const limits = new Limits(host, flags);
  const subject = await findSubject(host, { name, save: flags.from }, limits);
  const { report } = await search(host, subject, limits, { seed: flags.seed, maxStates: flags.maxStates });
  const json = subject.file?.ink ? { ...report, warnings: subject.file.warnings } : report;
  host.stdout.write(flags.json ? jsonLine(json) : reportText(subject, report, limits));
  if (report.stopReason === 'interrupt') return EXIT.interrupted;
  return report.status === 'passed' ? EXIT.ok : EXIT.failure;
}
