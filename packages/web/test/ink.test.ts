import { readFileSync, writeFileSync } from 'node:fs';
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
    expect([await page.title(), await prose(page)]).toEqual(['The Pier', expect.stringContaining('is </script><!--.')]);
    expect(html).toContain('data:image/svg+xml;base64');
  });

  /** Exports a script with a picture and two sounds beside it, and opens the page. It notes what is playing. */
  async function published(script, files = {}) {
    const cwd = inkFolder({ 'tale.ink': script, 'rain.mp3': 'rain', 'knock.mp3': 'knock', ...files });
    writeFileSync(join(cwd, 'sky.svg'), '<svg xmlns="http://www.w3.org/2000/svg"/>');
    expect(run(['export', 'tale.ink', '--out', 'tale.html'], { cwd }).stderr).toBe('');
    const serve = serving({ '/tale.html': { body: readFileSync(join(cwd, 'tale.html'), 'utf8') } });
    const listen = () => {
      window.playing = new Set();
      const nameOf = (audio) => atob(audio.src.split(',')[1]);
      HTMLMediaElement.prototype.play = async function () {
        playing.add(nameOf(this));
      };
      HTMLMediaElement.prototype.pause = function () {
        playing.delete(nameOf(this));
      };
    };
    const before = (page) => serve(page).then(() => page.addInitScript(listen));
    return open(served('/tale.html?story=tale'), { stored: {}, before });
  }

  const styleOf = (page, selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((each, name) => getComputedStyle(each)[name], property);

  test('has its markup drawn, its classes styled and its theme, and nothing that could run', async () => {
    const script = `# theme: dark
      A <b>bold</b>, <color=\\#f00>red</color> word.<br>3 < 4. # CLASS: dialog
      <script>window.ran = 1</script><img src=x onerror="window.ran = 1"><a href="javascript:window.ran=1">Go</a> # LINKOPEN: https:\\/\\/example.invalid/a
      * [<i>Whisper</i> # CLASS: shout] -> END`;
    const page = await published(script, {
      'emptydesk.json': '{ "css": "own.css" }',
      'own.css': '.shout { font-size: 40px }',
    });
    await page.locator('.option em').waitFor();
    expect(await prose(page)).toContain('A bold, red word.\n3 < 4.');
    expect([
      await page.locator('.prose strong').innerText(),
      await styleOf(page, '.prose span[style]', 'color'),
      await styleOf(page, '.option .shout', 'fontSize'),
      await styleOf(page, '.prose .dialog', 'display'),
      await styleOf(page, '.app', 'colorScheme'),
      await page.locator('.reader a').evaluateAll((links) => links.map(({ href, target }) => `${href} ${target}`)),
      await page.locator('.reader :is(img, script)').count(),
      await page.evaluate(() => window.ran),
    ]).toEqual(['bold', 'rgb(255, 0, 0)', '40px', 'block', 'dark', ['https://example.invalid/a _blank'], 0, undefined]);
  });

  test('keeps a loop and a background through other sounds, a clear and a reload, until told', async () => {
    const page = await published(`* [In]
      - Rain. # AUDIOLOOP: rain.mp3 # background: sky.svg
      * [Wait]
      - Knock. # CLEAR # AUDIO: knock.mp3
      * [Listen]
      - Still.
      * [Shut]
      - Quiet. # AUDIOLOOP:
      * [Again] -> again
      == again
      # RESTART
      -> END`);
    const playing = () => page.evaluate(() => [...window.playing]);
    await press(page, 'Menu').then(() => press(page, 'Settings'));
    await page.getByRole('group', { name: 'Sound' }).getByLabel('On').check();
    await press(page, 'Close');
    await answer(page, '1', '1');
    expect(await playing()).toEqual(['rain', 'knock']);
    await answer(page, '1');
    await page.reload();
    await page.locator('.option').waitFor();
    expect([await playing(), await styleOf(page, '.reader', 'backgroundImage')]).toEqual([
      ['rain'],
      expect.stringContaining('svg'),
    ]);
    await answer(page, '1');
    expect(await playing()).toEqual([]);
    await answer(page, '1');
    expect(await page.locator('.option').innerText()).toMatch(/In$/);
  });

  test('in Arabic is laid out from the right, with no English above its choices', async () => {
    const page = await published('مرحبا\u200f!\n* [نعم] -> END');
    await page.locator('.option').waitFor();
    expect([await page.locator('html').getAttribute('dir'), await styleOf(page, '.prose p[dir]', 'direction')]).toEqual(
      ['rtl', 'rtl'],
    );
    expect([await prose(page), await page.locator('#question').innerText()]).toEqual([
      expect.stringContaining('\u200f'),
      '',
    ]);
  });

  test('plays under dev to any box of its map', async () => {
    const script =
      '-> cellar\n== cellar\n* [Down]\n- Deeper.\n* [On] -> shop(3)\n== shop(price)\nIt is {price}.\n* [Pay] -> END';
    const page = await open(await startDev(inkFolder({ 'a.ink': script }), 'a.ink'), { stored: {} });
    for (const [box, text] of [
      ['cellar-2', 'Deeper.'],
      ['shop', 'It is 3.'],
      ['END', 'THE END'],
    ]) {
      await page.locator('[data-scene="cellar-2"]').waitFor();
      await page.locator(`[data-scene="${box}"]`).click();
      await shows(page, '.prose', text);
    }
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
