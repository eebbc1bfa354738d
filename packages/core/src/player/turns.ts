import type { Action, Engine, Output, Prompt, State, Turn } from '../engine/contract';
import { asking, note, wordsIn } from './describe';
import { endingSummary, mergeFound } from './endings-found';
import { inspect, isFresh, offer } from './offer';
import type { Found, GameEvent, PlayerTurn, Request, Session } from './session';
import { type Cause, replayUnread, withUnread } from './unread';

const MAX_UNDO = 100;
/** After these, the stored game is another one. */
const REPLACING: readonly GameEvent[] = ['new', 'follow', 'load'];
/** Starts the id of an option that goes on to a story which follows this one. */
export const FOLLOW = 'follow-';

/** What the session is asking: whether to continue, the story's prompt or, after an ending, what to do next. */
export function currentPrompt(engine: Engine, { game, history, offered }: Session): Prompt {
  const words = wordsIn(engine, game);
  if (offered !== null) return offer(inspect(engine, offered), words).prompt;
  const { story, prompt } = engine.view(game);
  if (prompt) return prompt;
  const sequels = engine.stories.filter(({ follows }) => follows === story);
  const options = [
    { key: '1', id: 'undo', label: words.undoLast },
    { key: '2', id: 'restart', label: words.newGame },
    { key: '3', id: 'quit', label: words.quit },
    ...sequels.map(({ id, title }, index) => ({
      key: String(4 + index),
      id: `${FOLLOW}${id}`,
      label: words.playNext(title),
    })),
  ].slice(history.length > 0 ? 0 : 1);
  const locked = history.length === 0 && {
    locked: [{ key: '1', label: words.undoLast, reason: words.nothingToUndoYet }],
  };
  return {
    id: 'after-ending',
    label: words.afterEndingQuestion,
    kind: 'choice',
    options,
    ...locked,
  };
}

/** A turn that changes nothing: it says something, then asks again. */
export function reply(
  engine: Engine,
  session: Session,
  output: readonly Output[],
  requests: readonly Request[] = [],
): PlayerTurn {
  return [session, [...output, asking(currentPrompt(engine, session))], requests];
}

interface Arrival {
  readonly output: readonly Output[];
  /** Left out when the output is only a reminder, which `look` can give again. */
  readonly cause?: Cause;
  readonly event: GameEvent;
}

/** The request to store a game. A long game is slow to write, and a front end may keep none, so that waits until it is read. */
function autosaveOf(engine: Engine, game: State, { cause, event }: Omit<Arrival, 'output'>): Request {
  let text: string | undefined;
  let unread: string | undefined;
  return {
    type: 'autosave',
    story: engine.view(game).story,
    get text() {
      text ??= engine.serialize(game);
      return text;
    },
    get unread() {
      unread ??= cause === undefined ? this.text : withUnread(engine, this.text, cause);
      return unread;
    },
    replaces: REPLACING.includes(event),
    event,
  };
}

/** A turn that reaches a state: it is saved, and an ending is counted and followed by what can be done next. */
export function arrive(engine: Engine, session: Session, { output, cause, event }: Arrival): PlayerTurn {
  const { story, seed, ending } = engine.view(session.game);
  const autosave = autosaveOf(engine, session.game, { cause, event });
  if (!ending) return [session, output, [autosave]];
  const found = mergeFound(session.found, { [story]: [ending.id] });
  const isNew = JSON.stringify(found) !== JSON.stringify(session.found);
  const summary = endingSummary(engine, story, seed, found).map((line) => note(line));
  return reply(
    engine,
    { ...session, found },
    [...output, ...summary],
    isNew ? [autosave, { type: 'found', found }] : [autosave],
  );
}

/** A session with nothing to undo. */
export function sessionFor(game: State, found: Found): Session {
  return { game, history: [], found, offered: null };
}

/** Starts a session on a story's opening turn. */
export function begin(
  engine: Engine,
  [game, output]: Turn,
  found: Found,
  after?: State,
  event: 'new' | 'follow' = 'new',
): PlayerTurn {
  return arrive(engine, { ...sessionFor(game, found), ...(after && { after }) }, { output, cause: { after }, event });
}

/** Lets undo go back from a game's opening to the game that it replaces, unless that had no answer either. */
export function inPlaceOf(engine: Engine, replaced: Session, [session, ...rest]: PlayerTurn): PlayerTurn {
  const { game, history, after, offered } = replaced;
  const isPlayed = offered === null && (history.length > 0 || !isFresh(engine, game, after));
  const previous = isPlayed ? { game, history, ...(after && { after }) } : replaced.previous;
  return [{ ...session, ...(previous && { previous }) }, ...rest];
}

/** Starts a session from a save. Throws a `SaveError`. */
export function resume(engine: Engine, save: string, found: Found, event: 'load' | 'resume'): PlayerTurn {
  const game = engine.deserialize(save);
  const replayed = replayUnread(engine, save, game);
  const output = replayed?.output ?? engine.step(game, { type: 'look' })[1];
  const history = replayed?.cause.before ? [replayed.cause.before] : [];
  return arrive(engine, { ...sessionFor(game, found), history }, { output, cause: replayed?.cause, event });
}

/** Moves a session on by one turn, which undo can take back. */
export function advance(engine: Engine, session: Session, [game, output]: Turn, cause?: Cause): PlayerTurn {
  const history = [...session.history, session.game].slice(-MAX_UNDO);
  // Once the start of this game has dropped out of the history, undo cannot reach the one before.
  const { previous, ...rest } = session;
  const kept = previous && history.length < MAX_UNDO && { previous };
  return arrive(engine, { ...rest, ...kept, game, history }, { output, cause, event: 'answer' });
}

/** Passes an action to the story. */
export function play(engine: Engine, session: Session, action: Action): PlayerTurn {
  const before = session.game;
  const [game, output] = engine.step(before, action);
  if (game === before) return output.at(-1)?.type === 'prompt' ? [session, output, []] : reply(engine, session, output);
  return advance(engine, session, [game, output], { before, action });
}

/** Takes back one answer. */
export function undo(engine: Engine, session: Session): PlayerTurn {
  const { history, previous, found } = session;
  const game = history.at(-1) ?? previous?.game;
  const words = wordsIn(engine, session.game);
  if (!game) return reply(engine, session, [note(words.nothingToUndo, 'warning')]);
  const output = [note(words.undone), ...engine.step(game, { type: 'look' })[1]];
  if (history.length === 0)
    return arrive(engine, { ...sessionFor(game, found), ...previous }, { output, event: 'load' });
  return arrive(engine, { ...session, game, history: history.slice(0, -1) }, { output, event: 'undo' });
}
