import type { Engine } from '@emptydesk/core';
import {
  attachPlayer,
  type Controls,
  type Cue,
  causeOf,
  directionOf,
  messagesWith,
  type Timer,
} from '@emptydesk/core/player';
import type { Context } from './context';
import { createDialog } from './dialogs/dialog';
import { choicesIn } from './dialogs/settings';
import { h, hasFocus } from './dom';
import { createGameScreen, type GameScreen } from './game/game-screen';
import { createNotices } from './game/notices';
import { watchTaps } from './game/taps';
import { browserStores, type KeyValueStorage } from './storage/store';
import { SHEET, styledShadow } from './styles/sheet';
import { titleScreen } from './title-screen';

export interface AppOptions {
  readonly engine: Engine;
  readonly story?: string;
  readonly seed?: string | number;
  readonly storage?: KeyValueStorage | null;
  /** For a story file: what sets its records apart from those of other stories on the origin. */
  readonly scope?: string;
  /** The author's own style sheet. */
  readonly css?: string;
  /** Goes on with the stored game even if it has another seed. */
  readonly isReload?: boolean;
  /** Text is instant, unless the reader has chosen otherwise. */
  readonly isFast?: boolean;
  /** Never marks a turn as read, so that the stored game always opens with its last turn. */
  readonly repeatsLastTurn?: boolean;
  /** Told which story is being played, or nothing at the title screen. */
  readonly onScreen?: (story: string | undefined) => void;
}

export interface App {
  readonly frame: HTMLElement;
  readonly controls: Controls;
  readonly focus: () => void;
  /** Goes on with a story or, without one, backs out: of a dialog, or else to the title screen. */
  readonly open: (story: string | undefined) => void;
  readonly destroy: () => void;
}

const TIMER: Timer = {
  now: () => performance.timeOrigin + performance.now(),
  after(ms, work) {
    const id = setTimeout(work, ms);
    return () => clearTimeout(id);
  },
};

/** Builds the player inside an element: its shadow root, its notices and dialogs, and whichever screen is showing. */
export function createApp(element: ParentNode, options: AppOptions): App {
  const notices = createNotices(() => controls.words().dismiss, focus);
  const stage = h('div', { class: 'stage' });
  const frame = h('div', { class: 'app', tabindex: -1 }, notices.element, stage);
  const box = h('div', { class: 'box' }, frame);
  const host = element.appendChild(h('div'));
  styledShadow(host, SHEET + (options.css ?? '')).append(box);
  const life = new AbortController();
  let game: GameScreen | undefined;
  let { seed } = options;

  const stores = browserStores(options.storage, options.scope, messagesWith(options.engine.stories[0]?.messages));
  const theme = options.engine.stories[0]?.theme;
  const fast = options.isFast ?? matchMedia('(prefers-reduced-motion: reduce)').matches;
  const defaults = { fast, ...(theme && { theme }) };
  const controls = attachPlayer(options.engine, {
    ...stores,
    timer: TIMER,
    render,
    hasButtons: true,
    marksRead: true,
    defaults,
  });
  const dialog = createDialog(frame, stage, controls.words, { focusGame: focus, onToggle: holdClocks });
  const context: Context = {
    controls: options.repeatsLastTurn ? { ...controls, markRead: () => {} } : controls,
    dialog,
    language: () => frame.lang,
    play: (story, how) => play(story, how, how === 'new' ? seed : undefined),
  };

  function focus(): void {
    if (game) game.focus();
    else stage.querySelector<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
  }

  function speakIn(language = 'en-AU'): void {
    Object.assign(frame, { lang: language, dir: directionOf(language) });
  }

  function holdClocks(): void {
    const isInvisible = frame.querySelector('.timer')?.checkVisibility({ visibilityProperty: true }) === false;
    controls.hold(document.hidden || dialog.isOpen() || isInvisible || Boolean(game?.isClockUnseen()));
  }

  /** Shows a game's screen, or without one, the title screen. */
  function show(cue?: Extract<Cue, { type: 'game' }>): void {
    const hadFocus = hasFocus(frame);
    if (cue) speakIn(cue.language);
    dialog.close();
    game?.destroy();
    game = cue && createGameScreen(context, cue, holdClocks);
    stage.replaceChildren(game?.element ?? titleScreen(context));
    holdClocks();
    if (hadFocus) focus();
    options.onScreen?.(cue?.story);
  }

  function render(cue: Cue): void {
    // The first notices come while the player is still being attached.
    if (cue.type === 'notice') queueMicrotask(() => notices.tell(cue.text));
    else if (cue.type === 'game') show(cue);
    else if (cue.type === 'quit') show();
    else game?.render(cue);
    if (cue.type === 'settings') Object.assign(frame.dataset, choicesIn(cue.settings));
  }

  function play(story: string | undefined, how: 'new' | 'continue', wanted: typeof seed): void {
    try {
      if (story !== undefined) controls.play({ story, how, seed: wanted });
      else if (wanted !== undefined) options.engine.start({ seed: wanted });
    } catch (error) {
      // An unknown story or a bad seed, as from a mistyped link, still leaves a game to play.
      notices.tell(causeOf(error, controls.words()));
      seed = undefined;
    }
    if (!game) show();
  }

  function open(story: string | undefined): void {
    if (story !== undefined) play(story, 'continue', undefined);
    else if (!dialog.isOpen()) controls.send({ type: 'input', text: '/quit' });
    else {
      dialog.close();
      options.onScreen?.(controls.game()?.story);
    }
  }

  speakIn(options.engine.stories[0]?.language);
  Object.assign(frame.dataset, choicesIn(controls.settings()));
  frame.onkeydown = (event) => (dialog.isOpen() ? dialog.onKey(event) : game?.onKey(event));
  watchTaps(frame, controls);
  box.ontransitionend = holdClocks;
  document.addEventListener('visibilitychange', holdClocks, life);
  play(options.story, 'continue', options.isReload ? undefined : seed);

  function destroy(): void {
    life.abort();
    controls.stop();
    game?.destroy();
    host.remove();
  }

  return { frame, controls, focus, open, destroy };
}
