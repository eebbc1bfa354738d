import type { Action, Engine, State } from '@emptydesk/core';
import { StoryError } from '@emptydesk/core/authoring';
import { createPlayer, messagesWith, type Store } from '@emptydesk/core/player';
import type { Fault, steer } from '@emptydesk/core/testing';
import { type App, createApp } from '../app';
import { hasFocus } from '../dom';
import { browserStores, type KeyValueStorage } from '../storage/store';

/** A `choose` for this prompt, which no scene can be called, is a jump to the scene of its id. */
const JUMP = '(jump)';

/** One version of the story, with the author's way into its games. */
export interface Draft {
  readonly engine: Engine;
  readonly steer: (state: State) => ReturnType<typeof steer>;
}

function withJumps({ engine, steer }: Draft): Engine {
  const step: Engine['step'] = (state, action) =>
    action.type === 'choose' && action.prompt === JUMP ? steer(state).jump(action.id) : engine.step(state, action);
  return { ...engine, step };
}

/** The parts of a save that the stage reads. Other records, and text that is no record, have neither. */
function partsOf(text: string | undefined): { state?: { scene?: string }; unread?: unknown } {
  try {
    return JSON.parse(text ?? '{}') ?? {};
  } catch {
    return {};
  }
}

/** The game beside the panel. It keeps its place from one draft to the next, in saves that real play never sees. */
export class Stage {
  #engine: Engine;
  steer: Draft['steer'];
  #app: App | undefined;
  #story: string;
  /** The latest save that can show its last turn again. */
  #replayable: string | undefined;
  readonly #storage: KeyValueStorage;

  constructor(
    private readonly element: HTMLElement,
    draft: Draft & { story: string; scopes: readonly string[] },
    private readonly onChange: () => void,
  ) {
    const prefixes = draft.scopes.map((scope) => `emptydesk-dev:${scope}:`);
    this.#engine = withJumps(draft);
    this.steer = draft.steer;
    this.#story = history.state?.emptydesk ?? draft.story;
    this.#storage = {
      getItem: (key) => prefixes.map((prefix) => localStorage.getItem(prefix + key)).find(Boolean) ?? null,
      setItem: (key, text) => {
        if (partsOf(text).unread) this.#replayable = text;
        localStorage.setItem(prefixes[0] + key, text);
        queueMicrotask(onChange);
      },
    };
    this.reload(draft);
  }

  get engine(): Engine {
    return this.#engine;
  }

  /** The game as it stands or, if there is none that opens, the story's opening. */
  get state(): State {
    try {
      return this.#engine.deserialize(this.#stored ?? '');
    } catch {
      return this.#engine.start({ seed: 1, story: this.#story })[0];
    }
  }

  /** Why the stored game does not open, if the story's own code fails there. */
  get failure(): StoryError | undefined {
    try {
      this.#engine.deserialize(this.#stored ?? '');
    } catch (error) {
      if (error instanceof Error && error.cause instanceof StoryError) return error.cause;
    }
    return undefined;
  }

  /** The scene of the stored game, if this draft does not have it. */
  get lostScene(): string | undefined {
    const scene = partsOf(this.#stored).state?.scene;
    const { scenes } = this.steer(this.state);
    return scene === undefined || scenes.includes(scene.split('--')[0] ?? scene) ? undefined : scene;
  }

  /** Goes on in a new draft. The last turn is shown again, so that an edit to any of its words can be read. */
  reload(draft: Draft): void {
    const { engine } = draft;
    this.#engine = withJumps(draft);
    this.steer = draft.steer;
    if (!engine.stories.some(({ id }) => id === this.#story)) this.#story = engine.stories[0]?.id ?? '';
    const [last, stored] = [this.#replayable, this.#stored].map((save) => JSON.stringify(partsOf(save).state));
    this.#open(last === stored ? this.#replayable : undefined);
  }

  jump(scene: string): void {
    const before = this.state;
    const action: Action = { type: 'choose', id: scene, prompt: JUMP };
    const unread = { before: this.#fieldsOf(before), action };
    this.#replace(JSON.stringify({ ...this.#fieldsOf(this.#engine.step(before, action)[0]), unread }));
  }

  set(id: string, value: string | number | boolean): void {
    const save = this.#engine.serialize(this.steer(this.state).set(id, value)[0]);
    // This throws if the scene cannot be shown with that value, before any save is replaced.
    this.#engine.deserialize(save);
    this.#replace(save);
  }

  restart(): void {
    this.#app?.controls.play({ story: this.#story, how: 'new' });
  }

  /** Plays a fault's route. It stops one answer short of a script that never returns, which would freeze the page. */
  follow({ kind, route, scene, message }: Fault): void {
    if (!route) return;
    // The game is at this fault already, and goes on from there once it is mended.
    if (this.failure?.scene === scene) throw new Error(message);
    let [state] = this.#engine.start({ seed: route.seed, story: this.#story });
    for (const action of route.actions.slice(0, -1)) [state] = this.#engine.step(state, action);
    this.#app?.controls.load(this.#engine.serialize(state));
    const last = route.actions.at(-1);
    if (last && kind !== 'endless') this.#app?.controls.send(last);
  }

  get #opens(): boolean {
    return createPlayer(this.#engine).inspect(this.#stored ?? '').status !== 'unreadable';
  }

  get #store(): Store {
    return browserStores(this.#storage, undefined, messagesWith(undefined)).store;
  }

  get #stored(): string | undefined {
    return this.#store.get(`autosaves/${this.#story}`);
  }

  #fieldsOf(state: State): object {
    return JSON.parse(this.#engine.serialize(state));
  }

  /** Goes on from a later turn. A stored game that does not open is left to the player, which sets it aside. */
  #replace(save: string): void {
    if (this.#opens) this.#open(save);
    else this.#app?.controls.load(save);
  }

  #open(save: string | undefined): void {
    const hadFocus = !this.#app || hasFocus(this.#app.frame);
    this.#app?.destroy();
    if (save !== undefined) this.#store.set(`autosaves/${this.#story}`, save);
    this.#app = createApp(this.element, {
      engine: this.#engine,
      story: this.#story,
      storage: this.#storage,
      isFast: true,
      onScreen: (story) => {
        this.#story = story ?? this.#story;
        history.replaceState({ emptydesk: this.#story }, '');
        queueMicrotask(this.onChange);
      },
    });
    if (hadFocus) this.#app.focus();
  }
}
