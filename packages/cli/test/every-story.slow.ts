import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { COMMAND, environment, run } from './command';
import { BROKEN_SEQUEL, folderWith } from './story-files';

const SAGA = `export default ({ story, scene, menu, option, ending, goTo, change, count, roll }) => {
  const tale = (id, options, rest) => story({ id, title: id, start: 'a', variables: { gold: count({ max: 3 }) },
    scenes: { a: scene({ ask: menu('?', options) }), end: ending('End', []) }, ...rest });
  return [
    tale('first', [option('dig', 'Dig', change({ gold: 1 })), option('go', 'Go', goTo('end'))]),
    tale('second', [option('go', 'Go', ({ gold }) => goTo(gold > 1 ? 'ned' : 'end'))],
      { follows: 'first', carry: ({ variables: { gold } }) => ({ gold }) }),
    tale('dice', [option('go', 'Go', roll('die', [goTo('end'), [change({ gold: 1 }), goTo('end')]]))]),
  ];
};`;
const reportOf = (...args) => JSON.parse(run(['check', ...args, '--json'], { cwd: folderWith(SAGA) }).stdout);

test('a check takes every story of a file, unless one is named', () => {
  const cwd = folderWith(SAGA);
  const { status, story, stories } = reportOf('story.mjs');
  expect([status, story, ...stories.map((each) => each.status)]).toEqual([
    'failed',
    'second',
    'passed',
    'failed',
    'passed',
  ]);
  expect(run(['check', 'story.mjs#first'], { cwd }).status).toBe(0);
});

test('a sequel’s route names the earlier game, and replays', () => {
  const cwd = folderWith(SAGA);
  const { status, stdout } = run(['check', 'story.mjs#second'], { cwd });
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/Answers: 1.*, after this game of the story before: 1, 1, 2 \(seed 1\)/),
  ]);
  run(['play', 'story.mjs#first', '--seed', '1', '--save', 'old.json'], { cwd, input: ['1', '1', '2'] });
  expect(run(['play', 'story.mjs#second', '--after', 'old.json'], { cwd, input: ['1'] }).stdout).toContain('"ned"');
});

test('the commands in a report replay a sequel’s fault, as often as they are run', () => {
  const cwd = folderWith('', { 'my saga.mjs': BROKEN_SEQUEL });
  const commands = run(['check', 'my saga.mjs'], { cwd }).stdout.match(/printf .*/g);
  const script = [`emptydesk() { "${process.execPath}" "${COMMAND}" "$@"; }`, ...commands, ...commands].join('\n');
  const { stderr } = spawnSync('sh', ['-c', script], { cwd, env: environment(cwd), encoding: 'utf8' });
  expect(stderr.match(/ned is not defined/g)).toHaveLength(2);
});

test('trace --after needs a seed, and a finished game of the story before', () => {
  const cwd = folderWith(SAGA);
  const trace = (...flags) =>
    run(['trace', 'story.mjs#second', '--after', 'old.json', ...flags], { cwd, input: ['1'] });
  run(['play', 'story.mjs#first', '--save', 'old.json'], { cwd, input: ['1'] });
  expect(trace('--seed', '1')).toMatchObject({ status: 1, stderr: expect.stringContaining('not reached an ending') });
  run(['play', 'story.mjs#first', '--load', 'old.json', '--save', 'old.json'], { cwd, input: ['2'] });
  expect(trace('--seed', '1')).toMatchObject({ status: 0, stdout: expect.stringContaining('Ending: End') });
  expect([trace().status, trace('--from', 'old.json').status]).toEqual([2, 2]);
});

test('--seed takes lists and ranges', () => {
  expect(reportOf('story.mjs#dice', '--seed', '3..5,9', '--seed', 'a,b').seeds).toEqual(['3', '4', '5', '9', 'a,b']);
  expect(run(['check', 'story.mjs', '--seed', '5..3'], { cwd: folderWith(SAGA) }).status).toBe(2);
});

test('a check follows the helpers and constants of a story file', () => {
  const cwd = folderWith(`const WORDS = new Set(['sesame']);
const BOOKS = { tides: {}, stars: { title: 'Stars' } };
let isOpen = false;
function open() { isOpen = true; }
const isMagic = (word) => WORDS.has(word);
export default ({ story, scene, askText, ending, goTo }) => story({ id: 'cave', title: 'Cave', start: 'a', scenes: {
  a: scene({ ask: askText('Say?', { samples: ['no'] }, (word) => { open(); return [BOOKS[word]?.title.trim(), goTo(isMagic(word) ? 'ned' : 'end')]; }) }),
  end: ending('End', () => (isOpen ? 'Open.' : 'Shut.')),
} });`);
  expect(JSON.parse(run(['check', 'story.mjs', '--json'], { cwd }).stdout).faults).toMatchObject([
    { kind: 'impure', scene: 'a', message: expect.stringContaining('"isOpen"') },
    { kind: 'threw', route: { answers: ['tides'] } },
    { kind: 'unknown-scene', route: { answers: ['sesame'] } },
  ]);
});

test('check --after starts after that game alone', () => {
  const cwd = folderWith(SAGA);
  const statusAfter = (input) => {
    run(['play', 'story.mjs#first', '--seed', '1', '--save', `${input.length}.json`], { cwd, input });
    return run(['check', 'story.mjs#second', '--after', `${input.length}.json`], { cwd }).status;
  };
  expect([statusAfter(['2']), statusAfter(['1', '1', '2'])]).toEqual([0, 1]);
});
