import type { Engine } from '@emptydesk/core';
import { createPlayer, type PlayerTurn } from '@emptydesk/core/player';
import { Clock } from './clock';
import type { Context } from './context';
import { Dialog } from './dialogs/dialog';
import { button, h, hasFocus } from './dom';
import { GameScreen } from './game/game-screen';
import { messageOf } from './message-of';
import { Autosave } from './storage/autosave';
import { defaultSettings } from './storage/settings';
import { type KeyValueStorage, Store } from './storage/store';
import { SHEET } from './styles/sheet';
import { titleScreen } from './title-screen';

export interface AppOptions {
  readonly engine: Engine;
  readonly story?: string;
  readonly seed?: string | number;
  readonly storage?: KeyValueStorage | null;
  /** Starts every key in the storage. */
  readonly prefix?: string;
  /** Goes on with the stored game even if it has another seed. */
  readonly isReload?: boolean;
  /** Told which story is being played, or nothing at the title screen. */
  readonly onScreen?: (story: string | undefined) => void;
}

export interface App {
  readonly focus: () => void;
  readonly destroy: () => void;
}

const freshSeed = (): string => Math.random().toString(36).slice(2, 8).padEnd(6, '0');

/** Builds the player inside an element: its shadow root, its notices and dialogs, and whichever screen is showing. */
export function createApp(element: Element, options: AppOptions): App {
  const { engine, storage, prefix = 'emptydesk:', onScreen } = options;
  const notices = h('div', { class: 'notices', role: 'status' });
  const stage = h('div', { class: 'stage' });
  const frame = h('div', { class: 'app', tabindex: -1, lang: 'en-AU' }, notices, stage);
  const host = h('div');
  host.attachShadow({ mode: 'open' }).append(h('style', {}, SHEET), frame);
  element.append(host);

  const tell = (message: string): void => {
    const dismiss = (): void => {
      notice.remove();
      focus();
    };
    const notice = h('p', {}, h('span', {}, message), button({ class: 'tool' }, dismiss, 'OK'));
    notices.replaceChildren(
      ...[...notices.children].filter(({ firstChild }) => firstChild?.textContent !== message).slice(-2),
      notice,
    );
  };
  const player = createPlayer(engine);
  const clock = new Clock();
  const store = new Store(() => (storage === undefined ? localStorage : storage), prefix, tell);
  const autosave = new Autosave(store, player, tell);
  let settings = { ...defaultSettings(), ...store.settings };
  let seed = options.seed;
  let game: GameScreen | undefined;

  function focus(): void {
    if (game) game.focus();
    else stage.querySelector<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
  }

  function show(next: GameScreen | undefined, story?: string): void {
    const hadFocus = hasFocus(frame);
    context.dialog.close();
    game?.destroy();
    game = next;
    stage.replaceChildren(next?.element ?? titleScreen(context));
    if (hadFocus) focus();
    onScreen?.(story);
  }

  function begin(turn: PlayerTurn): void {
    const { story } = engine.view(turn[0].game);
    const screen = new GameScreen(context, turn[0]);
    show(screen, story);
    screen.take(turn);
  }

  const context: Context = {
    engine,
    player,
    store,
    autosave,
    clock,
    dialog: new Dialog(frame, stage, clock, focus),
    settings: () => settings,
    changeSettings(changes) {
      settings = { ...settings, ...changes };
      store.addSettings(changes);
      Object.assign(frame.dataset, settings);
    },
    tell,
    freshSeed,
    play(story, how) {
      const stored = autosave.open(story);
      const status = stored === undefined ? undefined : player.inspect(stored).status;
      const { found } = store;
      if (how === 'continue' && stored !== undefined && status !== 'unreadable') begin(player.resume(stored, found));
      else begin(player.start({ seed: seed ?? freshSeed(), story, found, stored }));
    },
    load(save) {
      const { status, summary } = player.inspect(save);
      if (status === 'unreadable') return summary;
      begin(player.load(save, store.found));
      return undefined;
    },
    showTitle: () => show(undefined),
  };

  /** Whether the stored game is the one that the options ask for. */
  function isWanted(story: string): boolean {
    const stored = autosave.peek(story);
    if (seed === undefined || options.isReload || stored === undefined) return true;
    return (
      player.inspect(stored).status !== 'unreadable' && engine.view(engine.deserialize(stored)).seed === String(seed)
    );
  }

  Object.assign(frame.dataset, settings);
  frame.onkeydown = (event) => context.dialog.isOpen || game?.onKey(event);
  try {
    const { story } = options;
    if (seed !== undefined) engine.start({ seed, story });
    if (story === undefined) context.showTitle();
    else context.play(story, isWanted(story) ? 'continue' : 'new');
  } catch (error) {
    // An unknown story or a bad seed, as from a mistyped link, still leaves a game to play.
    tell(messageOf(error));
    seed = undefined;
    context.showTitle();
  }

  return {
    focus,
    destroy() {
      game?.destroy();
      host.remove();
    },
  };
}
