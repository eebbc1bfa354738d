import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { SENTENCE } from '../../cli/test/command';
import { documented, post } from './host-pages';
import { FIREFOX_PREFERENCES } from './webdriver';

// Playwright drives only its own build of Firefox, and turns off Chromium's back/forward cache. Puppeteer does neither.
const BROWSERS = [
  {
    name: 'Firefox',
    screen: [360, 640],
    commands: ['firefox-esr', 'firefox'],
    options: {
      browser: 'firefox',
      extraPrefsFirefox: FIREFOX_PREFERENCES,
    },
  },
  {
    name: 'Chromium',
    screen: [1280, 800],
    commands: ['chromium', 'chromium-browser', 'google-chrome'],
    options: {
      args: [
        ...['--disable-gpu', '--disable-quic', '--disable-component-update'],
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ],
    },
  },
];

/** After a click that hurried the text, a sooner one near it counts as more hurrying. */
const PAUSE_MS = 2000;

const PAGES = {
  '/post': post(`<div style="display:grid;place-items:center">${documented('<script src')}</div>`),
  '/mounted': `<script type="importmap">{"imports":{"@emptydesk/web":"/index.js"}}</script>
    <script type="module">${documented('mount(')}</script><a href="/away">Away</a>`,
  '/away': '<p>Elsewhere</p>',
};

function serve({ url }, response) {
  const { pathname } = new URL(url, 'http://localhost');
  const file = new URL(`../dist${pathname}`, import.meta.url);
  response.setHeader('content-type', pathname.endsWith('.js') ? 'text/javascript' : 'text/html; charset=utf-8');
  response.end(pathname in PAGES ? `<!doctype html>${PAGES[pathname]}` : existsSync(file) ? readFileSync(file) : '');
}

/** A person at a page. Selectors reach into shadow roots. */
function playerAt(page) {
  const texts = (selector) => page.$$eval(`pierce/${selector}`, (all) => all.map((each) => each.textContent));

  // `waitForSelector` misses changes inside a shadow root.
  const find = (selector) => vi.waitUntil(() => page.$(`pierce/${selector}`), { timeout: 30_000 });

  async function clickOn(element, options) {
    await element.scrollIntoView();
    // A question can be clicked once the pictures above it have loaded.
    await vi.waitUntil(async () => (await texts('.loading')).length === 0, { timeout: 30_000 });
    await element.click(options);
  }

  const click = async (selector, options) => clickOn(await find(selector), options);

  const hurry = () => click('.reader').then(() => sleep(PAUSE_MS));

  async function press(label) {
    const index = (await texts('button')).findLastIndex((text) => text.startsWith(label));
    await clickOn((await page.$$('pierce/button'))[index]);
  }

  /** Hurries the text and goes on through pauses, until this is on the page. The key types nothing if it is late. */
  const readTo = (selector = '.menu, .dock:not([hidden], .waiting)') =>
    vi.waitUntil(async () => (await texts(selector)).length > 0 || page.keyboard.press('Insert'), { timeout: 30_000 });

  async function answer(...answers) {
    for (const text of answers) {
      if ((await texts('.menu')).length > 0) await click(`.option[data-key="${text}"]`);
      else await page.keyboard.type(`${text}\n`);
      await readTo();
    }
  }

  const question = async () => (await texts('#question, .dock:not([hidden]) label')).join();
  return { find, texts, click, hurry, press, readTo, answer, question };
}

for (const { name, screen, commands, options } of BROWSERS) {
  const executablePath =
    process.env[name.toUpperCase()] ??
    (process.env.PATH ?? '')
      .split(delimiter)
      .flatMap((folder) => commands.map((command) => join(folder, command)))
      .find((path) => existsSync(path));
  const missing = `${name} was not found. Put it on PATH, or its path in ${name.toUpperCase()}.`;
  if (!executablePath && process.env.CI) throw new Error(missing);
  if (!executablePath) process.stderr.write(`SKIPPED the journey in ${name}. ${missing}\n`);

  describe.skipIf(!executablePath)(name, { timeout: 180_000 }, () => {
    const server = createServer(serve);
    let browser = null;
    beforeAll(async () => {
      await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
      browser = await launch({ executablePath, ...options });
    });
    afterAll(async () => {
      await browser?.close();
      server.close();
    });

    async function open(path, width = 1280, height = 800) {
      const context = await browser.createBrowserContext();
      const page = await context.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      onTestFinished(async () => {
        await context.close();
        expect(errors).toEqual([]);
      });
      await page.setViewport({ width, height });
      await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
      return page;
    }

    test.each([screen])('plays from the title screen to an ending, at %i × %i', async (width, height) => {
      const page = await open('/index.html?seed=7', width, height);
      const { find, texts, click, press, readTo, answer, question } = playerAt(page);
      await find('.card');
      await press('Play The Empty Desk');
      await find('.untyped');
      await readTo();
      expect([await question(), await texts('.echo')]).toEqual(['Are you a boy or a girl?', []]);

      await answer('1', 'Zoë');
      expect((await texts('.prose')).join()).toContain('Zoë');
      await click('.option[data-key="2"]');
      // Hurrying stops short of a sentence to remember.
      await vi.waitUntil(
        async () => (await texts('.prose')).join().includes('The sentence is next') || page.keyboard.press('Insert'),
        { timeout: 30_000 },
      );
      await find('.go-on');
      await sleep(PAUSE_MS);
      await click('.go-on');
      await find('.flash');
      expect(await texts('.flash')).toEqual([SENTENCE]);
      await find('.dock:not([hidden], .waiting)');
      await answer(SENTENCE, '35', '42', '48');
      expect([await question(), await texts('.stat b')]).toEqual(['Where do you go?', ['100', '100']]);

      await click('.option[data-key="1"]', { count: 2 });
      await readTo();
      expect((await texts('.echo')).slice(-1)).toEqual(['Check locker']);
      expect(await texts('.stat b')).toEqual(['100', '95']);
      await press('Undo');
      await readTo();
      expect([await question(), await texts('.stat b')]).toEqual(['Where do you go?', ['100', '100']]);

      await answer('3', '2', '2', 'crabs', '/save board');
      await page.reload();
      await find('.reader');
      await readTo();
      expect((await texts('.board .tiles'))[0]).toBe('C↔R✓A✓B✕S✕');
      await answer('trace', '1');
      expect(await texts('.ending')).toEqual([expect.stringContaining('EQUIVALENT EXCHANGE')]);

      await press('Menu');
      await press('Saves');
      await press('Open board');
      await readTo();
      expect((await texts('.board .tiles'))[0]).toBe('C↔R✓A✓B✕S✕');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });

    test.each([screen[0]])('plays the element in a post with shortcuts, at %i px', async (width) => {
      const page = await open('/post', width);
      const { find, texts, hurry, readTo, answer } = playerAt(page);
      await hurry();
      await readTo();
      await answer('1', 'Jessica');
      expect((await texts('.prose')).join()).toContain('Jessica');
      expect(await page.evaluate('heard')).toEqual([]);
      const room = await page.evaluate(() => document.body.clientWidth);
      expect(await (await find('.app')).boundingBox()).toMatchObject({ width: Math.min(960, room), height: 640 });
    });

    // In Firefox, Puppeteer times out waiting for these navigations.
    test.runIf(name === 'Chromium')('plays on after Back restores the page from the cache', async () => {
      const page = await open('/mounted');
      const { texts, hurry, readTo, answer } = playerAt(page);
      await page.evaluate('onpageshow = (event) => { window.wasCached = event.persisted }');
      await Promise.all([page.waitForNavigation(), page.click('a')]);
      await page.goBack();
      expect(await page.evaluate('window.wasCached')).toBe(true);
      await hurry();
      await readTo();
      await answer('1');
      expect(await texts('.echo')).toEqual(['Update the drivers']);
    });
  });
}
