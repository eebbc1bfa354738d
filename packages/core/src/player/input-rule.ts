import type { Prompt } from '../engine/contract';
import { startsChoice } from '../engine/read-choice';
import { plainDigits } from '../engine/read-number';
import type { Wait } from './pacer';

interface AnyGesture {
  /** It is a held key, or the rest of a double click. */
  readonly isRepeat?: boolean;
  /** The front end scrolls with it, to text that is not on screen yet. */
  readonly isScroll?: boolean;
}

/** A key, named as `KeyboardEvent.key` names it. */
export interface Key extends AnyGesture {
  readonly key: string;
  /** What has been typed so far. */
  readonly draft?: string;
  /** No box is open, so a number picks its option without Enter. */
  readonly isShortcut?: boolean;
}

interface Tap extends AnyGesture {
  readonly x: number;
  readonly y: number;
  readonly isTouch?: boolean;
  /** It is on a control outside the story. */
  readonly isAside?: boolean;
}

export type Gesture = Key | Tap;

/** What a gesture is meant for. A `repeat` may hurry the text, but does not go on from a pause. */
export type Intent = 'answer' | 'text' | 'repeat' | 'nothing';

/** What the player has in front of them. */
export interface Moment {
  readonly waitingFor: Wait['kind'];
  /** The question that is being asked, or that this turn will ask. */
  readonly prompt: Prompt;
  /** Text that must be read before the question can be answered, and is then taken away. */
  readonly flash: 'ahead' | 'showing' | 'none';
  /** The game waits for the reader, and will then start a flash's clock. */
  readonly startsClock?: boolean;
}

/** A gesture made again within this time of hurrying the text is more hurrying. A slow, steady beat gets longer. */
const REST_MS = 900;
const LONGEST_REST_MS = 2000;
/** Nobody sees a thing and aims at it in less time than this. It is also the length of a double tap. */
const REACTION_MS = 350;
/** A finger that means to tap one spot lands within this many pixels of it. */
const SAME_SPOT = 44;

const isTypable = (key: string): boolean => /^[^\s\p{C}]$/u.test(key);
export const isDigit = (key: string): boolean => /^\d$/.test(plainDigits(key));
const isNumeric = (key: string): boolean => /^[\d+\-.,]$/.test(plainDigits(key));
const isNear = (first: Tap, second: Gesture | undefined): boolean =>
  second !== undefined && 'x' in second && Math.hypot(first.x - second.x, first.y - second.y) <= SAME_SPOT;

/** Whether a key could be the start of a typed answer. */
function startsAnswer(key: string, prompt: Prompt): boolean {
  if (prompt.kind === 'text') return true;
  return prompt.kind === 'number' ? isNumeric(key) : startsChoice(key, prompt.options);
}

/** Whether a key belongs to the same word or number as an earlier one. At a menu, each digit stands alone. */
function isSameWord(earlier: string, key: string, { kind }: Prompt): boolean {
  if (earlier === key || !isTypable(earlier)) return earlier === key;
  if (kind === 'number') return isNumeric(earlier) === isNumeric(key);
  return kind === 'text' ? !isDigit(earlier) || isDigit(key) : !isDigit(earlier) && !isDigit(key);
}

/**
 * The one rule for what counts as an answer. Space, Enter and taps hurry the text, and so does more of the same until
 * the player rests. What can begin the answer is typed ahead for it. A word goes wherever its first key went.
 */
export function createInputRule(now: () => number) {
  let last: { readonly gesture: Gesture; readonly at: number } | undefined;
  /** The latest gestures that were for the text. The player has rested at `restsAt`, and they are then forgotten. */
  let hurrying: Gesture[] = [];
  let restsAt = 0;
  /** Keys that were typed for a question that has not been asked yet. */
  let typeAhead = '';
  /** When a question or a flash last came up without the player's doing, and when a question's time last ran out. */
  let appearedAt = Number.NEGATIVE_INFINITY;
  let timedOutAt = Number.NEGATIVE_INFINITY;

  const isWithin = (ms: number, since = Number.NEGATIVE_INFINITY): boolean => now() - since < ms;
  const lastKey = (): Key | undefined =>
    last && isWithin(REST_MS, last.at) && 'key' in last.gesture ? last.gesture : undefined;

  function intentOfTap(tap: Tap, { waitingFor }: Moment): Intent {
    const isQuickTouch = tap.isTouch && isWithin(REACTION_MS, last?.at);
    if (tap.isRepeat || (isQuickTouch && isNear(tap, last?.gesture))) return 'nothing';
    if (tap.isAside) return 'answer';
    if (isWithin(REST_MS, timedOutAt)) return 'nothing';
    // Two thumbs land far apart.
    const isHurrying = hurrying.some((each) => isNear(tap, each) || (isQuickTouch && 'x' in each));
    return waitingFor !== 'answer' || isHurrying || isWithin(REACTION_MS, appearedAt) ? 'text' : 'answer';
  }

  /** An early number at a menu may only be hurrying. It is an answer once Enter, or the rest of its key, follows. */
  function continuesTypeAhead(key: string, prompt: Prompt): boolean {
    if (typeAhead === '') return false;
    if (prompt.kind !== 'choice' || !isDigit(typeAhead)) return true;
    const number = plainDigits(key === 'Enter' ? typeAhead : typeAhead + key);
    return key !== typeAhead && prompt.options.some((option) => option.key === number);
  }

  function intentOfTyping(key: string, { waitingFor, prompt, flash }: Moment): Intent {
    if (hurrying.some((each) => 'key' in each && isSameWord(each.key, key, prompt))) return 'text';
    if (key === '/') return 'answer';
    if (flash === 'ahead' || (flash === 'showing' && isWithin(REACTION_MS, appearedAt))) return 'text';
    // The number that has just picked an option, pressed again, is not the start of a name.
    if (prompt.kind === 'text' && isDigit(key) && key === lastKey()?.key && lastKey()?.isShortcut) return 'text';
    return waitingFor === 'answer' || startsAnswer(key, prompt) ? 'answer' : 'text';
  }

  function intentOfKey({ key, draft, isRepeat }: Key, moment: Moment): Intent {
    const isAsking = moment.waitingFor === 'answer';
    if (isWithin(REST_MS, timedOutAt)) return 'nothing';
    const endsStrayWord = hurrying.some((each) => 'key' in each && isTypable(each.key));
    if (draft?.trim() && key === 'Enter' && isAsking && !isRepeat && !endsStrayWord) return 'answer';
    if (draft?.trim() && key !== 'Enter' && (isAsking || isTypable(key))) return 'answer';
    if (isRepeat) return 'repeat';
    if (continuesTypeAhead(key, moment.prompt)) return 'answer';
    if (isTypable(key)) return intentOfTyping(key, moment);
    if (!isAsking) return 'text';
    const isHurrying = hurrying.length > 0;
    if (key === 'Enter')
      return isHurrying || lastKey()?.key === key || isWithin(REST_MS, appearedAt) ? 'text' : 'answer';
    return key === ' ' && (isHurrying || draft !== undefined) ? 'text' : 'answer';
  }

  function intentOf(gesture: Gesture, moment: Moment): Intent {
    if (gesture.isScroll) return 'nothing';
    const intent = 'key' in gesture ? intentOfKey(gesture, moment) : intentOfTap(gesture, moment);
    // Going on from this pause starts a clock, so more of the same hurrying does not do it.
    const isSame = (each: Gesture): boolean =>
      'x' in gesture ? isNear(gesture, each) : 'key' in each && isSameWord(each.key, gesture.key, moment.prompt);
    return intent === 'text' && moment.startsClock && hurrying.some(isSame) ? 'repeat' : intent;
  }

  /** Decides what a gesture is for, and remembers it for those that follow. */
  function read(gesture: Gesture, moment: Moment): Intent {
    const isRested = now() >= restsAt;
    if (isRested) [hurrying, typeAhead] = [[], ''];
    const intent = intentOf(gesture, moment);
    const beat = isRested || !last ? 0 : now() - last.at;
    restsAt = now() + Math.min(LONGEST_REST_MS, Math.max(REST_MS, beat * 1.5));
    last = { gesture, at: now() };
    if (intent === 'answer') hurrying = [];
    else if (intent !== 'repeat' || moment.waitingFor !== 'answer') hurrying = [...hurrying.slice(-3), gesture];
    if (intent !== 'answer') typeAhead = mayBeEarlyNumber(gesture, intent, moment) ? gesture.key : '';
    return intent;
  }

  function mayBeEarlyNumber(gesture: Gesture, intent: Intent, { waitingFor, prompt, flash }: Moment): gesture is Key {
    if (intent !== 'text' || waitingFor === 'answer' || prompt.kind !== 'choice' || flash === 'ahead') return false;
    return 'key' in gesture && isDigit(gesture.key);
  }

  /** Keeps a key for the question that is still to come. Enter ends the word, which then has nowhere to go. */
  function typeEarly(key: string): void {
    typeAhead = isTypable(key) || key === ' ' ? typeAhead + key : '';
  }

  function takeTypeAhead(): string {
    const keys = typeAhead;
    typeAhead = '';
    return keys;
  }

  return {
    read,
    typeEarly,
    takeTypeAhead,
    noteAppearance(): void {
      appearedAt = now();
    },
    noteTimeout(): void {
      timedOutAt = now();
    },
  };
}
