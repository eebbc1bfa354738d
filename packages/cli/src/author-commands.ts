import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Host } from './host';

function parseCount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number, in digits.');
  return Number(text);
}

function parseLimit(text: string): number {
  if (!/^\d*\.?\d+$/.test(text) || Number(text) === 0) throw new InvalidArgumentError('Give a number above 0.');
  return Number(text);
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

const collect = (value: string, earlier: string[] | false = []): string[] => [...(earlier || []), value];

export function entryOption(): Option {
  const about = 'in ink, a knot or stitch that the game enters; repeat it for several';
  return new Option('--entry <knot>', about).argParser(collect);
}

export function toOption(): Option {
  return new Option('--to <target>', 'start at a scene, knot, ending or FILE:LINE, by a route that leads there');
}

function fromOption(): Option {
  return new Option('--from <save>', 'start at a save, and not at the opening').conflicts('seed');
}

const MAX_SEEDS_IN_RANGE = 10_000;

/** Adds a seed, or a list of whole numbers and ranges of them. */
function collectSeeds(text: string, earlier: readonly string[] = []): string[] {
  if (!/^\d+(\.\.\d+)?(, ?\d+(\.\.\d+)?)*$/.test(text)) return [...earlier, text];
  const seeds = text.split(/, ?/).flatMap((part) => {
    const [first = 0, last] = part.split('..').map(Number);
    if (last === undefined) return part;
    if (last < first || last - first >= MAX_SEEDS_IN_RANGE)
      throw new InvalidArgumentError('A range goes from its lower end up, and has at most 10,000 seeds.');
    return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
  });
  return [...earlier, ...seeds];
}

function addLimitFlags(command: Command): Command {
  return command
    .option('--seconds <n>', 'stop after this long (default: 60)', parseLimit)
    .option('--memory <mb>', 'stop before using this many megabytes (default: 2048)', parseLimit);
}

function addSearchFlags(command: Command): Command {
  return addLimitFlags(command)
    .option('--seed <seed>', 'check only this seed, or these: 1,2,3 or 1..50 (default: every seed)', collectSeeds)
    .addOption(fromOption())
    .addOption(entryOption())
    .option(
      '--max-states <n>',
      'visit states one by one, with no proof, and stop after this many; in ink, stop after this many runs',
      parseCount,
    );
}

/** Adds the commands for writing a story. Each is loaded when it is called, so that play starts no later for them. */
export function addAuthorCommands(program: Command, host: Host, finish: (status: number) => void): void {
  program
    .command('new <dir>')
    .description('write DIR/story.mjs, a small story ready to play')
    .action(async (folder) => finish((await import('./commands/new')).newStory(host, folder)));
  program
    .command('workbench')
    .description('open the page that checks, plays and publishes a folder of ink')
    .action(async () => finish(await (await import('./commands/workbench')).workbench(host)));
  program
    .command('dev <story>')
    .description('serve the workbench for a story file, checking it again as you write')
    .option('--port <n>', 'the port to serve on (default: 4170, or any that is free)', parsePort)
    .addOption(entryOption())
    .addOption(toOption())
    .action(async (story, flags) => finish(await (await import('./commands/dev')).dev(host, story, flags)));
  addSearchFlags(
    program
      .command('check [story]')
      .description('explore every state of a story, or of each ink script in a folder, and report faults'),
  )
    .addOption(new Option('--after <save>', 'start after a finished game of the story before').conflicts('from'))
    .option('--json', 'print the report as JSON')
    .option('--sarif <file>', 'also write the faults as SARIF, for code scanning and editors')
    .option('--lcov <file>', 'in ink, also write which lines were shown as LCOV, for coverage tools')
    .action(async (story, flags) => finish(await (await import('./commands/check')).check(host, story, flags)));
  addLimitFlags(program.command('reach <story> <target>'))
    .description('find a route to a scene, knot, ending or FILE:LINE, or say why there is none')
    .addOption(entryOption())
    .option('--json', 'print the answer as JSON')
    .action(async (story, target, flags) =>
      finish(await (await import('./commands/reach')).reach(host, story, target, flags)),
    );
  addSearchFlags(program.command('map [story]'))
    .description('print the flowchart, as Mermaid')
    .action(async (story, flags) => finish(await (await import('./commands/map')).map(host, story, flags)));
  program
    .command('trace [story]')
    .description('turn answers on standard input into a Markdown trace table')
    .option('--seed <seed>', 'the seed to play')
    .addOption(fromOption())
    .addOption(entryOption())
    .addOption(new Option('--after <save>', 'carry on from a finished game of the story before').conflicts('from'))
    .action(async (story, flags) => finish(await (await import('./commands/trace')).trace(host, story, flags)));
  program
    .command('text [story]')
    .description('print every line that a player can be shown, as Markdown')
    .option('--seed <seed>', 'the seed to read, or several: 1,2,3 or 1..50 (default: 1)', collectSeeds)
    .addOption(entryOption())
    .action(async (story, flags) => finish(await (await import('./commands/text')).text(host, story, flags)));
  program
    .command('export [story]')
    .description('write a web page that plays the story')
    .requiredOption('--out <file>', 'the page to write')
    .option('--media <file>', 'a picture or a sound that a computed name can stand for; repeat it for several', collect)
    .option('--no-media', 'say that computed names stand for no other files')
    .addOption(entryOption())
    .action(async (story, flags) => finish(await (await import('./commands/export')).exportStory(host, story, flags)));
}
