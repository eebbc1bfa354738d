import { cleanText, plainForm, quote } from '../engine/clean-text';
import type { Engine } from '../engine/contract';
import { journalLines, note, statusLine, wordsFor, wordsIn } from './describe';
import type { PlayerTurn, Session } from './session';
import { suggest } from './suggest';
import { play, reply, undo } from './turns';

interface Command {
  /** It has nothing to act on while the player is being asked whether to continue. */
  readonly needsGame?: boolean;
  readonly run: (engine: Engine, session: Session, name: string) => PlayerTurn;
}

function answerWith(engine: Engine, session: Session, lines: readonly string[]): PlayerTurn {
  const notes = lines.filter(Boolean).map((line) => note(line));
  return reply(engine, session, notes);
}

export const helpLine = (name: string, does: string): string => `/${name}: ${does}`;

function help(engine: Engine, session: Session): PlayerTurn {
  const { helpOpening, commands } = wordsIn(engine, session.game);
  const lines = Object.entries(commands).map(([name, does]) => helpLine(name, does));
  return answerWith(engine, session, [helpOpening, ...lines]);
}

function hint(engine: Engine, session: Session): PlayerTurn {
  if (engine.view(session.game).prompt) return play(engine, session, { type: 'hint' });
  return answerWith(engine, session, [wordsIn(engine, session.game).endingHint]);
}

function stats(engine: Engine, session: Session): PlayerTurn {
  const view = engine.view(session.game);
  const words = wordsFor(engine, view.story);
  const journal = journalLines(view).map((line) => `- ${line}`);
  const heading = journal.length > 0 ? words.journalHeading : words.journalEmpty;
  return answerWith(engine, session, [statusLine(view), words.seed(view.seed), heading, ...journal]);
}

function save(engine: Engine, session: Session, name: string): PlayerTurn {
  return reply(engine, session, [], [{ type: 'save', name, text: engine.serialize(session.game) }]);
}

const COMMANDS: ReadonlyMap<string, Command> = new Map<string, Command>([
  ['help', { run: help }],
  ['hint', { needsGame: true, run: hint }],
  ['timeout', { needsGame: true, run: (engine, session) => play(engine, session, { type: 'timeout' }) }],
  ['stats', { needsGame: true, run: stats }],
  ['journal', { needsGame: true, run: stats }],
  ['undo', { run: undo }],
  ['save', { needsGame: true, run: save }],
  ['load', { run: (_, session, name) => [session, [], [{ type: 'load', name }]] }],
  ['transcript', { needsGame: true, run: (engine, session) => reply(engine, session, [], [{ type: 'transcript' }]) }],
  ['restart', { run: (_, session) => [session, [], [{ type: 'restart' }]] }],
  ['quit', { run: (_, session) => [session, [], [{ type: 'quit' }]] }],
]);

/** Splits a typed line into a command's word and the rest, if it starts with just one slash. */
export function readCommand(line: string): { word: string; rest: string } | undefined {
  const [, word, rest = ''] = /^[/／](?![/／])(\S*)\s*(.*)$/.exec(cleanText(line)) ?? [];
  return word === undefined
    ? undefined
    : { word: plainForm(word).toLowerCase(), rest: rest.replace(/^(["'])(.*)\1$/, '$2') };
}

/** A line that is no command, as the answer that it stands for. Two slashes stand for one. */
export function asAnswer(line: string): string {
  return line.replace(/^(\s*)[/／](?=[/／])/, '$1');
}

/** Whether a typed line would have been a command with a slash before it. */
export function isBareCommand(line: string): boolean {
  return COMMANDS.has(line.trim().toLowerCase());
}

/** Carries out a command, or suggests the one that was meant. */
export function runCommand(engine: Engine, session: Session, word: string, rest = ''): PlayerTurn {
  const command = COMMANDS.get(word);
  const words = wordsIn(engine, session.game);
  if (command?.needsGame && session.offered !== null) {
    return reply(engine, session, [note(words.answerFirst, 'warning')]);
  }
  if (command) return command.run(engine, session, rest);
  const text = words.unknownCommand(quote(`/${word}`), suggest(word, [...COMMANDS.keys()]));
  return reply(engine, session, [{ type: 'rejected', reason: 'unknown-command', text }]);
}
