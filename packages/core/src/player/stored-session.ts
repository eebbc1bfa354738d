import * as v from 'valibot';
import type { Engine, State } from '../engine/contract';
import { SaveError } from '../engine/errors';
import { isFields } from '../engine/json';
import { FORMAT as SAVE_FORMAT } from '../engine/save';
import { FOUND } from './endings-found';
import { readFields } from './read-record';
import type { GameWithHistory, Session } from './session';
import { sessionFor } from './turns';

const FORMAT = 'emptydesk-session';
/** Undo reaches back as far as fits in this many characters, so that a story with large saves stays quick. */
const MAX_HISTORY_LENGTH = 256 * 1024;

const GAME = { game: v.string(), history: v.array(v.string()), after: v.optional(v.string()) };
const FIELDS = {
  ...GAME,
  found: FOUND,
  offered: v.nullable(v.string()),
  previous: v.optional(v.object(GAME)),
  deadline: v.optional(v.number()),
};

type StoredGame = v.InferOutput<v.ObjectSchema<typeof GAME, undefined>>;

function writeGame(engine: Engine, { game, history, after }: GameWithHistory): StoredGame {
  const saves: string[] = [];
  let length = 0;
  for (const state of history.toReversed()) {
    const save = engine.serialize(state);
    length += save.length;
    if (length > MAX_HISTORY_LENGTH && saves.length > 0) break;
    saves.unshift(save);
  }
  return { game: engine.serialize(game), history: saves, after: after && engine.serialize(after) };
}

/** Gives nothing for a save that an edit has made unreadable. Only the game in hand is worth an error. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof SaveError) return undefined;
    throw error;
  }
}

function readGame(engine: Engine, stored: StoredGame): GameWithHistory {
  const open = (save: string | undefined): State | undefined =>
    save === undefined ? undefined : ifReadable(() => engine.deserialize(save));
  const game = engine.deserialize(stored.game);
  const states = stored.history.map(open);
  const history = states.slice(states.lastIndexOf(undefined) + 1).filter((state) => state !== undefined);
  const after = open(stored.after);
  return { game, history, ...(after && { after }) };
}

function isSave(text: string): boolean {
  try {
    const record: unknown = JSON.parse(text.trim());
    return isFields(record) && record.format === SAVE_FORMAT;
  } catch {
    return false;
  }
}

/** Writes a session, with each of its games as a save. */
export function serializeSession(engine: Engine, session: Session): string {
  const { found, offered, deadline } = session;
  const game = writeGame(engine, session);
  const isWhole = game.history.length === session.history.length;
  const previous = isWhole ? session.previous && writeGame(engine, session.previous) : undefined;
  return JSON.stringify({
    format: FORMAT,
    version: 1,
    ...game,
    found,
    offered,
    previous,
    deadline,
  });
}

/** Reads a session, checking and migrating each of its games. A save opens as a session too. Throws a `SaveError`. */
export function deserializeSession(engine: Engine, text: string): Session {
  if (isSave(text)) return sessionFor(engine.deserialize(text), {});
  const { found, offered, deadline, previous: earlier, ...stored } = readFields(text, FORMAT, 'session', FIELDS);
  const current = readGame(engine, stored);
  const isWhole = current.history.length === stored.history.length;
  const previous = isWhole && earlier && ifReadable(() => readGame(engine, earlier));
  return {
    ...current,
    found,
    offered,
    ...(previous && { previous }),
    ...(deadline !== undefined && { deadline }),
  };
}
