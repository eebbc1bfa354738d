import type { Output, View } from '@emptydesk/core';
import { timeRemaining } from '../clock';
import type { Context } from '../context';
import { art, button, h } from '../dom';
import type { Settings } from '../storage/settings';
import { tileRow } from './board';
import type { Status } from './status';
import type { Transcript } from './transcript';

const MS_PER_CHARACTER = 18;
const MS_BETWEEN_PARAGRAPHS = 300;
const FRAME_MS = 24;
const SLOWNESS: Readonly<Record<Settings['speed'], number>> = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };

/** Shows the outputs of one turn, in order and at the reader's pace. */
export class Presenter {
  readonly #context: Context;
  readonly #transcript: Transcript;
  readonly #status: Status;
  readonly #signal: AbortSignal;
  /** A passage runs up to the next time that the game waits for the player. One key or tap finishes it. */
  #isHurried = false;
  #goOn: (() => void) | undefined;

  constructor(context: Context, transcript: Transcript, status: Status, signal: AbortSignal) {
    this.#context = context;
    this.#transcript = transcript;
    this.#status = status;
    this.#signal = signal;
  }

  /** Finishes the passage. With `mayGoOn`, it also ends a wait for the reader. */
  hurry(mayGoOn: boolean): void {
    if (!this.#goOn) this.#isHurried = true;
    else if (mayGoOn) this.#goOn();
  }

  /** `after` is the view at the end of the turn. It rejects if the signal aborts. */
  async present(output: Output, after: View): Promise<void> {
    const transcript = this.#transcript;
    switch (output.type) {
      case 'title':
        return this.#line(
          h(
            'div',
            { class: 'banner' },
            output.art.length > 0 ? art(output.art) : h('p', { class: 'words' }, output.text),
          ),
          output.text,
        );
      case 'heading':
        return this.#line(h('p', { class: 'heading' }, output.text), output.text, 'h2');
      case 'say':
        return this.#say(output);
      case 'stat':
        this.#status.setStat(output.stat, output.value);
        return this.#chip(output.text);
      case 'journal':
        this.#status.addEntry(output.id, after.journal);
        return this.#chip(output.text);
      case 'setting':
        this.#context.changeSettings({ speed: output.value ? 'instant' : 'normal' });
        return this.#chip(output.text);
      case 'flash':
        return this.#flash(output.text, output.seconds);
      case 'tiles':
        // While the board is up, the guess is on it.
        if (after.prompt?.kind === 'text' && after.prompt.board) return void transcript.speak(output.text);
        return this.#line(tileRow(output), output.text);
      case 'pause':
        return output.ms === undefined ? this.#waitForReader('Go on') : this.#delay(output.ms);
      case 'clear':
        return transcript.clear();
      case 'rejected':
        return this.#line(h('p', { class: 'error' }, output.text), output.text);
      case 'ending':
        return this.#line(h('p', { class: 'ending' }, output.text), output.text, 'h2');
      default:
        return output.text ? this.#line(h('p', {}, output.text), output.text) : undefined;
    }
  }

  get #slowness(): number {
    return this.#isHurried ? 0 : SLOWNESS[this.#context.settings().speed];
  }

  #line(line: HTMLElement, text: string, tag?: 'h2'): void {
    this.#transcript.show(line);
    this.#transcript.speak(text, tag);
  }

  #chip(text: string): void {
    this.#line(h('span', { class: 'chip' }, text), text);
  }

  async #delay(ms: number, onShare?: (share: number) => void): Promise<void> {
    const total = ms * this.#slowness;
    if (total <= 0) return;
    const tick = (left: number): boolean => {
      onShare?.(1 - left / total);
      return this.#slowness === 0;
    };
    await this.#context.clock.wait(total, this.#signal, tick, FRAME_MS);
  }

  async #say({ tone, text, plain, speaker, pace = 1 }: Extract<Output, { type: 'say' }>): Promise<void> {
    const transcript = this.#transcript;
    const prefix = speaker === undefined ? '' : `${speaker}: `;
    const words = this.#context.settings().distortion === 'off' ? plain : text.slice(prefix.length);
    const typed = document.createTextNode('');
    // The rest of the paragraph holds its place unseen, so that no word jumps to the next line as it is typed.
    const rest = h('span', { class: 'untyped' }, words);
    const line = h('p', { class: tone }, prefix && h('b', { dir: 'auto' }, prefix), typed, rest);
    const isFollowing = this.#slowness * pace > 0 && transcript.isAtEnd;
    this.#line(line, prefix + plain);
    if (isFollowing) {
      transcript.readUpTo(line);
      transcript.scrollOn();
    }
    const characters = Array.from(new Intl.Segmenter().segment(words), ({ segment }) => segment);
    await this.#delay(characters.length * MS_PER_CHARACTER * pace, (share) => {
      typed.data = characters.slice(0, Math.floor(share * characters.length)).join('');
      rest.textContent = words.slice(typed.length);
    });
    typed.data = words;
    rest.remove();
    await this.#delay(MS_BETWEEN_PARAGRAPHS * pace);
  }

  async #waitForReader(label: string): Promise<void> {
    const transcript = this.#transcript;
    const next = button(
      { class: 'plain go-on' },
      (event) => {
        event.stopPropagation();
        this.#goOn?.();
      },
      label,
    );
    transcript.foot.append(next);
    transcript.scrollOn();
    await new Promise<void>((resolve, reject) => {
      this.#goOn = resolve;
      this.#signal.addEventListener('abort', () => reject(this.#signal.reason));
    });
    this.#goOn = undefined;
    this.#isHurried = false;
    if (next.matches(':focus')) transcript.element.focus({ preventScroll: true });
    next.remove();
    transcript.readUpTo();
    transcript.scrollOn();
  }

  async #flash(text: string, seconds: number): Promise<void> {
    const { clock, settings } = this.#context;
    const transcript = this.#transcript;
    const timer = h('p', { class: 'timer', role: 'timer' });
    const card = h('div', { class: 'flash' }, h('p', { 'aria-hidden': 'true' }, text), timer);
    const heard = transcript.speak(text);
    transcript.foot.append(card);
    transcript.readUpTo();
    let isCounted = false;
    try {
      const tick = (left: number): boolean => {
        isCounted = settings().timers === 'on';
        timer.textContent = isCounted ? timeRemaining(left) : '';
        transcript.scrollOn();
        return !isCounted;
      };
      await clock.wait(seconds * 1000, this.#signal, tick);
      if (!isCounted) await this.#waitForReader('I have it');
    } finally {
      card.remove();
      heard.remove();
    }
  }
}
