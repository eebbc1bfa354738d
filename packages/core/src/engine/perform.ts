import { quote } from './clean-text';
import type { Output } from './contract';
import { lastEntrance, recordingReads, remember } from './entrances';
import { StoryError } from './errors';
import { findScene } from './index-story';
import { type GameState, type Run, visible } from './run';
import { isLeaving, isList, stepOf, walk } from './script';
import type { Script, Step, Values } from './story';
import { announceJournal, changeVariables, setVariables } from './variables';

export const MAX_JUMPS_IN_A_TURN = 200;
export const MAX_CALLERS = 8;
export const MAX_NESTED_REACTIONS = 500;
/** Stands on each side of another voice in a distorted thought. It is a control, so nothing typed can hold it. */
export const INTRUSION_MARK = '\x01';

export const endlessReactions = (): StoryError =>
  new StoryError('malformed', '"onChange" keeps changing variables, so it calls itself for ever.');
export const endlessJumps = (): StoryError =>
  new StoryError('malformed', 'scenes go to one another in a circle and ask nothing.');
/** For the `default` of a switch over steps, so that a new kind fails to compile until each switch handles it. */
export const notAStep = (step: never): StoryError =>
  new StoryError('malformed', `${quote(step)} is not a step. Use narrate(), change(), goTo() and the like.`);

type Mutable<T> = { -readonly [Field in keyof T]: T[Field] };

/** Plays a script into the run. Returns false if it stopped early, by leaving the scene or by refusing. */
export function perform(run: Run, script: Script): boolean {
  if (typeof script === 'function') return perform(run, script(visible(run), run.seed));
  if (isList(script)) {
    for (const part of script) if (!perform(run, part)) return false;
    return true;
  }
  return script ? performStep(run, stepOf(script)) : true;
}

function performStep(run: Run, step: Step): boolean {
  const before = run.variables;
  switch (step.do) {
    case 'say':
      run.output.push(sayOutput(run, step));
      return true;
    case 'show':
      // Pauses, cleared screens and settings have no text, and no place in a reminder of where the player is.
      if (run.looking && step.output.text === '') return true;
      if (step.output.type !== 'setting') run.output.push(step.output);
      else run.output.push({ ...step.output, text: run.story.words.instantText(step.output.value) });
      return true;
    case 'change':
      if (run.looking) return true;
      changeVariables(run, step.amounts);
      return react(run, before);
    case 'set':
      if (run.looking) return true;
      setVariables(run, step.values);
      return react(run, before);
    case 'go':
      if (run.looking) return true;
      goToScene(run, step.scene, step.enter);
      return false;
    case 'visit':
    case 'back': {
      if (run.looking) return true;
      const [callers, scene, enter] = followCall(step, run.scene.id, run.callers);
      run.callers = callers;
      goToScene(run, scene, enter);
      return false;
    }
    case 'vary': {
      const last = run.counts?.[step.counter] ?? 0;
      const count = run.looking ? last : nextCount(step, last);
      if (count !== last) run.counts = { ...run.counts, [step.counter]: count };
      return perform(run, step.at(Math.max(0, count - 1), run.seed));
    }
    case 'keep':
      run.puzzle = step.puzzle;
      return true;
    case 'refuse':
      run.refusal = step.refusal;
      return false;
    case 'fail':
      throw new StoryError('malformed', step.mistake);
    default:
      throw notAStep(step);
  }
}

/** The callers that a `visit` or a `comeBack` leaves, the scene that it goes to, and whether it enters that. */
export function followCall(
  step: Extract<Step, { do: 'visit' | 'back' }>,
  from: string,
  callers: NonNullable<GameState['callers']> = [],
): [callers: typeof callers, scene: string, enter: boolean] {
  if (step.do === 'back') {
    const last = callers.at(-1);
    if (!last) throw new StoryError('malformed', 'comeBack() needs a visit() first.');
    return [callers.slice(0, -1), ...last];
  }
  const back = step.next ?? from;
  // A visit that left by `goTo` never comes back, and must not pile up.
  const stale = callers.findIndex(([id]) => id === back);
  const earlier = callers.slice(0, stale < 0 ? undefined : stale).slice(1 - MAX_CALLERS);
  return [[...earlier, [back, step.next !== undefined]], step.scene, true];
}

export function nextCount({ size, wraps }: Extract<Step, { do: 'vary' }>, count: number): number {
  return wraps ? (count % size) + 1 : Math.min(count + 1, size);
}

function sayOutput(run: Run, step: Extract<Step, { do: 'say' }>): Output {
  const { tone, text: plain, speaker, pace, spans, isMessage } = step;
  const { distort } = run.story.source;
  const text = tone === 'thought' && distort ? distort(plain, visible(run), run.seed) : plain;
  const line: Mutable<Extract<Output, { type: 'say' }>> = { type: 'say', text, tone, plain };
  if (text !== plain && String(text).includes(INTRUSION_MARK)) {
    const parts = text.split(INTRUSION_MARK);
    line.text = parts.join('');
    line.distortedSpans = parts.flatMap((text, at) => (text ? { text, ...(at % 2 > 0 && { intrusion: true }) } : []));
  }
  if (speaker !== undefined) [line.text, line.speaker] = [`${speaker}: ${line.text}`, speaker];
  if (pace !== undefined) line.pace = pace;
  if (spans) line.spans = spans;
  if (isMessage) line.isMessage = true;
  return line;
}

function react(run: Run, before: Values): boolean {
  announceJournal(run, before);
  const { onChange } = run.story.source;
  if (!onChange || holdNow(run, before)) return true;
  if (++run.reactions > MAX_NESTED_REACTIONS) throw endlessReactions();
  const isStaying = perform(run, onChange(visible(run, before), visible(run)));
  run.reactions--;
  return isStaying;
}

function holdNow({ variables }: Run, values: Values): boolean {
  for (const id in values) if (values[id] !== variables[id]) return false;
  return true;
}

/** Plays the scene's `enter`, and keeps what `look` needs in order to repeat it. */
function makeEntrance(run: Run): boolean {
  const { id, script } = run.scene;
  const entrance: [string, ...Values[]] = [id];
  const see = (): Values => {
    const read = {};
    entrance.push(read);
    return recordingReads(visible(run), read);
  };
  remember(run, entrance);
  const isStaying = walk(script.enter, run.seed, see, (step) => {
    if (performStep(run, step)) return true;
    // If `onChange` has cut it short, a repeat would not know where to stop.
    if (!isLeaving(step)) run.entered = run.entered?.filter((each) => each !== entrance);
    return false;
  });
  // Nothing follows an ending, so it needs no record unless it has changed what it read.
  const [, ...reads] = entrance;
  if (isStaying && script.ending && reads.every((read) => holdNow(run, read))) run.entered = undefined;
  return isStaying;
}

/** Moves to a scene, plays its opening if `enter`, and deals its puzzle. */
export function goToScene(run: Run, id: string, enter: boolean): void {
  if (++run.jumps > MAX_JUMPS_IN_A_TURN) throw endlessJumps();
  const scene = findScene(run.story, id);
  const isMoving = scene !== run.scene;
  run.scene = scene;
  run.puzzle = null;
  run.story.instrumentation?.onScene?.(id);
  if (!enter && isMoving && scene.repeatsEnter) remember(run, lastEntrance(run));
  if (enter && !(scene.repeatsEnter ? makeEntrance(run) : perform(run, scene.script.enter))) return;
  if (scene.puzzle) {
    run.puzzle = scene.puzzle.deal(visible(run), run.seed);
    perform(run, scene.puzzle.show(run.puzzle, run.story.words));
  }
}
