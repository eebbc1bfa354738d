import type { Engine, Output } from '../engine/contract';
import { random } from '../engine/random';
import { helpLine, readCommand } from './commands';
import { playerFor } from './create-player';
import { note, wordsIn } from './describe';
import { drawSeed } from './draw-seed';
import type { PlayerTurn, Session } from './session';
import { reply } from './turns';

export interface ChatMessage {
  /** What the last turn gave for this user. Without it, a game begins. */
  readonly stored?: string;
  readonly text: string;
  /** When the message was sent, in milliseconds. Clocks run by it, and seeds are drawn from it. */
  readonly now: number;
  /** For the first game. */
  readonly story?: string;
  readonly seed?: string | number;
}

/** These need a store or a file, and a chat has neither. */
const ABSENT_COMMANDS = ['save', 'load', 'transcript', 'quit'] as const;

/** About 200 words a minute. */
const MS_PER_CHARACTER = 50;

/** Plays one message of a chat, where all that lasts between messages is one string. Throws a `SaveError`. */
export function chatTurn(engine: Engine, message: ChatMessage): { stored: string; output: readonly Output[] } {
  const { stored, text, now, story } = message;
  const player = playerFor(engine);
  const seed = drawSeed(random(String(now), 'seeds'));
  const before = stored ? player.deserialize(stored) : undefined;
  const isLate = before?.deadline !== undefined && now > before.deadline && !readCommand(text);

  function play(from: Session): PlayerTurn {
    const turn = player.step(from, isLate ? { type: 'timeout' } : { type: 'input', text });
    const type = turn[2][0]?.type;
    if (type === 'restart') return player.step(from, { type, seed });
    const isAbsent = ABSENT_COMMANDS.some((command) => command === type);
    return isAbsent ? reply(engine, from, [note(wordsIn(engine, from.game).notInChat)]) : turn;
  }

  const [session, output] = before ? play(before) : player.start({ seed: message.seed ?? seed, story });
  const words = wordsIn(engine, session.game);
  const { seconds } = player.prompt(session);
  // Only a new state restarts a clock, so a hint or a refused answer buys no time.
  const running = before?.game === session.game && !isLate ? before.deadline : undefined;
  const deadline = seconds === undefined ? undefined : (running ?? now + readingTime(output) + seconds * 1000);
  const absent = ABSENT_COMMANDS.map((command) => helpLine(command, words.commands[command]));
  const shown = output.filter((each) => !absent.includes(each.text));
  const secondsLeft = Math.max(0, Math.ceil(((deadline ?? now) - now) / 1000));
  const clock = seconds === undefined ? [] : [note(words.timeAllowed(Math.min(seconds, secondsLeft)))];
  return {
    stored: player.serialize({ ...session, deadline }),
    output: [...shown.slice(0, -1), ...clock, ...shown.slice(-1)],
  };
}

/** A chat shows a whole turn at once, so its clock starts only once that could have been read. */
function readingTime(output: readonly Output[]): number {
  return output.reduce((sum, { text }) => sum + text.length, 0) * MS_PER_CHARACTER;
}
