import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../../cli/test/command';
import { edit, startDev } from '../../cli/test/dev-server';
import { DECK, inkFolder } from '../../cli/test/ink-files';
import { answer, inBrowser, open, press, prose, served } from './browser';
import { serving } from './host-pages';

const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

test('only the pages for ink hold inkjs', () => {
  const holdsInk = (name) => readFileSync(new URL(`../dist/${name}`, import.meta.url), 'utf8').includes('inkVersion');
  expect(['players/ink.txt', 'index.html', 'players/kit.txt', 'empty-desk.js'].filter(holdsInk)).toEqual([
    'players/ink.txt',
  ]);
});

inBrowser('an ink story', () => {
  test('plays from its exported page, which has its picture, no compiler and no path', async () => {
    const cwd = inkFolder({ 'parts/deck.ink': DECK.replace('shut', '</script><!--') });
    run(['export', join(cwd, 'pier.ink'), '--out', 'pier.html'], { cwd });
    const html = readFileSync(join(cwd, 'pier.html'), 'utf8');
    expect([cwd, 'Divert target not found'].filter((text) => html.includes(text))).toEqual([]);
    const page = await open(served('/pier.html?story=pier'), { before: serving({ '/pier.html': { body: html } }) });
    await answer(page, '1');
    await page.reload();
    await answer(page, '1');
    expect([await page.title(), await prose(page)]).toEqual([
      'The Pier',
      expect.stringContaining('is <b></script><!--</b>.'),
    ]);
    expect(html).toContain('data:image/svg+xml;base64');
  });

  test('keeps its place under dev through an edit to an include, and plays to a fault', async () => {
    const cwd = inkFolder();
    const page = await open(await startDev(cwd, 'pier.ink'), { stored: {} });
    await answer(page, '1', '1');
    edit(cwd, 'parts/deck.ink', '</b>.\n', '</b> today.\n* [Sing] -> END\n');
    await shows(page, '.prose', 'today.');
    await shows(page, '.map g.current', 'deck');
    expect(await page.locator('#variable-coins').inputValue()).toBe('2');
    await shows(page, '.faults li', /^parts\/deck\.ink:6: The flow ran out/);
    await press(page, 'Play to it');
    await shows(page, '.prose', 'ran out of content');
    await page.locator('#variable-coins').fill('7');
    edit(cwd, 'parts/deck.ink', '[Sing] -> END', '[Sing] -> stage');
    await shows(page, 'aside .error', /^parts\/deck\.ink:3: Divert target not found/);
    expect(await page.locator('#variable-coins').inputValue()).toBe('7');
  });
});
