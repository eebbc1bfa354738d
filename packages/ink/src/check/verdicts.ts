// Says of each line of text whether it was shown, can never be, or is undecided.
import type { CoverageReport, UnreachedLine } from '@emptydesk/core/check';
import { ChoicePoint, type InkObject } from '../inkjs';
import { conditionOf } from '../script/conditions';
import { textOf } from '../script/expression-text';
import { objectsOf } from '../script/expressions';
import { linesOf } from '../script/lines';
import { labelOfChoice } from '../script/marks';
import { ObjectSet } from '../script/object-set';
import { isCommand } from '../script/objects';
import type { Script } from '../script/script';
import { Reachability } from './reachable';

/** What some proof has shown of a script. */
export interface Possible {
  /** False only if no game can show a piece of text. */
  readonly canShow: (piece: InkObject) => boolean;
  /** False only if no game can come to a branch, a choice or what they lead to. */
  readonly canRun: (object: InkObject) => boolean;
}

const NOT_DIVERTED_TO = 'Nothing leads here.';
const CUT_OFF = 'No game gets here, since it fails, ends or goes elsewhere first.';

function whyClosed(script: Script, branch: InkObject, isTaken: boolean): string {
  const condition = conditionOf(script, branch);
  const place = script.describe(branch);
  if (!condition) return `${place}: This choice is never taken.`;
  if (objectsOf(condition).some((each) => isCommand(each, 'VisitIndex')))
    return `${place}: This sequence never gets so far.`;
  const truth = isTaken ? 'never true' : 'always true';
  return `${place}: The condition ${textOf(script, condition)} is ${truth} when it is tested.`;
}

/** For each object that cannot run, the nearest branch that keeps every game from it. */
export function reasonsFor(
  script: Script,
  starts: readonly InkObject[],
  { canRun }: Possible,
): (piece: InkObject) => string {
  const flow = new Reachability(script, () => undefined);
  const open = starts.reduce((all, start) => flow.from(start, all), new ObjectSet(script));
  const reasons = new Map<InkObject, string>();
  for (const branch of script.objects) {
    if (!(branch instanceof ChoicePoint || conditionOf(script, branch)) || !canRun(branch)) continue;
    const [skipped, taken] = flow.branchesOf(branch);
    if (taken && !canRun(taken))
      for (const each of [taken, ...labelOfChoice(script, branch)]) reasons.set(each, whyClosed(script, branch, true));
    if (skipped && !canRun(skipped)) reasons.set(skipped, whyClosed(script, branch, false));
  }
  for (const [object, reason] of reasons) {
    if (script.prose.has(object) && canRun(object)) continue;
    const onward = conditionOf(script, object) ? flow.branchesOf(object) : flow.successorsOf(object);
    for (const next of onward) if (next && !reasons.has(next) && !canRun(next)) reasons.set(next, reason);
  }
  return (piece) => reasons.get(piece) ?? (open.has(piece) ? CUT_OFF : NOT_DIVERTED_TO);
}

const inOrder = (a: UnreachedLine, b: UnreachedLine): number =>
  a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : a.file < b.file ? -1 : 1;

export interface VerdictOptions {
  /** The script's file, for JSON that does not say where its lines were. */
  readonly file: string;
  /** Where a game can begin. */
  readonly starts: readonly InkObject[];
  readonly shown: ReadonlySet<InkObject>;
  readonly possible: Possible;
}

export function verdictsOn(
  script: Script,
  { file, starts, shown, possible }: VerdictOptions,
): Required<Pick<CoverageReport, 'lines' | 'shown' | 'unreached' | 'undecided' | 'reasons'>> {
  const lines = linesOf(script);
  const placeOf = (piece: InkObject): UnreachedLine =>
    script.placeOf(piece) ?? { file, line: null, path: String(piece.path) };
  const firstOf = (pieces: readonly InkObject[]): InkObject => pieces[0] ?? script.root;
  const isShown = (pieces: readonly InkObject[]): boolean => pieces.some((piece) => shown.has(piece));
  const unseen = lines.filter((pieces) => !isShown(pieces));
  const never = unseen.filter((pieces) => !pieces.some(possible.canShow)).map(firstOf);
  const undecided = unseen.filter((pieces) => pieces.some(possible.canShow)).map(firstOf);
  const reasonOf = never.length > 0 ? reasonsFor(script, starts, possible) : () => '';
  const byReason = new Map<string, UnreachedLine[]>();
  for (const piece of never.toSorted((a, b) => inOrder(placeOf(a), placeOf(b))))
    if (!byReason.get(reasonOf(piece))?.push(placeOf(piece))) byReason.set(reasonOf(piece), [placeOf(piece)]);
  return {
    lines: {
      total: lines.length,
      shown: lines.length - unseen.length,
      never: never.length,
      undecided: undecided.length,
    },
    shown: lines.filter(isShown).map(firstOf).map(placeOf).sort(inOrder),
    unreached: never.map(placeOf).sort(inOrder),
    undecided: undecided.map(placeOf).sort(inOrder),
    reasons: [...byReason].map(([reason, places]) => ({ reason, lines: places })),
  };
}
