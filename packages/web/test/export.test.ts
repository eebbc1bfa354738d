import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { stories } from '@emptydesk/core';
import { expect, test } from 'vitest';
import { folder, run } from '../../cli/test/command';
import { AWKWARD_STORY, folderWith, hub, OUT, SAGA, storyWith } from '../../cli/test/story-files';
import { answer, fromMenu, inBrowser, open, PAGE_FILE, press, prose, question, served, stats } from './browser';
import { serving } from './host-pages';

function exported(story, cwd, ...flags) {
  expect(run(['export', story, '--out', 'page.html', ...flags], { cwd }).stderr).toBe('');
  return pathToFileURL(join(cwd, 'page.html'));
}

test('the starter story’s page holds none of the built-in stories', () => {
  const cwd = folder();
  run(['new', 'tale'], { cwd });
  const page = readFileSync(exported('tale', cwd), 'utf8');
  const titles = stories.flatMap(({ endings }) => endings.map(({ title }) => `"${title}"`));
  const builtIn = readFileSync(PAGE_FILE, 'utf8');
  expect(titles.filter((title) => builtIn.includes(title)).length).toBeGreaterThan(10);
  expect(titles.filter((title) => page.includes(title))).toEqual([]);
});

inBrowser('an exported page', () => {
  test('plays a story that is an object, imports and awaits, under a Content-Security-Policy', async () => {
    const authoring = fileURLToPath(new URL('../../core/src/authoring/index.ts', import.meta.url));
    const source = `import { kit } from ${JSON.stringify(authoring)};
      import make from './part.mjs';
      export default await make(kit);`;
    const words =
      'narrate(`We\nimport "tea" <!-- <script>`), narrate(typeof process === "object" ? "Node" : "Browser")';
    const part = storyWith([`a: scene({ enter: [${words}], ask: menu('?', [${OUT}]) })`]);
    const cwd = folderWith(source, { 'part.mjs': part });
    const body = readFileSync(exported('story.mjs', cwd), 'utf8');
    const headers = { 'content-type': 'text/html', 'content-security-policy': "default-src 'self' 'unsafe-inline'" };
    const before = (page) => page.route('**/page.html', (route) => route.fulfill({ body, headers }));
    const page = await open(served('/page.html'), { before });
    await page.locator('.primary').click();
    await answer(page, '1');
    expect(await prose(page)).toMatch(/import "tea" <!-- <script>\s+Browser[\s\S]*ENDING: END/);
    expect(body).not.toContain(cwd);
  });

  test('plays an author’s story from disk, whatever its text holds', async () => {
    const page = await open(exported('story.mjs', folderWith(AWKWARD_STORY)));
    await page.locator('.primary').click();
    expect(await page.title()).toBe('</title><b>Tiny & $&');
    await answer(page, '2', 'x');
    expect(await prose(page)).toMatch(/<b>bold<\/b> & <\/script><!--[\s\S]*ENDING: END/);
  });

  test('holds a folder’s stories and the pictures that they can show, in the language of the one named', async () => {
    const url = exported('saga#two', folderWith('', SAGA), '--media', 'art/purse-3.svg');
    const [, json] = /id="media">(.*?)<\/script>/.exec(readFileSync(url, 'utf8'));
    const media = Object.fromEntries(JSON.parse(json));
    expect(Object.keys(media).sort()).toEqual(['art/pier.svg', 'art/purse-0.svg', 'art/purse-3.svg']);
    expect(await (await fetch(media['art/purse-3.svg'])).text()).toBe(SAGA['saga/art/purse-3.svg']);
    const page = await open(`${url}?story=two`);
    expect(await page.evaluate(() => [document.documentElement.lang, document.dir])).toEqual(['ar', 'rtl']);
    await answer(page, '1');
    expect(await prose(page)).toMatch(/Good night\.[\s\S]*ENDING: ASLEEP/);
  });

  test('of a built-in story offers that one alone', async () => {
    const page = await open(`${exported('heist', folder())}?story=whodunit`);
    expect(await page.locator('.card h1, .card h2').allInnerTexts()).toEqual(['Have You Tried Turning It Off']);
  });

  const tinyPage = () => ({ body: readFileSync(exported('story.mjs', folderWith(storyWith([hub()]))), 'utf8') });

  /** What a title screen knows of earlier play. */
  async function remembered(page, path) {
    await page.goto(served(path));
    const [action, tally] = await page.locator('.primary, .tally').allInnerTexts();
    await press(page, 'Saves');
    return [action.split(/\s/)[0], tally, await page.locator('.kept b').allInnerTexts()];
  }

  test('shares no autosave, named save or ending with another story of the same id on its origin', async () => {
    const before = serving({ '/mine.html': tinyPage(), '/yours.html': tinyPage() });
    const page = await open(served('/mine.html?story=tiny'), { before });
    await answer(page, '2', '1', '1');
    await fromMenu(page, 'Saves');
    await press(page, 'Keep a copy here');
    expect(await remembered(page, '/yours.html')).toEqual(['Play', undefined, []]);
    await press(page, 'Close');
    await press(page, 'Play Tiny');
    await answer(page, '2');
    expect(await remembered(page, '/mine.html')).toEqual(['Continue', '1 of 1 endings', ['tiny-1']]);
  });

  test('finds what an export of version 0.1.0 stored', async () => {
    const stored = JSON.parse(readFileSync(new URL('fixtures/exported-0.1.0.json', import.meta.url), 'utf8'));
    const page = await open(served('/tiny.html'), { stored, before: serving({ '/tiny.html': tinyPage() }) });
    expect(await remembered(page, '/tiny.html')).toEqual(['Continue', '1 of 1 endings', ['tiny-1']]);
    await press(page, 'Close');
    await press(page, 'Continue Tiny');
    expect([await question(page), await stats(page)]).toEqual(['?', '2']);
  });
});
