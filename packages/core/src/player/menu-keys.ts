import type { Action, Prompt } from '../engine/contract';
import { menuLines } from '../engine/read-choice';
import { plainDigits } from '../engine/read-number';
import type { Timer } from './front-end';

/** How long a `1` waits to become `12`. */
const SECOND_DIGIT_MS = 1000;

/** The number keys of a menu of buttons. One that could begin a longer number waits for the rest, or for Enter. */
export function createMenuKeys(timer: Timer, send: (action: Action) => void) {
  let digits = '';
  let callOff = (): void => {};

  function forget(): void {
    callOff();
    digits = '';
  }

  /** Takes some digits or, given none, picks the option of those so far. */
  function press(typed: string, prompt: Prompt): void {
    const number = digits + plainDigits(typed);
    const lines = menuLines(prompt);
    const id = lines.find(({ key }) => key === number)?.id;
    forget();
    if (typed !== '' && lines.some(({ key }) => key !== number && key?.startsWith(number))) {
      digits = number;
      callOff = timer.after(SECOND_DIGIT_MS, () => press('', prompt));
    } else if (id !== undefined) send({ type: 'choose', id, prompt: prompt.id });
  }

  return { press, forget };
}
