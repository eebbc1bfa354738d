import type { Engine, Prompt, State } from '../engine/contract';
import { asking, wordsIn } from './describe';
import { inspect, offer, type Stored } from './offer';
import { reduce } from './reduce';
import type { Found, PlayerAction, PlayerTurn, Session } from './session';
import { deserializeSession, serializeSession } from './stored-session';
import { begin, currentPrompt, resume } from './turns';

export interface Player {
  /** Starts a new game or, if `stored` holds one that is under way, asks first whether to continue that. */
  readonly start: (options: {
    readonly seed: string | number;
    readonly story?: string;
    readonly found?: Found;
    readonly stored?: string;
    readonly after?: State;
  }) => PlayerTurn;
  /** Starts from a save. Throws a `SaveError`. */
  readonly load: (save: string, found?: Found) => PlayerTurn;
  /** Goes on with the stored game. Unlike `load`, it does not ask for that game to be set aside. */
  readonly resume: (save: string, found?: Found) => PlayerTurn;
  readonly step: (session: Session, action: PlayerAction) => PlayerTurn;
  /** What the session is asking now. */
  readonly prompt: (session: Session) => Prompt;
  /** How far a stored game has got, to decide whether it is worth keeping. */
  readonly inspect: (save: string) => Stored;
  /** Writes a session, undo and all. */
  readonly serialize: (session: Session) => string;
  /** Reads a session or a save, checking and migrating every game in it. Throws a `SaveError`. */
  readonly deserialize: (text: string) => Session;
}

/** The player's reducer for an engine. Unlike `createPlayer`, it brings no built-in story into a bundle. */
export function playerFor(engine: Engine): Player {
  return {
    start: ({ seed, story, found = {}, stored, after }) => {
      const opening = engine.start({ seed, story, after });
      const kept = stored === undefined ? undefined : inspect(engine, stored);
      if (!kept || kept.status === 'finished' || kept.status === 'fresh') return begin(engine, opening, found, after);
      const { notice, prompt } = offer(kept, wordsIn(engine, opening[0]));
      return [
        { game: opening[0], history: [], found, offered: stored ?? null, ...(after && { after }) },
        [notice, asking(prompt)],
        [],
      ];
    },
    load: (save, found = {}) => resume(engine, save, found, 'load'),
    resume: (save, found = {}) => resume(engine, save, found, 'resume'),
    step: (session, action) => reduce(engine, session, action),
    prompt: (session) => currentPrompt(engine, session),
    inspect: (save) => inspect(engine, save),
    serialize: (session) => serializeSession(engine, session),
    deserialize: (text) => deserializeSession(engine, text),
  };
}
