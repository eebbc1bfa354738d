import { isSpeed, suggest } from '@emptydesk/core/player';
import { messagesOf, UsageFailure } from '@emptydesk/tools/failure';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../package.json';
import { addAuthorCommands, entryOption, toOption } from './author-commands';
import { list } from './commands/list';
import { play } from './commands/play';
import { settings } from './commands/settings';
import { EXIT, warn } from './failure';
import type { Host } from './host';

const EXAMPLES = `
Examples:
  emptydesk                            play, or continue where you left off
  emptydesk --seed 7 --fast            a repeatable game, with instant text
  emptydesk --plain                    for a screen reader
  emptydesk settings --speed 2         faster text from now on
  emptydesk --seed 7 < answers.txt     one answer a line, from a file
  emptydesk new my-story               start a story of your own
  emptydesk dev my-story               write it with a page that reloads
  emptydesk check my-story/story.mjs   look for faults in every state

In a game, any key hurries the text and /help lists the commands.
Saves live in your user data folder, or in EMPTYDESK_HOME.`;

function parseSpeed(text: string): number {
  const speed = Number(text);
  if (!isSpeed(speed)) throw new InvalidArgumentError('Give a number from 0.1 to 1000.');
  return speed;
}

/** Each setting has a flag both ways, so that either can override what is remembered. */
function addSettingFlags(command: Command): Command {
  const opposite = (flag: string): Option => new Option(flag).hideHelp();
  return command
    .option('--fast', 'no typewriter or timed pauses')
    .addOption(opposite('--no-fast'))
    .option('--speed <n>', 'N times the usual pace', parseSpeed)
    .option('--plain', 'for screen readers: whole undistorted lines, no art, animation or timers')
    .addOption(opposite('--no-plain'))
    .addOption(opposite('--timers'))
    .option('--no-timers', 'no countdowns')
    .addOption(opposite('--color'))
    .option('--no-color', 'no colour');
}

function addPlayFlags(command: Command): Command {
  return addSettingFlags(command.option('--seed <seed>', 'the same seed gives the same puzzles (default: a fresh one)'))
    .addOption(new Option('--load <file>', 'start from a save').conflicts('seed'))
    .addOption(new Option('--after <save>', 'carry on from a finished game of the story before').conflicts('load'))
    .addOption(entryOption())
    .addOption(toOption().conflicts(['seed', 'load', 'after']))
    .option('--save <file>', 'write a save after every turn')
    .option('--json', 'read one action a line, and write one turn a line');
}

function unknownCommand(word: string, program: Command, { engine }: Host): UsageFailure {
  const commands = program.commands.map((each) => each.name());
  const stories = engine.stories.map(({ id }) => id);
  const command = suggest(word, commands);
  const story = suggest(word, stories);
  const meant = story ? `play ${story}` : (command ?? (/\.([cm]?[jt]s|ink)$/.test(word) ? `play ${word}` : undefined));
  const advice = meant ? `Did you mean emptydesk ${meant}?` : 'See emptydesk --help.';
  return new UsageFailure(`There is no command "${word}". ${advice}`);
}

/** Moves the command in front of its flags, so that it reads them all. No flag may take another as its value. */
function commandFirst(program: Command, args: readonly string[]): readonly string[] {
  const options = program.commands.flatMap((command) => command.options);
  const isValue = (index: number): boolean =>
    options.some(({ long, required }) => required && long === args[index - 1]);
  const swallowed = args.findIndex((word, index) => isValue(index) && /^-(-|[hV]$)/.test(word));
  if (swallowed > 0) throw new UsageFailure(`${args[swallowed - 1]} needs a value before ${args[swallowed]}.`);
  const at = args.findIndex((word, index) => !word.startsWith('-') && !isValue(index));
  const command = program.commands.find((each) => each.name() === args[at]);
  return command ? [command.name(), ...args.toSpliced(at, 1)] : args;
}

function buildProgram(host: Host, finish: (status: number) => void): Command {
  const program = new Command('emptydesk')
    .description('Text adventures for the terminal. With no command, plays the first story.')
    .usage('[command] [options]')
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      outputError: (text) => warn(host, text.replace(/^error: /, '')),
    })
    .addHelpText('after', EXAMPLES);

  addPlayFlags(program.command('play [story]'))
    .description('play a story: its id, or the path of a story file')
    .action(async (story, flags) => finish(await play(host, story, flags)));
  program
    .command('list')
    .description('show the stories, and the endings that you have found')
    .option('--no-color', 'no colour')
    .action((flags) => finish(list(host, flags)));
  addSettingFlags(program.command('settings').description('show the remembered settings; with flags, change them'))
    .option('--reset', 'go back to the defaults')
    .action((flags) => finish(settings(host, flags)));

  addAuthorCommands(program, host, finish);

  return addPlayFlags(program)
    .helpCommand(true)
    .allowExcessArguments()
    .action(async (flags) => {
      const [word] = program.args;
      if (word !== undefined) throw unknownCommand(word, program, host);
      finish(await play(host, undefined, flags));
    });
}

/** Runs the command and gives its exit status. No failure shows a stack trace. */
export async function runProgram(args: readonly string[], host: Host): Promise<number> {
  let status: number = EXIT.ok;
  try {
    const program = buildProgram(host, (finished) => {
      status = finished;
    });
    await program.parseAsync(commandFirst(program, args), { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.wrongCall;
    for (const message of messagesOf(error)) warn(host, message);
    return error instanceof UsageFailure ? EXIT.wrongCall : EXIT.failure;
  }
}
