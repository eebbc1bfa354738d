import { MAX_INPUT_LENGTH } from '../engine/answer';
import { longerThan } from '../engine/clean-text';
import type { Action, Engine, Output, Prompt } from '../engine/contract';
import { SaveError, StoryError } from '../engine/errors';
import { random } from '../engine/random';
import { readAction } from '../engine/read-action';
import { readChoice } from '../engine/read-choice';
import type { Messages } from '../messages/catalogue';
import { asAnswer, isBareCommand, readCommand, runCommand } from './commands';
import { asking, causeOf, note, wordsIn } from './describe';
import { drawSeed } from './draw-seed';
import { inspect, offer } from './offer';
import type { PlayerAction, PlayerTurn, Session } from './session';
import { begin, currentPrompt, FOLLOW, inPlaceOf, play, reply, resume } from './turns';

/** The option of one of the player's own menus that an action picks, or else the output that asks again. */
function pickFrom(prompt: Prompt, action: Action, words: Messages): string | Output[] {
  const options = prompt.kind === 'choice' ? prompt.options : [];
  const picked =
    action.type === 'input'
      ? readChoice(action.text.slice(0, MAX_INPUT_LENGTH), options, true)
      : options.find(
          ({ id }) => action.type === 'choose' && id === action.id && (action.prompt ?? prompt.id) === prompt.id,
        );
  const text = words.wantedKeys(options.map(({ key }) => key));
  return picked?.id ?? [{ type: 'rejected', reason: 'not-an-option', text }, asking(prompt)];
}

function restart(engine: Engine, session: Session, seed: string | number, after = session.after): PlayerTurn {
  const opening = engine.start({ seed, story: engine.view(session.game).story, after });
  return inPlaceOf(engine, session, begin(engine, opening, session.found, after));
}

/** Goes on from an ending to a story that follows it. Its seed is drawn from this game's. */
function follow(engine: Engine, session: Session, story: string): PlayerTurn {
  const { game, found } = session;
  const seed = drawSeed(random(engine.view(game).seed, 'sequel'));
  return inPlaceOf(engine, session, begin(engine, engine.start({ seed, story, after: game }), found, game, 'follow'));
}

function answerOffer(engine: Engine, session: Session, save: string, action: Action): PlayerTurn {
  const words = wordsIn(engine, session.game);
  const { notice, prompt } = offer(inspect(engine, save), words);
  if (action.type === 'look') return [session, [notice, asking(prompt)], []];
  const picked = pickFrom(prompt, action, words);
  if (typeof picked !== 'string') return [session, picked, []];
  if (picked === 'quit') return runCommand(engine, session, picked);
  if (picked === 'continue') return resume(engine, save, session.found, 'resume');
  return restart(engine, session, engine.view(session.game).seed);
}

function answer(engine: Engine, session: Session, action: Action): PlayerTurn {
  if (session.offered !== null) return answerOffer(engine, session, session.offered, action);
  if (action.type === 'look' || engine.view(session.game).prompt) return play(engine, session, action);
  const picked = pickFrom(currentPrompt(engine, session), action, wordsIn(engine, session.game));
  if (typeof picked !== 'string') return [session, picked, []];
  return picked.startsWith(FOLLOW)
    ? follow(engine, session, picked.slice(FOLLOW.length))
    : runCommand(engine, session, picked);
}

function typed(engine: Engine, session: Session, line: string): PlayerTurn {
  const parts = longerThan(line, MAX_INPUT_LENGTH) ? undefined : readCommand(line);
  if (parts) return runCommand(engine, session, parts.word, parts.rest);
  const [after, output, requests] = answer(engine, session, {
    type: 'input',
    text: asAnswer(line),
  });
  const [first, ...rest] = output;
  if (first?.type !== 'rejected' || !isBareCommand(line)) return [after, output, requests];
  const advice = note(wordsIn(engine, session.game).needsSlash(line.trim().toLowerCase()));
  return [after, [first, advice, ...rest], requests];
}

/** The player's reducer. A bad save, a bad seed or a mistake in the story leaves the game in hand as it was. */
export function reduce(engine: Engine, session: Session, action: PlayerAction): PlayerTurn {
  try {
    if (action?.type === 'load') return resume(engine, action.text, session.found, 'load');
    if (action?.type === 'restart') return restart(engine, session, action.seed, action.after);
    const sound = readAction(action);
    if (!sound) return reply(engine, session, engine.step(session.game, action)[1].slice(0, -1));
    return sound.type === 'input' ? typed(engine, session, sound.text) : answer(engine, session, sound);
  } catch (error) {
    if (!(error instanceof SaveError || error instanceof StoryError || error instanceof RangeError)) throw error;
    const reason = error instanceof SaveError ? error.code : error instanceof StoryError ? 'story-fault' : 'bad-action';
    return reply(engine, session, [{ type: 'rejected', reason, text: causeOf(error, wordsIn(engine, session.game)) }]);
  }
}
