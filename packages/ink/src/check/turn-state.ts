import { offerOf } from '../engine/offers';
import type { Runner } from '../engine/runner';
import { toValue } from '../engine/values';
import { type CallStack, type InkObject, PushPopType, VariablePointerValue } from '../inkjs';
import { beside, isCommand } from '../script/objects';
import { following } from './control-flow';
import { lineIn } from './cut-points';

/** Whether a name might be read from some object on. */
export type IsLive = (name: string, from: InkObject | undefined) => boolean;

/** Whether a function is waiting on a call whose result it will only return. */
function isInTailCall({ type, currentPointer }: CallStack.Element): boolean {
  const call = currentPointer.Resolve();
  return (
    type === PushPopType.Function &&
    !!call &&
    isCommand(beside(call, 1), 'EvalEnd') &&
    isCommand(beside(call, 2), 'PopFunction')
  );
}

/** Whether `stackKeyOf` tells all that matters. It does not cover threads, or a string that is being built. */
export const hasSimpleState = ({ state }: Runner): boolean =>
  !state.callStack.canPopThread && !state.inStringEvaluation;

/** The same for two moments of a turn that will go on alike, if the globals and counts are the same too. */
export function stackKeyOf(runner: Runner, isLive: IsLive): unknown[] {
  const { script, state, threadStart, hasTurnedAway, link } = runner;
  const { elements } = state.callStack;
  const held = elements.flatMap(({ temporaryVariables }) => [...temporaryVariables.values()]);
  // A reference to a temporary variable reads it under another name, by the depth of its frame.
  const hasReferences = [...held, ...state.evaluationStack].some(
    (each) => each instanceof VariablePointerValue && each.contextIndex !== 0,
  );
  const frames = elements.flatMap((frame, index) => {
    const isWaiting = index < elements.length - 1;
    if (isWaiting && !hasReferences && isInTailCall(frame)) return [];
    const at = frame.currentPointer.Resolve() ?? script.root;
    const from = isWaiting ? following(at) : at;
    const temps = [...frame.temporaryVariables].filter(([name]) => hasReferences || isLive(name, from));
    return [[script.indexOf(at), ...temps.map(([name, value]) => [name, toValue(value)])]];
  });
  const choices = state.generatedChoices.map(
    (choice) => choice.targetPath && { ...offerOf(script, choice, []), label: '' },
  );
  return [
    frames,
    choices,
    hasTurnedAway,
    state.evaluationStack.map(toValue),
    lineIn(runner),
    threadStart && script.indexOf(threadStart),
    link.standing,
  ];
}
