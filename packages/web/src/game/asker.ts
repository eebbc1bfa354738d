import type { Prompt } from '@emptydesk/core';
import type { Controls, Cue } from '@emptydesk/core/player';
import { button, h, hasFocus } from '../dom';
import { boardFor } from './board';
import { createCountdown } from './countdown';
import { createDock } from './dock';
import { createMenu } from './menu';
import type { Reader } from './reader';
import type { Transcript } from './transcript';

/** Keys that move around the page, and so neither hurry the text nor answer. */
const NAVIGATION = /^(Tab|Shift|Control|Alt|Meta|CapsLock|Escape|Home|End|Page|Arrow|F\d)/;
/** What a browser reports for a key that an IME has taken, such as the Enter that confirms a composition. */
const IME_KEY_CODE = 229;

/** Whatever the game is waiting on, be it a prompt, a flash or the reader, and the keys that answer it. */
export function createAsker(controls: Controls, reader: Reader, transcript: Transcript) {
  const { foot } = reader;
  const dock = createDock(controls);
  const countdown = createCountdown(controls);
  let next: Prompt | undefined;
  let menu: HTMLElement | undefined;
  let flashHeard: HTMLElement | undefined;

  const focus = (): void => (dock.element.hidden ? reader : dock).focus();

  /** Shows the box for a prompt, or puts it away, and takes the focus along. */
  function setDock(prompt?: Prompt): void {
    const hadFocus = hasFocus(reader.element) || hasFocus(dock.element);
    if (prompt) dock.open(prompt);
    else dock.element.hidden = true;
    if (hadFocus) focus();
  }

  function startTyping(): void {
    setDock(next);
    dock.focus();
  }

  function ask({ prompt, text }: Extract<Cue, { type: 'prompt' }>): void {
    const words = controls.words();
    const isTimed = prompt.seconds !== undefined && controls.settings().timers;
    // A label that changes under the focus is not read out, so it is spoken.
    if (prompt.kind === 'choice' || isTimed || !hasFocus(reader.element))
      transcript.speak(isTimed ? `${text}\n${words.timeAllowed(prompt.seconds)}` : text);
    menu = prompt.kind === 'choice' ? createMenu(prompt, controls, startTyping) : undefined;
    if (menu) foot.append(menu);
    if (prompt.kind === 'text' && prompt.board)
      foot.append(boardFor(prompt.board, dock.input, words, reader.bringIntoView));
    setDock(menu ? undefined : prompt);
    dock.setWaiting(false);
  }

  function render(cue: Cue): void {
    if (cue.type === 'turn') {
      // What was half typed outlasts a hint, and not the question.
      if (JSON.stringify(next) !== JSON.stringify(cue.next) || cue.next.kind === 'choice') dock.input.value = '';
      next = cue.next;
      if (next.kind === 'choice') setDock();
    } else if (cue.type === 'prompt') ask(cue);
    else if (cue.type === 'typed') dock.input.value += cue.keys;
    else if (cue.type === 'flash') {
      flashHeard = transcript.speak(cue.text);
      foot.append(h('p', { class: 'flash', 'aria-hidden': 'true' }, cue.text));
      if (next?.kind !== 'choice') setDock(next);
    } else if (cue.type === 'wait') {
      foot.append(button({ class: 'plain go-on' }, () => controls.press({ key: 'Enter' }), cue.label));
      if (!flashHeard) setDock();
    } else if (cue.type === 'countdown') {
      countdown.show(cue);
      if (countdown.element.isConnected) return;
      if (cue.offer) transcript.speak(cue.offer);
      foot.prepend(countdown.element);
      reader.lookForFoot();
    } else if (cue.type === 'dismiss') {
      if (hasFocus(foot)) reader.focus();
      foot.replaceChildren();
      flashHeard?.remove();
      [menu, flashHeard, dock.input.oninput] = [undefined, undefined, null];
      dock.setWaiting(true);
      reader.markAllRead();
    } else return;
    reader.scrollOn(cue.type !== 'turn' && cue.type !== 'dismiss');
  }

  /** Escape puts away a box that was opened at a menu. */
  function closeBox(event: KeyboardEvent): void {
    if (!menu || dock.element.hidden) return;
    dock.input.value = '';
    setDock();
    event.preventDefault();
  }

  function onKey(event: KeyboardEvent): void {
    const { key, target, repeat: isRepeat } = event;
    if (event.isComposing || event.keyCode === IME_KEY_CODE) return;
    if (key === 'Escape') closeBox(event);
    // Windows reports AltGr, which types letters, as Ctrl with Alt, and a Mac types some with Alt alone.
    const isChord = event.metaKey || (event.ctrlKey && !event.altKey) || (event.altKey && /^\w+$/.test(key));
    if (isChord || NAVIGATION.test(key)) return;
    const isInBox = target === dock.input;
    const pressesButton =
      (target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ')) ||
      (target instanceof HTMLAnchorElement && key === 'Enter');
    const isWordless = key === ' ' && dock.input.value === '';
    const isScroll = !reader.more.hidden && (foot.querySelector('.go-on') !== null || isWordless);
    if (pressesButton && !isRepeat && !isScroll) return;
    // The focus may have been left on a tool, which the next Space would press.
    if (!isInBox && !pressesButton) focus();
    const draft = dock.input.value;
    const isMeant = controls.press({ key, isRepeat, isScroll, draft, isShortcut: dock.element.hidden });
    if (isScroll) reader.pageDown();
    if (isMeant && key !== 'Enter') {
      // The browser types the key wherever the focus now is.
      startTyping();
      return;
    }
    if (isMeant) dock.send();
    event.preventDefault();
  }

  return {
    dock: dock.element,
    render,
    onKey,
    focus,
    isClockUnseen: (): boolean => countdown.isRunning() && !reader.isFootSeen(),
  };
}
