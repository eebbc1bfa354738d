import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { serialize } from '@emptydesk/core';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { storyWith } from '../../cli/test/story-files';
import { Game } from '../../core/test/play';

const dist = new URL('../dist/', import.meta.url);
export const PAGE_FILE = new URL('index.html', dist);

/** The headless shell comes first, since it opens a page in less than half the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const executablePath =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find(
    existsSync,
  );

const QUIET = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];

let browser = null;

/** Serves the built package, core's under /core, the stories in /languages, and at /host?html=… a page that holds that HTML. */
function serve(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  const file = new URL(
    `.${pathname.replace(/^\/core\//, '/../../core/dist/').replace(/^\/languages\//, '/../../core/test$&')}`,
    dist,
  );
  response.setHeader('content-type', /\.m?js$/.test(pathname) ? 'text/javascript' : 'text/html; charset=utf-8');
  if (pathname === '/host')
    response.end(`<!doctype html><html lang="en"><title>Host</title>${searchParams.get('html')}`);
  else response.end(existsSync(file) ? readFileSync(file) : '');
}

const server = createServer(serve).unref();
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

export const served = (path) => `http://127.0.0.1:${server.address().port}${path}`;
export const hosting = (html) => served(`/host?${new URLSearchParams({ html })}`);

/** It is served, since a private window of Chromium sometimes empties a file's localStorage from one load to the next. */
export const PAGE = served('/index.html');

/** Like `describe`, with a browser. Without one it is skipped, or on CI, fails. */
export function inBrowser(name, tests) {
  const missing = 'Chromium was not found. Put it on PATH, or its path in CHROMIUM.';
  if (!executablePath && process.env.CI) throw new Error(missing);
  if (!executablePath) process.stderr.write(`SKIPPED the browser tests of ${name}. ${missing}\n`);
  describe.skipIf(!executablePath)(name, () => {
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: QUIET });
    });
    afterAll(() => browser?.close());
    tests();
  });
}

export const settings = (chosen) => JSON.stringify({ format: 'emptydesk-web-settings', version: 1, ...chosen });
export const INSTANT = { 'emptydesk:settings': settings({ speed: 'instant', timers: 'off' }) };

/** Opens a page in a profile of its own, which starts with `stored` in localStorage. Any page error fails the test. */
export async function open(url, { stored = INSTANT, before, waitUntil, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    ...options,
  });
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.addInitScript((items) => {
    for (const [key, text] of Object.entries(items)) localStorage[key] ??= text;
  }, stored);
  await before?.(page);
  await page.goto(String(url), { waitUntil });
  return page;
}

const READY = '.menu, .dock:not([hidden], .waiting)';

/** Reads on, through any pauses, until a question is waiting. `root` is a page, a frame or one game's element. */
export async function readOn(root) {
  for (;;) {
    await root.locator(`${READY}, .go-on`).waitFor();
    if (await root.locator(READY).isVisible()) return;
    await root.locator('.go-on').dispatchEvent('click');
  }
}

/** Clicks the option with each key, or types each answer. */
export async function answer(root, ...answers) {
  for (const text of answers) {
    await readOn(root);
    if (await root.locator('.menu').isVisible()) await root.locator(`.option[data-key="${text}"]`).click();
    else {
      await root.locator('#answer').fill(text);
      await root.locator('#answer').press('Enter');
    }
  }
  await readOn(root);
}

export const question = (root) => root.locator('#question, .dock:not([hidden]) label').innerText();
export const prose = (root) => root.locator('.prose').innerText();
export const stats = async (root) => (await root.locator('.stat b').allTextContents()).join('/');
export const press = (root, name) => root.getByRole('button', { name, exact: true }).click();

export async function fromMenu(root, name) {
  await press(root, 'Menu');
  await press(root, name);
}

/** The arguments of `open` for The Empty Desk, with seed 7, as these answers leave it. */
export function at(answers, stored = INSTANT) {
  const save = serialize(new Game({ seed: 7 }).type(...answers).state);
  return [`${PAGE}?story=empty-desk`, { stored: { ...stored, 'emptydesk:save:empty-desk': save } }];
}

/** The address of a game of a tiny story with these scenes. */
export function tiny(scenes) {
  const script = `import { createEngine, kit } from '/core/authoring.js'; import { mount } from '/index.js';
    const { clear, picture } = kit;
    const made = ${storyWith(scenes).replace('export default', '')}
    mount(document.body, { engine: createEngine([made(kit)]), story: 'tiny' });
    document.body.firstElementChild.shadowRoot.querySelector('.reader').focus();`;
  const head =
    '<meta name="viewport" content="width=device-width"><style>body{margin:0;--emptydesk-height:100vh}</style>';
  return hosting(`${head}<script type="module">${script}</script><body>`);
}

/** For `before`: time passes only when the test says so. */
export const stopTime = (page) => page.clock.install({ time: 0 }).then(() => page.clock.pauseAt(60_000));

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export const LONG = "Array.from({ length: 20 }, (_, at) => narrate('Line ' + at))";

/** Whether all of an element is in the window, and inside the story's page if that is where it is. */
export const isSeen = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const edge = element.closest('.reader')?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
    return top >= edge.top - 1 && bottom <= edge.bottom + 1;
  });

export async function readToTheEnd(page) {
  while (await page.locator('.more').isVisible())
    await page
      .locator('.more')
      .click()
      .then(() => settle(page));
}

/** Lets the browser lay the page out, and tell its observers. */
export const settle = (page) => page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
