// The results of a check in SARIF 2.1.0, which code scanning and editors read.
import type { Fault } from '@emptydesk/core/check';
import type { Warning } from '@emptydesk/ink/check';
import { type Checked, errorsOf, isChecked, type Placed, placed, type Result } from './results';
import { routeLines } from './route-text';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

interface Finding extends Placed {
  readonly ruleId: string;
  readonly level: 'error' | 'warning' | 'note';
  /** Why it is allowed, if it is. */
  readonly why?: string;
}

function uriOf(path: string): string {
  const [, drive = '', rest = ''] = /^([A-Za-z]:(?=[\\/]))?(.*)$/s.exec(path) ?? [];
  const encoded = rest.split(/[\\/]/).map(encodeURIComponent).join('/');
  return encoded.startsWith('/') ? `file://${drive && '/'}${drive}${encoded}` : encoded;
}

/** In a SARIF message, braces make a placeholder and brackets make a link. */
const escaped = (text: string): string => text.replace(/[{}]/g, '$&$&').replace(/\[(?=[^\]]*\]\()/g, '\\[');

function findingsIn({ story, report }: Checked): Finding[] {
  const path = story.file?.path ?? '';
  const ofFault = (fault: Fault & { readonly why?: string }): Finding => {
    const { file, line, message } = placed(story.format.describeFault(fault), path);
    const route = fault.route ? routeLines(story, fault.route, true) : [];
    return { ruleId: fault.kind, level: 'error', file, line, message: [message, ...route].join('\n'), why: fault.why };
  };
  const never = (report.reasons ?? []).flatMap(({ reason, lines }) =>
    lines.slice(0, 1).map(({ file, line }): Finding => {
      const text = lines.length > 1 ? `This line and ${lines.length - 1} more` : 'This line';
      return { ruleId: 'never-shown', level: 'note', file, line, message: `${text} can never be shown. ${reason}` };
    }),
  );
  const unfinished: Finding = {
    ruleId: 'incomplete',
    level: 'warning',
    file: path,
    line: null,
    message: ['The search did not finish, so there may be more faults.', ...report.notes].join(' '),
  };
  return [
    ...[...report.faults, ...report.allowed].map(ofFault),
    ...(story.file?.warnings ?? []).map(ofWarning),
    ...(report.complete ? [] : [unfinished]),
    ...never,
  ];
}

const ofWarning = (warning: Warning): Finding => ({ ...warning, ruleId: 'warning', level: 'warning' });

/** `warnings` are those that belong to no one story. */
export function sarifOf(results: readonly Result[], warnings: readonly Warning[], version: string): string {
  const findings = [
    ...results.flatMap((result): Finding[] =>
      isChecked(result)
        ? findingsIn(result)
        : errorsOf(result).map((error) => ({ ...error, ruleId: 'cannot-open', level: 'error' })),
    ),
    ...warnings.map(ofWarning),
  ];
  const run = {
    tool: {
      driver: {
        name: 'emptydesk',
        version,
        rules: [...new Set(findings.map(({ ruleId }) => ruleId))].map((id) => ({ id })),
      },
    },
    results: findings.map(({ ruleId, level, file, line, message, why }) => ({
      ruleId,
      level,
      message: { text: escaped(message) },
      // Code scanning shows only a result that has a line.
      locations: file
        ? [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line || 1 } } }]
        : [],
      suppressions: why === undefined ? [] : [{ kind: 'external', justification: why }],
    })),
  };
  return JSON.stringify({ $schema: SCHEMA, version: '2.1.0', runs: [run] }, undefined, 2);
}
