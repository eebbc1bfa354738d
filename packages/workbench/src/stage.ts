import type { Engine, State, Turn } from '@emptydesk/core';
import { StoryError } from '@emptydesk/core/authoring';
import { type Fault, type Route, replayRoute, type Steering } from '@emptydesk/core/check';
import { messagesWith } from '@emptydesk/core/player';
import { type App, browserStores, createApp, hasFocus, type KeyValueStorage } from '@emptydesk/web/internal';

/** One version of the story, with the author's way into its games. */
export interface Draft {
  readonly engine: Engine;
  readonly steer: (state: State) => Steering;
}

interface StageOptions {
  readonly story: string;
  /** Saves are written under the first, and read from any. */
  readonly scopes: readonly string[];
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

/** The game beside the panel. It keeps its place from one draft to the next, in saves that real play never sees. */
export class Stage {
  #app: App | undefined;
  #story: string;
  /** The player can show an answer's turn again after an edit, but only the stage can repeat a jump. */
  #lastJump: { readonly scene: string; readonly before: string; readonly after: string | undefined } | undefined;
  readonly #storage: KeyValueStorage;
  readonly #onChange: () => void;

  constructor(
    private readonly element: HTMLElement,
    public draft: Draft,
    { story, scopes, onChange }: StageOptions,
  ) {
    const prefixes = scopes.map((scope) => `emptydesk-dev:${scope}:`);
    this.#story = history.state?.emptydesk ?? story;
    this.#onChange = onChange;
    this.#storage = {
      getItem: (key) => prefixes.map((prefix) => localStorage.getItem(prefix + key)).find(Boolean) ?? null,
      setItem: (key, text) => {
        localStorage.setItem(prefixes[0] + key, text);
        queueMicrotask(onChange);
      },
    };
    this.reload(draft);
  }

  /** The game as it stands or, if there is none that opens, the story's opening. */
  get state(): State {
    try {
      return this.draft.engine.deserialize(this.#autosave ?? '');
    } catch {
      return this.draft.engine.start({ seed: 1, story: this.#story })[0];
    }
  }

  /** Why the stored game does not open, if the story's own code fails there. */
  get failure(): StoryError | undefined {
    try {
      this.draft.engine.deserialize(this.#autosave ?? '');
    } catch (error) {
      if (error instanceof Error && error.cause instanceof StoryError) return error.cause;
    }
    return undefined;
  }

  /** The scene of the stored game, if this draft does not have it. */
  get lostScene(): string | undefined {
    const scene = sceneIn(this.#autosave);
    const { scenes } = this.draft.steer(this.state);
    return scene === undefined || scenes.includes(scene.split('--')[0] ?? scene) ? undefined : scene;
  }

  /** Goes on in a new draft. The last turn is shown again, so that an edit to any of its words can be read. */
  reload(draft: Draft): void {
    const { engine } = draft;
    const jump = this.#lastJump?.after === this.#autosave ? this.#lastJump : undefined;
    const hadFocus = !this.#app || hasFocus(this.#app.frame);
    this.draft = draft;
    if (!engine.stories.some(({ id }) => id === this.#story)) this.#story = engine.stories[0]?.id ?? '';
    this.#app?.destroy();
    this.#app = createApp(this.element, {
      engine,
      story: this.#story,
      storage: this.#storage,
      isFast: true,
      repeatsLastTurn: true,
      onScreen: (story) => {
        this.#story = story ?? this.#story;
        history.replaceState({ emptydesk: this.#story }, '');
        queueMicrotask(this.#onChange);
      },
    });
    try {
      if (jump) this.jump(jump.scene, engine.deserialize(jump.before));
    } catch {
      // The edit has broken the jump. The stored game stays, and the panel says what is wrong with it.
    }
    if (hadFocus) this.#app.focus();
  }

  jump(scene: string, from: State = this.state): void {
    this.#show(this.draft.steer(from).jump(scene));
    this.#lastJump = { scene, before: this.draft.engine.serialize(from), after: this.#autosave };
  }

  set(id: string, value: string | number | boolean): void {
    const [state] = this.draft.steer(this.state).set(id, value);
    this.#show([state, this.draft.engine.step(state, { type: 'look' })[1]]);
  }

  restart(): void {
    this.#app?.controls.play({ story: this.#story, how: 'new' });
  }

  /** Plays a fault's route. It stops one answer short of a script that never returns, which would freeze the page. */
  follow({ kind, route, scene, message }: Fault): void {
    if (!route) return;
    // The game is at this fault already, and goes on from there once it is mended.
    if (this.failure?.scene === scene) throw new Error(message);
    this.playRoute(route, kind !== 'endless');
  }

  /** Plays a route, and shows its last turn as a player would see it. */
  playRoute(route: Route, makesLastMove = true): void {
    const { engine } = this.draft;
    const state = replayRoute(engine, this.#story, { ...route, actions: route.actions.slice(0, -1) });
    this.#app?.controls.load(engine.serialize(state));
    const last = route.actions.at(-1);
    if (last && makesLastMove) this.#app?.controls.send(last);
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
