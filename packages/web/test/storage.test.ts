import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TO_ENDING, TO_HALLWAY } from '../../cli/test/command';
import { hub, OUT } from '../../cli/test/story-files';
import {
  answer,
  at,
  fromMenu,
  hosting,
  INSTANT,
  inBrowser,
  open,
  PAGE,
  press,
  prose,
  question,
  readOn,
  tiny,
} from './browser';

const SAVE = 'emptydesk:save:empty-desk';
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const notices = (page) => page.getByRole('status').innerText();

const breaking = (script) => ({ before: (page) => page.addInitScript(script) });
const BLOCKED =
  "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })";
const FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }";

inBrowser('storage', () => {
  test('that throws gives a notice, and the game plays', async () => {
    const page = await open(`${PAGE}?story=empty-desk`, breaking(BLOCKED));
    await answer(page, '1', 'Sam');
    expect([await question(page), await notices(page)]).toEqual([
      'What do you tell him?',
      expect.stringMatching(/^Your progress is not being saved.*blocked here[^\n]*\s+OK$/),
    ]);
  });

  test('that is full gives a notice, and keeps the last good save', async () => {
    const [url, options] = at(TO_HALLWAY);
    const page = await open(url, { ...options, ...breaking(FULL) });
    await answer(page, '3');
    expect([await question(page), await notices(page)]).toEqual([
      'Which way?',
      expect.stringMatching(/not being saved.*It is full/),
    ]);
    expect((await stored(page))[SAVE]).toBe(options.stored[SAVE]);
  });

  test('with damaged records sets them aside, and keeps new ones', async () => {
    const damaged = { 'emptydesk:settings': '[', 'emptydesk:endings': '{}', 'emptydesk:kept': 'x' };
    const page = await open(...at(TO_ENDING.slice(0, -1), damaged));
    await fromMenu(page, 'Settings');
    await page.getByLabel('Large').check();
    await press(page, 'Close');
    await answer(page, '1', '1');
    expect(await notices(page)).toContain('The damaged one has been kept as damaged-endings-1');
    await page.goto(PAGE);
    expect([
      await page.locator('.app').getAttribute('data-size'),
      await page.locator('.tally').first().innerText(),
    ]).toEqual(['large', '1 of 3 endings']);
    expect(JSON.parse((await stored(page))['emptydesk:kept']).saves).toEqual([
      ['damaged-list', 'x'],
      ['damaged-settings-1', '['],
      ['damaged-endings-1', '{}'],
    ]);
  });

  test('shows a passage again until all of it has been on screen', async () => {
    const lines = "Array.from({ length: 30 }, (_, n) => 'Line ' + n)";
    const url = tiny([
      hub(`option('on', 'On', [${lines}, goTo('b')])`),
      `b: scene({ look: 'Here.', ask: menu('?', [${OUT}]) })`,
    ]);
    const page = await open(url, { viewport: { width: 360, height: 640 } });
    await answer(page, '3');
    await page.locator('.more').waitFor();
    await page.goto(hosting(''));
    await page.goto(url);
    expect(await prose(page)).toContain('Line 29');
    await page.keyboard.press('End');
    await page.locator('.more').waitFor({ state: 'hidden' });
    await page.reload();
    expect(await prose(page)).toBe('Here.');
  });

  test('of other games on the origin is neither read nor changed', async () => {
    const spy =
      'window.keys = []; const get = Storage.prototype.getItem; Storage.prototype.getItem = function (key) { keys.push(key); return get.call(this, key); }';
    const page = await open(`${PAGE}?story=whodunit`, { stored: { ...INSTANT, save: 'theirs' }, ...breaking(spy) });
    await answer(page, '1');
    await fromMenu(page, 'Restart');
    expect(await page.evaluate(() => window.keys)).toSatisfy(
      (keys) => keys.length > 0 && keys.every((key) => key.startsWith('emptydesk:')),
    );
    expect((await stored(page)).save).toBe('theirs');
  });

  test('continues the game that was played last, and keeps each tab’s own through a reload', async () => {
    const first = await open(...at(TO_HALLWAY));
    const second = await first.context().newPage();
    await second.goto(first.url());
    await answer(second, '3');
    await answer(first, '1');
    await fromMenu(first, 'Saves');
    await press(first, 'Keep a copy here');
    await press(first, 'Close');
    await answer(first, '4');
    const third = await first.context().newPage();
    await third.goto(first.url());
    await readOn(third);
    const playedLast = await question(first);
    expect(await question(third)).toBe(playedLast);
    const { saves } = JSON.parse((await stored(first))['emptydesk:kept']);
    expect(saves.map(([name, save]) => `${name} ${JSON.parse(save).state.scene}`)).toEqual([
      'empty-desk-other-1 suburbia',
      'empty-desk-1 hallway',
    ]);
    for (const tab of [second, first]) await tab.reload().then(() => readOn(tab));
    expect([await question(first), await question(second)]).toEqual([playedLast, 'Which way?']);
  });

  test('whose list of saves is from a newer version is not said to have kept anything', async () => {
    const [url, options] = at(TO_HALLWAY, { ...INSTANT, 'emptydesk:kept': '{"format":"emptydesk-kept","version":2}' });
    const page = await open(url, options);
    await page.keyboard.type('/save\n');
    expect(await prose(page)).toContain('Cannot save to "quick". The list of saves is from a newer version.');
    await fromMenu(page, 'Restart');
    expect([await notices(page), await stored(page)]).toEqual([
      expect.stringContaining('could not be stored'),
      { ...options.stored, 'emptydesk:played:empty-desk': expect.stringMatching(/^\d+$/) },
    ]);
  });

  test('from version 1 opens whole', async () => {
    const page = await open(PAGE, {
      stored: JSON.parse(readFileSync(new URL('fixtures/version-1.json', import.meta.url), 'utf8')),
    });
    expect(await page.locator('.app').evaluate(({ dataset }) => ({ ...dataset }))).toEqual({
      speed: 'instant',
      size: 'large',
      sound: 'off',
      theme: 'dark',
      timers: 'off',
      distortion: 'off',
    });
    expect(await page.locator('.tally').first().innerText()).toBe('1 of 3 endings');
    await press(page, 'Continue The Empty Desk');
    expect(await question(page)).toBe('Your reply?');
    await fromMenu(page, 'Saves');
    await press(page, 'Open empty-desk-1');
    expect(await question(page)).toBe('Where do you go?');
  });

  test('from 0.2.0 opens whole', async () => {
    const stored = JSON.parse(readFileSync(new URL('fixtures/0.2.0.json', import.meta.url), 'utf8'));
    const page = await open(PAGE, { stored });
    const settings = await page.locator('.app').evaluate(({ dataset }) => ({ ...dataset }));
    expect(settings).toMatchObject({ speed: 'instant', size: 'huge', sound: 'on', timers: 'off' });
    expect(await page.locator('.tally').first().innerText()).toBe('1 of 3 endings');
    await press(page, 'Continue Second Monday');
    expect(await question(page)).toBe('Why did you sign?');
    await fromMenu(page, 'Saves');
    await press(page, 'Open second-monday-1');
    expect(await question(page)).toBe('What do you do?');
    await fromMenu(page, 'Restart');
    expect(await page.locator('.prose').innerText()).toContain('Noor');
  });
});
