import type { Action, Engine, State, Turn } from '@emptydesk/core';
import { StoryError } from '@emptydesk/core/authoring';
import { type Route, replayRoute, type Steering } from '@emptydesk/core/check';
import { menuLines, messagesWith } from '@emptydesk/core/player';
import { type App, browserStores, createApp, hasFocus, type KeyValueStorage } from '@emptydesk/web/internal';
import { nextTask } from './next-task';

/** One version of the story, with the author's way into its games. */
export interface Draft {
  readonly engine: Engine;
  readonly steer: (state: State) => Steering;
  readonly isInk: boolean;
  readonly css?: string;
}

/** A long route is played this long at a time, so that the page stays alive. */
const BATCH_MS = 20;

interface StageOptions {
  readonly story: string;
  readonly storage: KeyValueStorage;
  readonly onChange: () => void;
}

/** The scene that a save names, even if the save no longer opens. */
function sceneIn(save: string | undefined): string | undefined {
  try {
    return JSON.parse(save ?? '{}').state?.scene;
  } catch {
    return undefined;
  }
}

function openingOf(engine: Engine, story: string): State | undefined {
  try {
    return engine.start({ seed: 1, story })[0];
  } catch {
    // The check reports an opening that fails.
    return undefined;
  }
}

function labelOf(engine: Engine, state: State, action: Action): string {
  const { prompt } = engine.view(state);
  if (action.type !== 'choose' || !prompt) return action.type === 'input' ? `“${action.text}”` : 'The time runs out';
  return menuLines(prompt).find(({ id }) => id === action.id)?.label ?? action.id;
}

/** The game beside the panel. It keeps its place from one draft to the next, in saves that real play never sees. */
export class Stage {
  #app: App | undefined;
  #story: string;
  /** The player can show an answer's turn again after an edit, but only the stage can repeat a jump. */
  #lastJump: { readonly scene: string; readonly before: string; readonly after: string | undefined } | undefined;
  #isChanged = false;
  /** The stored game as this draft opens it. A long game takes long to open. */
  #opened:
    | { readonly save: string; readonly draft: Draft; readonly state?: State; readonly failure?: StoryError }
    | undefined;
  readonly #storage: KeyValueStorage;
  readonly #onChange: () => void;

  constructor(
    private readonly element: HTMLElement,
    public draft: Draft,
    { story, storage, onChange }: StageOptions,
  ) {
    this.#story = history.state?.emptydesk ?? story;
    this.#onChange = onChange;
    this.#storage = {
      getItem: (key) => storage.getItem(key),
      setItem: (key, text) => {
        storage.setItem(key, text);
        this.#changed();
      },
    };
    this.reload(draft);
  }

  get story(): string {
    return this.#story;
  }

  /** The game as it stands or, if there is none that opens, the story's opening. There is neither if that fails. */
  get state(): State | undefined {
    return this.#open().state;
  }

  /** Why the stored game does not open, if the story's own code fails there. */
  get failure(): StoryError | undefined {
    return this.#open().failure;
  }

  /** The scene of the stored game, if this draft does not have it. */
  get lostScene(): string | undefined {
    const scene = sceneIn(this.#autosave);
    if (!this.state) return undefined;
    const { scenes } = this.draft.steer(this.state);
    return scene === undefined || scenes.includes(scene.split('--')[0] ?? scene) ? undefined : scene;
  }

  /** Goes on in a new draft. The last turn is shown again, so that an edit to any of its words can be read. */
  reload(draft: Draft): void {
    const { engine } = draft;
    const jump = this.#lastJump?.after === this.#autosave ? this.#lastJump : undefined;
    const hadFocus = this.#app ? hasFocus(this.#app.frame) : document.activeElement === document.body;
    this.draft = draft;
    if (!engine.stories.some(({ id }) => id === this.#story)) this.#story = engine.stories[0]?.id ?? '';
    this.#app?.destroy();
    this.#app = createApp(this.element, {
      engine,
      story: this.#story,
      storage: this.#storage,
      css: draft.css,
      isFast: true,
      repeatsLastTurn: true,
      onScreen: (story) => {
        this.#story = story ?? this.#story;
        history.replaceState({ emptydesk: this.#story }, '');
        this.#changed();
      },
    });
    try {
      if (jump) this.jump(jump.scene, engine.deserialize(jump.before));
    } catch {
      // The edit has broken the jump. The stored game stays, and the panel says what is wrong with it.
    }
    if (hadFocus) this.#app.focus();
  }

  jump(scene: string, from: State = this.#playable()): void {
    this.#show(this.draft.steer(from).jump(scene));
    this.#lastJump = { scene, before: this.draft.engine.serialize(from), after: this.#autosave };
  }

  set(id: string, value: string | number | boolean): void {
    const [state] = this.draft.steer(this.#playable()).set(id, value);
    this.#show([state, this.draft.engine.step(state, { type: 'look' })[1]]);
  }

  restart(): void {
    this.#app?.controls.play({ story: this.#story, how: 'new' });
  }

  answer(text: string): void {
    this.#app?.controls.send({ type: 'input', text });
    this.#app?.focus();
  }

  /** Plays a route, and shows its last turn as a player would see it. Gives its choices in words, unless it was overtaken. */
  async playRoute(
    route: Route,
    { makesLastMove, isStillWanted }: { makesLastMove: boolean; isStillWanted: () => boolean },
  ): Promise<string[] | undefined> {
    const { draft } = this;
    const { engine } = draft;
    const labels: string[] = [];
    let state = replayRoute(engine, this.#story, { ...route, actions: [] });
    let pauseAt = performance.now() + BATCH_MS;
    for (const [index, action] of route.actions.entries()) {
      labels.push(labelOf(engine, state, action));
      if (index === route.actions.length - 1) break;
      [state] = engine.step(state, action);
      if (performance.now() < pauseAt) continue;
      await nextTask();
      if (!isStillWanted() || draft !== this.draft) return undefined;
      pauseAt = performance.now() + BATCH_MS;
    }
    const last = makesLastMove ? route.actions.at(-1) : undefined;
    try {
      this.#show(engine.step(state, last ?? { type: 'look' }));
    } catch (error) {
      if (!last) throw error;
      // The last move is the fault. The player shows it as a reader would meet it.
      this.#show(engine.step(state, { type: 'look' }));
      this.#app?.controls.send(last);
    }
    return labels;
  }

  destroy(): void {
    this.#app?.destroy();
  }

  #changed(): void {
    if (this.#isChanged) return;
    this.#isChanged = true;
    queueMicrotask(() => {
      this.#isChanged = false;
      this.#onChange();
    });
  }

  #open(): { readonly state?: State; readonly failure?: StoryError } {
    const { draft } = this;
    const save = this.#autosave ?? '';
    if (this.#opened?.save === save && this.#opened.draft === draft) return this.#opened;
    try {
      this.#opened = { save, draft, state: draft.engine.deserialize(save) };
    } catch (error) {
      const failure = error instanceof Error && error.cause instanceof StoryError ? error.cause : undefined;
      this.#opened = { save, draft, failure, state: openingOf(draft.engine, this.#story) };
    }
    return this.#opened;
  }

  #playable(): State {
    return this.state ?? this.draft.engine.start({ seed: 1, story: this.#story })[0];
  }

  get #autosave(): string | undefined {
    return browserStores(this.#storage, undefined, messagesWith()).store.get(`autosaves/${this.#story}`);
  }

  #show(turn: Turn): void {
    const controls = this.#app?.controls;
    // At the title screen no game is in hand, and the stored one would be set aside as some other game.
    if (!controls?.game()) controls?.play({ story: this.#story, how: 'continue' });
    controls?.show(turn);
  }
}
