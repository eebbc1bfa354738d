import type { Output, Prompt, View } from '../engine/contract';
import type { Messages } from '../messages/catalogue';
import { note } from './describe';
import type { FrontEnd } from './front-end';
import type { Pacer, Steps } from './pacer';
import type { Settings } from './settings';

/** About 550 words a minute: quick enough to stay ahead of a reader. */
const MS_PER_CHARACTER = 18;
const MS_BETWEEN_PARAGRAPHS = 300;
const FRAME_MS = 24;
/** A flash that the player ended sooner than this has not been read. */
const LEAST_READING_MS = 1000;

/** The time left on a clock. */
export interface Allowance {
  leftMs: number;
}

/** Turns outputs into cues at the reader's pace. */
export function createPresenter(
  { render, mode = 'live', hasButtons = false }: FrontEnd,
  { pacer, settings, words }: { pacer: Pacer; settings: () => Settings; words: () => Messages },
) {
  /** A passage runs up to the next time that the game waits for the player. One gesture finishes it. */
  let isHurried = false;

  const isLive = (): boolean => mode === 'live' && !settings().plain;
  const isAnimated = (): boolean => isLive() && !settings().fast;
  const isTimed = (): boolean => mode !== 'batch' && settings().timers && !settings().plain;
  /** Running out of time may be the only way on, so a player who has no clock is offered that. */
  const offersTimeout = (): boolean => mode !== 'batch' && !isTimed();
  const isPaced = (ms: number): boolean => ms > 0 && isAnimated() && !isHurried;

  /** Waits for this long at the usual speed, telling `onShare` how much of it has gone. */
  function* delay(ms: number, onShare?: (share: number) => void): Steps {
    const [since, total] = [pacer.now(), ms / settings().speed];
    for (let gone = 0; gone < total && isPaced(ms); gone = pacer.now() - since) {
      onShare?.(gone / total);
      isHurried = yield { kind: 'pace', ms: Math.min(total - gone, onShare ? FRAME_MS : total) };
    }
  }

  function* waitForReader(label: string, isOver = (): boolean => false): Steps<boolean> {
    if (mode === 'batch') return true;
    render({ type: 'wait', text: '', label });
    while (!(yield { kind: 'reader' })) if (isOver()) return false;
    isHurried = false;
    return true;
  }

  /** Counts down for as long as timers are on. Gives whether the time ran out or the player ended it. */
  function* countDown(kind: 'flash' | 'answer', time: Allowance): Steps<boolean> {
    while (isTimed() && time.leftMs > 0) {
      render({ type: 'countdown', text: '', label: words().timeRemaining(Math.ceil(time.leftMs / 1000)) });
      const since = pacer.now();
      try {
        isHurried = yield { kind, ms: time.leftMs % 1000 || 1000 };
      } finally {
        time.leftMs -= pacer.now() - since;
      }
      if (isHurried) return true;
    }
    const offer = hasButtons && kind === 'answer' && offersTimeout() && { offer: words().runOutClock };
    render({ type: 'countdown', text: '', label: '', ...offer });
    return isTimed();
  }

  function* flash(output: Extract<Output, { type: 'flash' }>): Steps {
    const time = { leftMs: output.seconds * 1000 };
    const canCount = (): boolean => isLive() && isTimed();
    const since = pacer.now();
    for (let isOver = false; !isOver; render({ type: 'dismiss', text: '' })) {
      render(output);
      const label = isLive() ? words().haveIt(hasButtons) : words().goOn(hasButtons);
      isOver = yield* canCount() ? countDown('flash', time) : waitForReader(label, canCount);
    }
    // With no clock, any key ends a flash, and so does one too many of those that hurried the text before it.
    const isUnread = isLive() && !canCount() && pacer.now() - since < LEAST_READING_MS;
    // It is then left with its question: as it was among buttons, and otherwise as a line.
    if (isUnread) interject(hasButtons ? output : note(output.text, 'narration'));
  }

  /** Shows a paragraph whole, or ready to be typed out. Gives the time that typing it takes, at the usual speed. */
  function startSaying(output: Extract<Output, { type: 'say' }>, pace: number): number {
    const prefix = output.speaker === undefined ? '' : `${output.speaker}: `;
    const distorted = output.text.slice(prefix.length);
    const isDistorted = settings().distortion && !settings().plain && distorted !== output.plain;
    const parts = output.markup ?? (isDistorted ? output.distortedSpans : output.spans);
    const body = output.markup?.map(({ text }) => text).join('') ?? (isDistorted ? distorted : output.plain);
    const ms = body.length * MS_PER_CHARACTER * pace;
    render({
      ...output,
      text: prefix + body,
      prefix,
      parts: parts ?? [{ text: body }],
      distorted,
      isTyped: isPaced(ms),
    });
    return ms;
  }

  function* say(output: Extract<Output, { type: 'say' }>): Steps {
    const { pace = 1 } = output;
    const ms = startSaying(output, pace);
    if (!isPaced(ms)) return;
    try {
      yield* delay(ms, (share) => render({ type: 'reveal', text: '', share }));
    } finally {
      render({ type: 'reveal', text: '', share: 1 });
    }
    yield* delay(MS_BETWEEN_PARAGRAPHS * pace);
  }

  /** Shows an output at once, without disturbing the turn that is being shown. */
  function interject(output: Output): void {
    if (output.type === 'say') startSaying(output, 0);
    else if (output.type === 'picture')
      render({ ...output, text: words().picture(output.text), description: output.text });
    else if (output.type === 'sound')
      render({ ...output, text: words().sound(output.text), isHeard: settings().sound });
    else if (output.type !== 'prompt' && output.type !== 'pause') render(output);
  }

  /** Shows one output of a turn. Its prompt is left to `ask`. */
  function* present(output: Output): Steps {
    if (output.type === 'say' && output.markup?.length === 0) return;
    if (output.type === 'say') yield* say(output);
    else if (output.type === 'flash') yield* flash(output);
    else if (output.type !== 'pause') interject(output);
    else if (output.ms !== undefined) yield* delay(output.ms);
    else if (yield* waitForReader(words().goOn(hasButtons))) render({ type: 'dismiss', text: '' });
  }

  /** Asks a prompt. This ends only if its time runs out. */
  function* ask(prompt: Prompt, text: string, status: string, time: Allowance): Steps {
    const needsNote = (): boolean => prompt.seconds !== undefined && !hasButtons && offersTimeout();
    const hasNote = needsNote();
    if (hasNote) interject(note(words().noClock));
    render({ type: 'prompt', text, prompt, status });
    while (prompt.seconds === undefined || !(yield* countDown('answer', time))) {
      if (!hasNote && needsNote()) {
        // Timers have just been turned off. The note goes above the prompt, so that is asked again.
        render({ type: 'dismiss', text: '' });
        return yield* ask(prompt, text, status, time);
      }
      yield { kind: 'answer' };
    }
  }

  /** Shows the stats and the journal. `opening` has the stats that the story starts with. */
  function showStatus({ stats, journal }: Pick<View, 'stats' | 'journal'>, opening: View['stats']): void {
    const falls = stats.map(({ value, max }, index) => {
      const start = opening[index]?.value ?? 0;
      return max === undefined || start <= 0 ? 0 : 1 - value / start;
    });
    render({ type: 'status', text: '', stats, journal, fall: Math.min(1, Math.max(0, ...falls)) });
  }

  function startPassage(isInstant: boolean): void {
    isHurried = isInstant;
  }

  return { isAnimated, isTimed, startPassage, present, interject, ask, showStatus };
}
