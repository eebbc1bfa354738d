import type { Action } from '../engine/contract';
import type { Cue, FrontEnd } from './front-end';
import { createInputRule, type Gesture, isDigit, type Moment } from './input-rule';
import { createMenuKeys } from './menu-keys';
import type { Pacer } from './pacer';

interface Game {
  readonly pacer: Pacer;
  /** Nothing while no game is open. */
  readonly moment: () => Moment | undefined;
  readonly send: (action: Action) => void;
}

/** With no box open, a letter starts a typed answer, and a slash a command. */
const OPENS_BOX = /^[/\p{L}]$/u;

/** Carries out the input rule: hurries the text, keeps what is typed ahead, and picks options by their numbers. */
export function createInput({ timer, render }: FrontEnd, { pacer, moment, send }: Game) {
  const rule = createInputRule(timer.now);
  const menuKeys = createMenuKeys(timer, send);

  /** Gives whether the front end may act on a gesture: type it, send the draft, or click what it landed on. */
  function press(gesture: Gesture): boolean {
    const before = moment();
    const isAside = 'x' in gesture && gesture.isAside;
    const intent = rule.read(before || 'key' in gesture ? gesture : { ...gesture, isAside: true }, before ?? NO_GAME);
    if (!before || isAside) return intent === 'answer';
    const wakes = {
      pace: intent !== 'nothing',
      reader: intent === 'answer' || intent === 'text',
      flash: intent === 'answer',
      answer: false,
    };
    if (wakes[before.waitingFor]) pacer.wake(true);
    if (intent !== 'answer' || 'x' in gesture) return intent === 'answer';
    const { key, isShortcut } = gesture;
    if (pacer.waitingFor() !== 'answer') {
      rule.typeEarly(key);
      return false;
    }
    const keys = rule.takeTypeAhead();
    if (isShortcut && before.prompt.kind === 'choice' && !OPENS_BOX.test([...keys][0] ?? key)) {
      if (keys !== '' || isDigit(key)) menuKeys.press(keys + (isDigit(key) ? key : ''), before.prompt);
      if (key === 'Enter') menuKeys.press('', before.prompt);
      return false;
    }
    if (keys !== '') render({ type: 'typed', text: '', keys });
    return true;
  }

  /** Tells the rule of a cue. `isByPlayer` is false for one that the clock brought about. */
  function observe({ type }: Cue, isByPlayer: boolean): void {
    if (type === 'dismiss' || type === 'game' || type === 'quit') menuKeys.forget();
    if ((type === 'prompt' || type === 'flash') && !isByPlayer) rule.noteAppearance();
  }

  return { press, observe, noteTimeout: rule.noteTimeout, stop: menuKeys.forget };
}

/** Outside a game, the rule only has to catch a double tap or a held key. */
const NO_GAME: Moment = {
  waitingFor: 'answer',
  prompt: { id: '', label: '', kind: 'choice', options: [] },
  flash: 'none',
};
