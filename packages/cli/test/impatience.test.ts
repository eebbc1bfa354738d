import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { answersIn, hurriedTurns, SCENES as ROUND } from '../../core/test/hurried-player';
import { playing, type Terminal } from './terminal';

const SLOW = ['--speed', '0.1'];
const PASSAGE = "narrate('A passage that takes a good while to appear, at this speed.')";
const asking = (id, question, next) =>
  `${id}: scene({ enter: ${PASSAGE}, ask: ${question}('${id}?', { samples: [1] }, (typed) => [narrate('Got [' + typed + '].'), goTo('${next}')]) })`;
const MENU = `a: scene({ enter: ${PASSAGE}, ask: menu('a?', [option('one', 'One', [narrate('Got [one].'), goTo('a')]), option('two', 'Two', goTo('end'))]) })`;

/** Quits, and gives every answer that the story got. */
async function answersGiven(terminal: Terminal) {
  await terminal.enter('/quit');
  await terminal.exited;
  return [...terminal.everything.matchAll(/Got \[(.*)\]/g)].map(([, answer]) => answer);
}

describe('an answer that is typed while the text is appearing', () => {
  test.each([
    ['askNumber', '45'],
    ['askText', 'Jessica'],
  ])('arrives whole at %s', async (question, answer) => {
    const terminal = playing([asking('a', question, 'a')], SLOW);
    await terminal.until(/A pa/);
    terminal.press(`${answer}\r`);
    await terminal.until(/Got/);
    terminal.press(' ');
    expect(await answersGiven(terminal)).toEqual([answer]);
  });

  test('arrives whole as a flash goes', async () => {
    const terminal = playing([asking('a', 'askText', 'end').replace(PASSAGE, "flash('The card', 60)")], ['--fast']);
    await terminal.until(/The card/);
    terminal.press('The card\r');
    await terminal.until(/Got/);
    expect(await answersGiven(terminal)).toEqual(['The card']);
  });
});

test('a player with random timing gives just the answers that were meant', async () => {
  const terminal = playing(ROUND, ['--speed', '4']);
  const turns = hurriedTurns(1, { turns: 6, hurries: [' '], ms: 200 });
  await terminal.until(/A pa/);
  for (const [index, { presses }] of turns.entries()) {
    for (const { key, wait } of presses) await sleep(wait).then(() => terminal.press(key === 'Enter' ? '\r' : key));
    await terminal.until(() => answersIn(terminal.everything).length > index);
  }
  expect(answersIn(terminal.everything)).toEqual(turns.map(({ answer }) => answer));
});

test('Escape empties the line', async () => {
  const terminal = playing([MENU], ['--fast']);
  await terminal.readOn();
  terminal.press('/');
  await terminal.until(/> \/$/);
  terminal.press('\x1b');
  await terminal.answer('1');
  expect(await answersGiven(terminal)).toEqual(['one']);
});

describe('a run of hurrying answers nothing', () => {
  test.each([
    ['a held Enter', asking('a', 'askText', 'end'), '\r', 30],
    ['a steady Enter', asking('a', 'askText', 'end'), '\r', 200],
    ['a held 1', MENU, '1', 30],
    ['a steady 1', MENU, '1', 200],
  ])('with %s', async (_, scene, key, gap) => {
    const terminal = playing([scene], SLOW);
    await terminal.until(/A pa/);
    for (let count = 0; count < 5; count++) {
      terminal.press(key);
      await sleep(gap);
    }
    expect(await answersGiven(terminal)).toEqual([]);
    expect(terminal.everything).toMatch(/\n> \/quit$/);
  });
});

describe.each([
  ['a terminal', ['--fast']],
  ['--plain', ['--plain']],
])('on %s', (_, flags) => {
  const SCENES = [asking('a', 'askText', 'b'), asking('b', 'askText', 'a')];

  test('three pasted lines answer only the prompt on screen', async () => {
    const terminal = playing(SCENES, flags);
    await terminal.readOn();
    terminal.press('one\rtwo\rthree\r');
    await terminal.until(/b\?\n>$/);
    expect(await answersGiven(terminal)).toEqual(['one']);
  });

  test('a CR and a late LF end one line', async () => {
    const terminal = playing(SCENES, flags);
    await terminal.answer('one');
    terminal.press('\n');
    await sleep(100);
    terminal.press('/quit\r');
    await terminal.exited;
    expect(terminal.everything.match(/Got .*/g)).toEqual(['Got [one].']);
  });
});
