import type { Action, Prompt } from '@emptydesk/core';
import { button, h, hasFocus } from '../dom';
import { boardFor } from './board';
import type { Transcript } from './transcript';

/** An Enter or a double click this soon after hurrying the text is a second try at hurrying, and not an answer. */
const HURRY_ECHO_MS = 350;
/** What Safari reports for the Enter that confirms an IME composition. */
const IME_KEY_CODE = 229;

/** Puts a prompt on the screen and turns what the player does into an action. */
export class Asker {
  readonly #input = h('input', {
    id: 'answer',
    type: 'text',
    dir: 'auto',
    autocomplete: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
    enterkeyhint: 'send',
  });
  readonly #label = h('label', { for: 'answer' });
  /** One form serves every typed answer, so that a phone's keyboard stays up from one to the next. */
  readonly form = h(
    'form',
    { class: 'dock', hidden: '' },
    this.#label,
    this.#input,
    h('button', { class: 'primary' }, 'Enter'),
  );
  readonly #transcript: Transcript;
  readonly #send: (action: Action, echo: string) => void;
  #prompt: Prompt | undefined;
  hurriedAt = Number.NEGATIVE_INFINITY;

  constructor(transcript: Transcript, send: (action: Action, echo: string) => void) {
    this.#transcript = transcript;
    this.#send = send;
    this.#input.onkeydown = (event) => {
      if (event.key === 'Enter' && (event.isComposing || event.keyCode === IME_KEY_CODE || event.repeat))
        event.preventDefault();
    };
    this.form.onsubmit = (event) => {
      event.preventDefault();
      const text = this.#input.value;
      if (!this.#prompt || (text === '' && this.wasJustHurried)) return;
      this.#input.value = '';
      this.#input.focus({ preventScroll: true });
      // A guess shows on the board, and needs no echo.
      send({ type: 'input', text }, 'board' in this.#prompt ? '' : text);
    };
  }

  get wasJustHurried(): boolean {
    return performance.now() - this.hurriedAt < HURRY_ECHO_MS;
  }

  focus(): void {
    (this.form.hidden ? this.#transcript.element : this.#input).focus({ preventScroll: true });
  }

  /** Takes the question away. With `isTypingNext`, the input stays, and keeps the focus, though it takes no answer. */
  withdraw(isTypingNext: boolean): void {
    const { foot, element } = this.#transcript;
    if (hasFocus(foot) || (!isTypingNext && hasFocus(this.form))) element.focus({ preventScroll: true });
    foot.replaceChildren();
    this.#prompt = undefined;
    this.#input.oninput = null;
    this.form.hidden ||= !isTypingNext;
    this.form.classList.add('waiting');
  }

  /** `timer` stands with the question. */
  ask(prompt: Prompt, text: string, timer: HTMLElement | undefined): void {
    const { foot, element } = this.#transcript;
    this.withdraw(prompt.kind !== 'choice');
    this.#prompt = prompt;
    if (timer) foot.append(timer);
    if (prompt.kind === 'choice') {
      this.#transcript.speak(text);
      foot.append(this.#menu(prompt));
      return;
    }
    const board = prompt.kind === 'text' ? prompt.board : undefined;
    const isUnsigned = prompt.kind === 'number' && (prompt.min ?? -1) >= 0;
    const entry = prompt.kind === 'text' ? prompt.entry : undefined;
    // A label that changes under the focus is not read out, so it is spoken.
    if (hasFocus(this.form) || !hasFocus(element)) this.#transcript.speak(text);
    this.#label.textContent = prompt.label;
    this.#input.value = '';
    this.#input.inputMode = board ? 'none' : isUnsigned ? 'decimal' : 'text';
    this.#input.setAttribute('autocapitalize', entry === 'name' ? 'words' : 'off');
    this.form.classList.remove('waiting');
    this.form.hidden = false;
    if (board) foot.append(boardFor(board, this.#input));
    if (hasFocus(element)) this.focus();
  }

  #menu({ id: prompt, label, options }: Extract<Prompt, { kind: 'choice' }>): HTMLElement {
    const buttons = options.map(({ key, id, label }) => {
      const choose = ({ detail }: MouseEvent): void => {
        if (detail < 2 || !this.wasJustHurried) this.#send({ type: 'choose', id, prompt }, label);
      };
      return button({ class: 'option', 'data-key': key }, choose, h('kbd', {}, key), ' ', h('span', {}, label));
    });
    return h(
      'div',
      { class: 'menu', role: 'group', 'aria-labelledby': 'question' },
      h('p', { id: 'question' }, label),
      ...buttons,
    );
  }

  /** A number key picks an option, and a letter goes to the input wherever the focus is. */
  onKey(event: KeyboardEvent): void {
    if (this.#prompt?.kind === 'choice') {
      const option = this.#prompt.options.find(({ key }) => key === event.key);
      if (!option || event.repeat) return;
      event.preventDefault();
      this.#send({ type: 'choose', id: option.id, prompt: this.#prompt.id }, option.label);
    } else if (this.#prompt && /^\S$/u.test(event.key)) this.focus();
  }
}
