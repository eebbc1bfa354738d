import { cleanText, plainForm, quote } from '../engine/clean-text';
import type { Engine } from '../engine/contract';
import { journalLines, note, statusLine } from './describe';
import type { PlayerTurn, Session } from './session';
import { suggest } from './suggest';
import { play, reply, undo } from './turns';

interface Command {
  readonly help: string;
  /** It has nothing to act on while the player is being asked whether to continue. */
  readonly needsGame?: boolean;
  readonly run: (engine: Engine, session: Session, name: string) => PlayerTurn;
}

function help(engine: Engine, session: Session): PlayerTurn {
  const lines = [...COMMANDS].map(([name, command]) => `/${name}: ${command.help}`);
  const opening = 'Answer a menu with the number of an option. At any prompt you can also type:';
  return reply(
    engine,
    session,
    [opening, ...lines].map((line) => note(line)),
  );
}

function hint(engine: Engine, session: Session): PlayerTurn {
  if (engine.view(session.game).prompt) return play(engine, session, { type: 'hint' });
  return reply(engine, session, [note('Different answers lead to different endings. Undo, and try another.')]);
}

function stats(engine: Engine, session: Session): PlayerTurn {
  const view = engine.view(session.game);
  const journal = journalLines(view).map((line) => `- ${line}`);
  const lines = [
    statusLine(view),
    `Seed: ${view.seed}`,
    journal.length > 0 ? 'Journal:' : 'The journal is empty.',
    ...journal,
  ];
  return reply(
    engine,
    session,
    lines.filter(Boolean).map((line) => note(line)),
  );
}

function save(engine: Engine, session: Session, name: string): PlayerTurn {
  return reply(engine, session, [], [{ type: 'save', name, text: engine.serialize(session.game) }]);
}

const COMMANDS: ReadonlyMap<string, Command> = new Map<string, Command>([
  ['help', { help: 'show this list', run: help }],
  ['hint', { help: 'get a nudge', needsGame: true, run: hint }],
  ['stats', { help: 'show your stats, the seed and your journal', needsGame: true, run: stats }],
  ['undo', { help: 'take back your last answer', run: undo }],
  ['save', { help: 'keep a copy of this game; add a name to keep several', needsGame: true, run: save }],
  ['load', { help: 'go back to a saved game', run: (_, session, name) => [session, [], [{ type: 'load', name }]] }],
  ['restart', { help: 'start a new game', run: (_, session) => [session, [], [{ type: 'restart' }]] }],
  ['quit', { help: 'stop playing', run: (_, session) => [session, [], [{ type: 'quit' }]] }],
]);

/** Splits a typed line into a command's word and the rest, if it starts with a slash. */
export function readCommand(line: string): { word: string; rest: string } | undefined {
  const [, word, rest = ''] = /^[/／](\S*)\s*(.*)$/.exec(cleanText(line)) ?? [];
  return word === undefined
    ? undefined
    : { word: plainForm(word).toLowerCase(), rest: rest.replace(/^(["'])(.*)\1$/, '$2') };
}

/** Whether a typed line would have been a command with a slash before it. */
export function isBareCommand(line: string): boolean {
  return COMMANDS.has(line.trim().toLowerCase());
}

/** Carries out a command, or suggests the one that was meant. */
export function runCommand(engine: Engine, session: Session, word: string, rest = ''): PlayerTurn {
  const command = COMMANDS.get(word);
  if (command?.needsGame && session.offered !== null) {
    return reply(engine, session, [note('Answer this question first.', 'warning')]);
  }
  if (command) return command.run(engine, session, rest);
  const meant = suggest(word, [...COMMANDS.keys()]);
  const text = `There is no command ${quote(`/${word}`)}. ${meant ? `Did you mean /${meant}?` : 'Type /help for the list.'}`;
  return reply(engine, session, [{ type: 'rejected', reason: 'unknown-command', text }]);
}
