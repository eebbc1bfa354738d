import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serialize } from '@emptydesk/core';
import { expect, test } from 'vitest';
import { folder, run, SENTENCE, saveAfter, TO_ENDING, TO_HALLWAY, TO_TYPING, TO_WORDLE } from '../../cli/test/command';
import { breakIn, keepTheSwitch, rightExit } from '../../core/test/heist-player';
import { Game } from '../../core/test/play';
import { secondMonday, toLastWord } from '../../core/test/second-monday-player';
import { detective } from '../../core/test/whodunit-player';
import {
  answer,
  at,
  fromMenu,
  inBrowser,
  open,
  PAGE,
  PAGE_FILE,
  press,
  prose,
  question,
  readOn,
  settings,
  stats,
} from './browser';

const TIMED = { 'emptydesk:settings': settings({ speed: 'instant' }) };
const TYPED_SLOWLY = { 'emptydesk:settings': settings({ speed: 'slow' }) };

function solvedWhodunit() {
  const game = new Game({ seed: 7, story: 'whodunit' });
  while (game.view.prompt) game.type(detective(game.shown));
  return game;
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

test('the page weighs under 150 kB gzipped', () => {
  expect(gzipSync(readFileSync(PAGE_FILE)).length).toBeLessThan(150_000);
});

inBrowser('play', () => {
  test.each([
    ['empty-desk', 'The Empty Desk', () => new Game({ seed: 7 }).type(...TO_ENDING)],
    ['second-monday', 'Second Monday', () => toLastWord(secondMonday()).type('I take it back')],
    ['whodunit', 'Wind Me Up', solvedWhodunit],
    ['heist', 'Have You Tried Turning It Off', () => breakIn().type(rightExit, keepTheSwitch, '2')],
  ])('%s plays from disk to an ending, with no request and the terminal’s text', async (story, title, play) => {
    const game = play();
    const requests = [];
    const page = await open(`${PAGE_FILE}?seed=7`, {
      before: (page) => page.on('request', (each) => requests.push(each.url())),
    });
    await page.locator('.app').evaluate((app) => {
      window.paragraphs = new Set();
      const collect = () => app.querySelectorAll('.prose > *').forEach((line) => void window.paragraphs.add(line));
      new MutationObserver(collect).observe(app, { childList: true, subtree: true });
    });
    await press(page, `Play ${title}`);
    await answer(page, ...game.keys);

    const said = await page.evaluate(() =>
      [...window.paragraphs].filter((line) => line.matches(':not(.echo, div)')).map((line) => line.textContent),
    );
    const silent = ['title', 'prompt', 'flash', 'tiles', 'pause', 'clear', 'picture'];
    expect(said.slice(0, -2).map((text) => text.replace(/ \((full|empty)[^)]*\)$/, ''))).toEqual(
      game.shown.filter(({ type }) => !silent.includes(type)).map(({ text }) => text),
    );
    // A pipe has no colour, so it marks emphasis and another voice with signs.
    const stdout = run(['play', story, '--seed', '7'], { input: game.keys }).stdout.replace(/[*«»]/g, '');
    said.reduce((rest, text) => {
      expect(rest).toContain(text);
      return rest.slice(rest.indexOf(text));
    }, stdout);
    expect(requests).toEqual([`${PAGE_FILE}?seed=7`]);

    await fromMenu(page, 'Endings');
    expect(await page.locator('.gallery .found').allInnerTexts()).toEqual([game.view.ending.title]);
    expect(await page.getByText('Not yet found').count()).toBe(18);
  });

  test('a save goes from the terminal to the browser and back', async () => {
    const page = await open(PAGE);
    await press(page, 'Saves');
    const utf16 = Buffer.from(`\ufeff${readFileSync(saveAfter(TO_HALLWAY.with(1, 'Zoë')), 'utf8')}`, 'utf16le');
    await page.locator('[type=file]').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: utf16 });
    await answer(page, '3');
    await fromMenu(page, 'Saves');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download save file')]);
    expect(run(['--load', await download.path()], { input: ['2'] }).stdout).toMatch(/Which way\?[\s\S]*THE HOUSE/);
  });

  test('a file that is not a save gets its cause, and the game in hand goes on', async () => {
    const page = await open(...at(TO_HALLWAY));
    await fromMenu(page, 'Saves');
    for (const [content, cause] of [
      ['{"format":', 'cut short'],
      [Buffer.from('{"name":"Zoë"}', 'latin1'), 'not saved as UTF-8'],
      ['{\\rtf1 save}', 'rich text'],
      [' '.repeat(5e6), 'over 1 MiB'],
    ]) {
      const path = join(folder(), 'bad.json');
      writeFileSync(path, content);
      await page.locator('[type=file]').setInputFiles(path);
      await page.getByRole('alert').filter({ hasText: cause }).waitFor();
    }
    await page.keyboard.press('Escape');
    expect(await question(page)).toBe('Where do you go?');
  });

  test('hint, undo and restart work, and a restart keeps the unfinished game', async () => {
    const page = await open(...at(TO_HALLWAY));
    await answer(page, '2');
    await press(page, 'Hint');
    expect([await stats(page), await prose(page)]).toEqual(['100/95', expect.stringContaining('The locker has three')]);
    await press(page, 'Undo');
    expect(await prose(page)).not.toContain('I nearly died');
    expect(await stats(page)).toBe('100/100');
    await fromMenu(page, 'Restart');
    expect(await question(page)).toBe('Are you a boy or a girl?');
    await fromMenu(page, 'Saves');
    await press(page, 'Open empty-desk-1');
    expect(await question(page)).toBe('Where do you go?');
  });

  test('text types out, meters and journal wait for it, and a key hurries it without answering', async () => {
    const page = await open(...at(TO_HALLWAY, TYPED_SLOWLY));
    await page.locator('.untyped').waitFor({ state: 'attached' });
    await page.keyboard.press('1');
    await readOn(page);
    expect(await page.locator('.echo').count()).toBe(0);
    await press(page, '1 Check locker');
    await page.locator('.untyped').waitFor({ state: 'attached' });
    expect([await stats(page), await page.locator('.aside').innerText()]).toEqual([
      '100/100',
      expect.not.stringContaining('boat'),
    ]);
    await page.locator('.reader').click();
    await readOn(page);
    expect([await stats(page), await page.locator('.aside').innerText()]).toEqual([
      '100/95',
      expect.stringContaining('boat'),
    ]);
  });

  test('a reload in mid-passage shows the passage again, and applies nothing twice', async () => {
    const page = await open(...at(TO_HALLWAY, TYPED_SLOWLY));
    await page.keyboard.press('x');
    await readOn(page);
    await page.keyboard.press('2');
    await page.reload();
    await page.locator('.untyped').waitFor({ state: 'attached' });
    expect(await stats(page)).toBe('100/100');
    await page.keyboard.press('x');
    await readOn(page);
    expect([await stats(page), await prose(page)]).toEqual(['100/95', expect.stringContaining('I nearly died')]);
  });

  test('a reload skips the title screen, which offers to continue on a later visit', async () => {
    const page = await open(PAGE);
    await press(page, 'Play The Empty Desk');
    await answer(page, '1');
    await page.reload();
    expect(await question(page)).toBe('What is your name?');
    await page.goto(`${PAGE}?later`);
    await press(page, 'Continue The Empty Desk');
    expect(await question(page)).toBe('What is your name?');
  });

  test('the flash counts down, waits while the tab is hidden, and leaves no trace', async () => {
    const [url, options] = at(TO_TYPING, TIMED);
    const page = await open(url, { ...options, before: (page) => page.clock.install() });
    await page.locator('.flash', { hasText: SENTENCE }).waitFor();
    await page.getByRole('timer').filter({ hasText: '4' }).waitFor();
    await setHidden(page, true);
    const shown = await page.getByRole('timer').innerText();
    expect(shown).toMatch(/^Time remaining: [1-5]$/);
    await page.clock.runFor(60_000);
    expect(await page.getByRole('timer').innerText()).toBe(shown);
    await setHidden(page, false);
    await page.clock.runFor(6000);
    await readOn(page);
    expect(await page.locator('.app').textContent()).not.toContain('little warm');
  });

  test('a timed prompt runs out', async () => {
    const stored = { ...TIMED, 'emptydesk:save:heist': serialize(breakIn().state) };
    const page = await open(`${PAGE}?story=heist`, { stored, before: (page) => page.clock.install() });
    await page.getByRole('timer').filter({ hasText: '19' }).waitFor();
    await page.clock.runFor(19_000);
    expect(await question(page)).toBe('Which is less bad?');
  });

  test('the board takes taps, and marks tiles and keys with signs', async () => {
    const page = await open(...at(TO_WORDLE));
    for (const name of [...'CRABX', 'Delete', 'S', 'Enter']) await press(page, name);
    await readOn(page);
    expect(await page.locator('.grid .tiles').first().textContent()).toBe('C↔R✓A✓B✕S✕');
    expect(await page.getByRole('button', { name: 'C present' }).count()).toBe(1);
  });

  test('what a player types never becomes markup', async () => {
    const name = '<img src=x onerror=a()>$&{x}';
    const page = await open(...at(['1']));
    await answer(page, name, '1', '<b>x</b>');
    expect(await prose(page)).toContain(`over there, ${name}, and`);
    expect(await page.locator('.aside dd').first().innerText()).toBe('<b>x</b>');
    expect(await page.locator('.app img:not(.picture), dd b').count()).toBe(0);
  });

  test('a link with an unknown story says so, and offers the others', async () => {
    const page = await open(`${PAGE}?story=<b>nope`);
    expect(await page.getByRole('status').innerText()).toContain('Unknown story: "<b>nope"');
    expect(await page.locator('.card').count()).toBe(4);
  });
});
