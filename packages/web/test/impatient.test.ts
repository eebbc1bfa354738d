import { start } from '@emptydesk/core';
import { describe, expect, test } from 'vitest';
import { SENTENCE, TO_ENDING, TO_HALLWAY, TO_TYPING, TO_WORDLE } from '../../cli/test/command';
import { answersIn, hurriedTurns, SCENES } from '../../core/test/hurried-player';
import {
  answer,
  at,
  centreOf,
  fromMenu,
  inBrowser,
  isSeen,
  open,
  PAGE,
  press,
  prose,
  question,
  readOn,
  settings,
  settle,
  stopTime,
  tiny,
} from './browser';

const SLOW = { 'emptydesk:settings': settings({ speed: 'slow' }) };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const echoes = (page) => page.locator('.echo').allInnerTexts();
const AGAIN =
  "a: scene({ ask: menu('Again?', [option('up', 'Up', [change({ n: 1 })]), option('out', 'Out', goTo('end'))]) })";

inBrowser('an impatient player', () => {
  describe('who types early', () => {
    async function asTheSecondSumAppears(options) {
      const [url, saved] = at(TO_HALLWAY.slice(0, 4), SLOW);
      const page = await open(url, { ...saved, ...options });
      await page.keyboard.press('Space');
      await answer(page);
      await page.keyboard.type('35\n');
      await page.locator('.untyped').waitFor({ state: 'attached' });
      return page;
    }

    test('loses no key of a sum', async () => {
      const page = await asTheSecondSumAppears();
      await page.keyboard.type('42\n');
      expect(await echoes(page)).toEqual(['35', '42']);
    });

    test('keeps what a phone’s keyboard inserts, which is a number pad', async () => {
      const page = await asTheSecondSumAppears(PHONE);
      for (const text of ['4', '2']) await page.keyboard.insertText(text);
      expect([await question(page), await page.locator('#answer').getAttribute('inputmode')]).toEqual([
        expect.stringContaining('Question 2'),
        'decimal',
      ]);
      await page.getByRole('button', { name: 'Enter' }).tap();
      expect(await echoes(page)).toEqual(['35', '42']);
    });

    test.each(['type', 'insertText'])('has the whole sentence, begun by %s while its card is up', async (how) => {
      const page = await open(...at(TO_TYPING, { 'emptydesk:settings': settings({ speed: 'instant' }) }));
      await page.locator('.flash').waitFor();
      await page.keyboard[how](SENTENCE);
      expect(await page.locator('.flash').count()).toBe(0);
      await page.keyboard.press('Enter');
      expect(await prose(page)).toContain('Accuracy: 100%');
    });

    test('keeps half an answer through a hint, and cannot add a sixth letter', async () => {
      const page = await open(...at(TO_WORDLE));
      await page.keyboard.type('cra');
      await press(page, 'Hint');
      await page.keyboard.type('nes');
      expect(await page.locator('#answer').inputValue()).toBe('crane');
    });
  });

  test.each([1, 2])('with random timing, from seed %i, gives just the answers that were meant', async (seed) => {
    const page = await open(tiny(SCENES), { viewport: { width: 900, height: 2400 }, stored: SLOW, before: stopTime });
    const turns = hurriedTurns(seed, { turns: 6, hurries: [' ', 'tap'], ms: 2000 });
    for (const { key, wait } of turns.flatMap(({ presses }) => presses)) {
      await page.clock.runFor(wait);
      await (key === 'tap' ? page.mouse.click(300, 110) : page.keyboard.press(key));
    }
    await page.keyboard.press(' ');
    expect(answersIn(await prose(page))).toEqual(turns.map(({ answer }) => answer));
  });

  describe('is not misread', () => {
    const box = (page) => page.locator('#answer').inputValue();

    test('after two Spaces before the passcode', async () => {
      const page = await open(...at(TO_WORDLE, SLOW));
      await page.keyboard.type('  pause');
      expect(await box(page)).toBe('pause');
    });

    test('holding 1 at the first menu', async () => {
      const page = await open(`${PAGE}?story=empty-desk`);
      await readOn(page);
      for (let count = 0; count < 5; count++) await page.keyboard.down('1');
      expect([await question(page), await box(page)]).toEqual(['What is your name?', '']);
    });

    test('after a slash and Escape', async () => {
      const page = await open(tiny([AGAIN]));
      for (const key of ['/', 'Escape', '1']) await page.keyboard.press(key);
      expect(await echoes(page)).toEqual(['Up']);
    });

    test.each(['click', 'keyboard'])('after opening Settings by %s, and closing it', async (how) => {
      const page = await open(tiny([AGAIN]));
      if (how === 'click') await press(page, 'Menu');
      else await page.getByRole('button', { name: 'Menu' }).press('Enter');
      await press(page, 'Settings');
      for (const key of ['Escape', '1', 'Space']) await page.keyboard.press(key);
      expect([await echoes(page), await page.getByRole('dialog').count()]).toEqual([['Up'], 0]);
    });
  });

  test('keeps the passcode’s keys when a guess brings a line of text', async () => {
    const page = await open(...at([...TO_WORDLE, 'aaaaa', 'bbbbb'], SLOW));
    await page.keyboard.type(' ccccc\n');
    expect([await page.locator('.keyboard').count(), await prose(page)]).toEqual([
      1,
      expect.stringContaining('lunchbox'),
    ]);
  });

  test('who taps the text while More shows reads on, and picks nothing', async () => {
    const page = await open(`${PAGE}?story=empty-desk`, { ...PHONE, before: stopTime });
    for (let count = 0; count < 8; count++) await page.touchscreen.tap(180, 520).then(() => page.clock.runFor(400));
    expect([await isSeen(page.locator('.menu')), await echoes(page)]).toEqual([true, []]);
  });

  test('who goes Back gets the title screen, and Forward the game', async () => {
    const page = await open(PAGE);
    await page.locator('.card .primary').first().click();
    await answer(page, '1');
    await press(page, 'Menu');
    await page.goBack();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.goBack();
    await page.locator('.title-screen').waitFor();
    await page.goForward();
    await readOn(page);
    expect(await question(page)).toBe('What is your name?');
  });

  test('with huge text on a phone sees the row being typed, and Close in a long dialog', async () => {
    const [url, saved] = at([...TO_WORDLE, 'aaaaa'], {
      'emptydesk:settings': settings({ speed: 'instant', size: 'huge' }),
    });
    const page = await open(url, { ...saved, ...PHONE });
    await readOn(page);
    await page.keyboard.type('pa');
    await settle(page);
    expect(await isSeen(page.locator('.pending').first())).toBe(true);
    await fromMenu(page, 'Settings');
    await page.getByRole('group', { name: 'Sound' }).scrollIntoViewIfNeeded();
    expect(await isSeen(page.getByRole('button', { name: 'Close' }))).toBe(true);
  });

  describe('gives one answer', () => {
    const gestures = {
      'a double click': (page, spot) => page.mouse.dblclick(...spot),
      'a double tap': (page, spot) => page.touchscreen.tap(...spot).then(() => page.touchscreen.tap(...spot)),
      'a held key': (page) => page.keyboard.down('1').then(() => page.keyboard.down('1')),
    };

    test.each(Object.keys(gestures))('with %s, and another a moment later', async (name) => {
      // The screen is cleared, so that each menu stands where the last one did.
      const page = await open(
        tiny([AGAIN.replace('[change', '[clear(), change').replace('{ ask', "{ enter: narrate('.'), ask")]),
        {
          hasTouch: true,
          before: stopTime,
        },
      );
      await gestures[name](page, await centreOf(page.locator('.option').first()));
      await page.keyboard.press('Enter');
      expect(await page.locator('.stat b').innerText()).toBe('1');
      await page.keyboard.up('1');
      await page.keyboard.press('1');
      expect(await page.locator('.stat b').innerText()).toBe('2');
    });

    test('of two digits, in a menu of twelve', async () => {
      const options = "Array.from({ length: 12 }, (_, at) => option('o' + at, 'Door ' + (at + 1), []))";
      const page = await open(
        tiny([`a: scene({ ask: menu('Which?', [...${options}, option('out', 'Out', goTo('end'))]) })`]),
      );
      await page.keyboard.type('1221\n1');
      await page.locator('.echo').nth(3).waitFor();
      expect(await echoes(page)).toEqual(['Door 12', 'Door 2', 'Door 1', 'Door 1']);
    });

    test('and a double tap on Delete keeps the save', async () => {
      const [url, options] = at(TO_HALLWAY);
      const page = await open(url, { ...options, ...PHONE, before: stopTime });
      await fromMenu(page, 'Saves');
      await press(page, 'Keep a copy here');
      await gestures['a double tap'](page, await centreOf(page.getByRole('button', { name: 'Delete' })));
      expect(await page.locator('.kept li').innerText()).toMatch(
        /The Empty Desk\nWhere do you go\?\n.*\n.*19(69|70).*\n[\s\S]*Really delete/,
      );
      await page.clock.runFor(1000);
      await page.getByRole('button', { name: 'Really delete' }).tap();
      expect(await page.locator('.kept li').count()).toBe(0);
    });
  });

  test.each([
    ['taps', (page) => page.mouse.click(180, 250)],
    ['1', (page) => page.keyboard.press('1')],
    ['Enter', (page) => page.keyboard.press('Enter'), "askText('Well?', { samples: [''] }, () => goTo('end'))"],
  ])(
    'who hurries with %s, 450 ms apart, answers nothing',
    async (_, hurry, ask = "menu('Well?', [...'abcdef'].map((id) => option(id, id, goTo('end'))))") => {
      const scenes = [`a: scene({ enter: [narrate('Some words.'), clear()], ask: ${ask} })`];
      const page = await open(tiny(scenes), { ...PHONE, stored: SLOW, before: stopTime });
      for (let count = 0; count < 5; count++) await hurry(page).then(() => page.clock.runFor(450));
      expect(await question(page)).toBe('Well?');
      await page.clock.runFor(1000);
      await hurry(page).then(() => page.clock.runFor(1000));
      expect(await prose(page), 'after a rest, the same gesture is an answer').toContain('Done.');
    },
  );

  test('gets a hint while text appears, at Go on, and by typing /hint at a menu', async () => {
    const scenes = [
      AGAIN.replace('{ ask', "{ enter: [narrate('Some words.'), pause(), narrate('More.')], hint: 'Go up.', ask"),
    ];
    const page = await open(tiny(scenes), { stored: SLOW, before: stopTime });
    for (const _ of ['appearing', 'waiting']) await press(page, 'Hint');
    await page.keyboard.type('  /hint\n ');
    expect([await prose(page), await question(page)]).toEqual([
      'Some words.\n\nGo up.\n\nGo up.\n\nMore.\n\nGo up.',
      'Again?',
    ]);
  });

  test('who undoes loses only that turn, and none of the opening', async () => {
    const page = await open(`${PAGE}?story=empty-desk`, { stored: SLOW });
    await press(page, 'Undo');
    await answer(page, '2');
    await press(page, 'Undo');
    const opening = start({ seed: 1 })[1].flatMap(({ plain }) => plain ?? []);
    const shown = await page.locator('.prose').textContent();
    expect([opening.filter((line) => !shown.includes(line)), await echoes(page)]).toEqual([[], []]);
  });

  test('who reloads at an ending sees Undo locked, and can start anew beside Continue', async () => {
    const page = await open(...at(TO_ENDING));
    await readOn(page);
    expect(await page.locator('.option:disabled').innerText()).toMatch(/^1\s+Undo/);
    await answer(page, '2', '1');
    await fromMenu(page, 'Quit to the title screen');
    await press(page, 'New game The Empty Desk');
    expect([await question(page), await page.getByRole('status').innerText()]).toEqual([
      'Are you a boy or a girl?',
      expect.stringContaining('under Saves, as empty-desk-1'),
    ]);
  });

  test('who loses the passcode still sees all six guesses', async () => {
    const page = await open(...at([...TO_WORDLE, 'aaaaa', 'bbbbb', 'ccccc', 'ddddd', 'eeeee']));
    await page.keyboard.type('fffff\n');
    expect(await page.locator('.prose .tiles').count()).toBe(6);
  });

  test('who turns distortion off changes what is already on the page', async () => {
    const page = await open(...at([...TO_TYPING, '', '0', '0', '0', '2', '2', '2', '2', '2', '2']));
    await answer(page, '2');
    const whole = '\nThey all step over it.\n';
    expect(await prose(page)).not.toContain(whole);
    await fromMenu(page, 'Settings');
    await page.getByRole('group', { name: 'Distorted text' }).getByLabel('Off').check();
    expect(await prose(page)).toContain(whole);
  });

  test('cannot Tab out of a dialog, so Escape always closes it', async () => {
    const page = await open(...at(TO_HALLWAY));
    await fromMenu(page, 'Settings');
    for (const key of [...Array(9).fill('Tab'), ...Array(11).fill('Shift+Tab'), 'Escape'])
      await page.keyboard.press(key);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });
});
