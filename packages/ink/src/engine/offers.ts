import { cleanProse, cleanText } from '@emptydesk/core/formats';
import { CallStack, type Choice, type InkObject, Pointer, PushPopType } from '../inkjs';
import { ancestryOf, containerAt, parentPath, pathOf } from '../script/objects';
import type { Script } from '../script/script';
import type { Question } from './driver';
import { labelOf } from './settings';
import { toObject, toValue, type Value } from './values';

/** One level of the call stack. */
export interface Frame {
  /** The container and index of the tunnel that it is waiting on. The innermost frame has none. */
  readonly call?: readonly [container: string, index: number];
  readonly temps: Readonly<Record<string, Value>>;
}

/** A place to go on from, with all of ink's state that is not a variable or a count. */
export interface ResumePoint {
  /** The path of the container to run. */
  readonly target: string;
  /** The container that the flow is already inside, where that is not the one around the target. */
  readonly inside?: string;
  /** A place within the target. Going on from there is no new turn, and no visit. */
  readonly index?: number;
  readonly frames: readonly Frame[];
  /** The target is a knot or a stitch that the game enters. */
  readonly isEntry?: true;
  /** The game's answers to the turn's questions so far, and how many of its lines were shown before the last. */
  readonly answers?: readonly Value[];
  readonly linesShown?: number;
}

/** The top of the script. */
export const OPENING: ResumePoint = { target: '', frames: [{ temps: {} }] };

/** A choice on offer, or else an option of the driver's. */
export interface Offer extends ResumePoint {
  readonly label: string;
  readonly tags?: readonly string[];
  /** What the game is being asked for, if this is one of the answers. */
  readonly subject?: string;
}

function frameOf({ currentPointer, temporaryVariables }: CallStack.Element, isInnermost: boolean): Frame {
  // `$r` serves only while a choice's text is being built.
  const names = [...temporaryVariables.keys()].filter((name) => name !== '$r').sort();
  const temps = Object.fromEntries(names.map((name) => [name, toValue(temporaryVariables.get(name) ?? null)]));
  const { container, index } = currentPointer;
  return isInnermost || !container ? { temps } : { call: [pathOf(container), index], temps };
}

/** The frames that a turn began with and has not returned to, each with the temporary variables that it was loaded with. */
export type Untouched = readonly (readonly [frame: Frame, temps: ReadonlyMap<string, InkObject>])[];

/** A script that diverts out of its tunnels has ever more frames, so those that have not changed are shared. */
export function framesOf(stack: readonly CallStack.Element[], untouched: Untouched = []): Frame[] {
  return stack.map((element, index) => {
    const [frame, temps] = untouched[index] ?? [];
    // A reference can write to an outer frame.
    if (frame && temps) {
      let isSame = true;
      for (const [name, value] of temps) isSame &&= element.temporaryVariables.get(name) === value;
      if (isSame) return frame;
    }
    return frameOf(element, index === stack.length - 1);
  });
}

/** Keeps of a choice only what taking it depends on, so that two games which cannot differ have equal states. */
export function offerOf({ root }: Script, choice: Choice, untouched: Untouched): Offer {
  const { text, tags, pathStringOnChoice: target, threadAtGeneration } = choice;
  const { callstack = [], previousPointer = Pointer.Null } = threadAtGeneration ?? {};
  const frames = framesOf(callstack, untouched);
  // inkjs counts a visit to each container around the target that the object before the choice was not in.
  const around = ancestryOf(containerAt(root, target)?.parent ?? null);
  const shared = ancestryOf(previousPointer.Resolve()).find((each) => around.includes(each)) ?? root;
  return {
    label: cleanProse(text),
    ...(tags && tags.length > 0 && { tags: [...tags] }),
    target,
    ...(shared !== around[0] && { inside: pathOf(shared) }),
    frames,
  };
}

/** An offer for each answer to a question. Each plays the turn that asked it again, with that answer. */
export function offersFor({ subject, values }: Question, turn: ResumePoint, linesShown: number): Offer[] {
  const { target, inside, frames, isEntry, answers = [] } = turn;
  return values.map((value) => ({
    label: cleanText(labelOf(value)),
    subject: cleanText(subject),
    target,
    ...(inside !== undefined && { inside }),
    frames,
    ...(isEntry && { isEntry }),
    answers: [...answers, value],
    linesShown,
  }));
}

/** The tunnel that a frame is waiting on. */
export function callOf({ root }: Script, { call }: Frame): InkObject | undefined {
  return call && containerAt(root, call[0])?.content[call[1]];
}

/** The call stack that inkjs needs in order to go on from an entry. */
export function threadOf(script: Script, { target, inside, frames }: ResumePoint): CallStack.Thread {
  const thread = new CallStack.Thread();
  const outer = containerAt(script.root, inside ?? parentPath(target));
  thread.previousPointer = new Pointer(outer ?? null, -1);
  for (const { call, temps } of frames) {
    const pointer = call ? new Pointer(containerAt(script.root, call[0]) ?? null, call[1]) : Pointer.Null;
    const element = new CallStack.Element(PushPopType.Tunnel, pointer);
    for (const [name, value] of Object.entries(temps)) element.temporaryVariables.set(name, toObject(script, value));
    thread.callstack.push(element);
  }
  return thread;
}
