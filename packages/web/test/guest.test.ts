import { readFileSync } from 'node:fs';
import { serialize } from '@emptydesk/core';
import { expect, test } from 'vitest';
import { TO_ENDING } from '../../cli/test/command';
import { breakIn } from '../../core/test/heist-player';
import { Game } from '../../core/test/play';
import {
  answer,
  fromMenu,
  hosting,
  INSTANT,
  inBrowser,
  open,
  PAGE_FILE,
  press,
  prose,
  question,
  readOn,
  served,
  settings,
} from './browser';
import { documented, post, serving } from './host-pages';

const SCRIPT = '<script src="/empty-desk.js"></script>';
const HEIST = '<empty-desk story="heist"></empty-desk>';
const BLOG = documented('<script src');
const IFRAME = documented('<iframe');
const withHeistPage = serving({
  '/heist.html': { body: readFileSync(PAGE_FILE, 'utf8').replace('"id":""', '"id":"heist"') },
});

/** The key events that the post has heard since it was last asked. */
const heardBy = (page) => page.evaluate(() => window.heard.splice(0));
const scrolled = (page) => page.evaluate(() => scrollY);
const centre = (locator) => locator.evaluate((element) => element.scrollIntoView({ block: 'center' }));

inBrowser('a guest in a page', () => {
  test('keeps its keys from the host’s shortcuts, in a game, a dialog and the title screen', async () => {
    const page = await open(hosting(post(BLOG)));
    await page.locator('.prose').click();
    await page.keyboard.type('1Jessica');
    expect(await page.locator('#answer').inputValue()).toBe('Jessica');
    await page.keyboard.press('Enter');
    await fromMenu(page, 'Settings');
    for (const key of ['s', 'Escape']) await page.keyboard.press(key);
    await fromMenu(page, 'Quit to the title screen');
    await page.keyboard.press('n');
    expect(await heardBy(page)).toEqual([]);
  });

  test('leaves the host Tab, Escape and shortcuts, but not those that edit an answer', async () => {
    const page = await open(hosting(post(BLOG)));
    await answer(page, '1');
    await page.locator('#answer').fill('Sam');
    for (const key of ['Control+a', 'Backspace', 'Control+k', 'Escape', 'Tab']) await page.keyboard.press(key);
    expect((await heardBy(page)).filter((event) => !/Control|keypress/.test(event))).toEqual(
      ['k', 'Escape', 'Tab'].flatMap((key) => [`keydown ${key}`, `keyup ${key}`]),
    );
    expect([await page.locator('#answer').inputValue(), await page.locator('.dock button:focus').count()]).toEqual([
      '',
      1,
    ]);
  });

  test.each([
    ['the element', BLOG, 'empty-desk'],
    ['an iframe', IFRAME.replace('.html', '.html?story=heist'), 'iframe'],
  ])('lets the wheel and a swipe scroll the post on, over %s', async (_, html, tag) => {
    const page = await open(hosting(post(html)), { stored: {}, before: withHeistPage, hasTouch: true });
    const root = tag === 'iframe' ? page.frameLocator(tag) : page;
    const input = await page.context().newCDPSession(page);
    const touch = (type, y) => input.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 400, y }] : [] });
    const wheel = () => page.mouse.move(400, 400).then(() => page.mouse.wheel(0, 100));
    const swipe = () =>
      Promise.all([touch('touchStart', 500), touch('touchMove', 450), touch('touchMove', 400), touch('touchEnd')]);
    await readOn(root);
    await root.locator('.reader').evaluate((reader) => reader.scrollTo(0, reader.scrollHeight));
    for (const gesture of [wheel, swipe]) {
      await centre(page.locator(tag));
      await root.locator('.option').last().hover();
      const before = await scrolled(page);
      await expect.poll(() => gesture().then(() => scrolled(page)), { timeout: 20_000 }).toBeGreaterThan(before);
    }
  });

  test.each([1280, 320])(
    'has a sensible size in any layout, and the size that the host sets, at %i px',
    async (width) => {
      const fit = Math.min(960, width);
      const layouts = [
        ['', '', width, 640],
        ['display:flex', '', fit, 640],
        ['display:flex;flex-direction:column;align-items:center', '', fit, 640],
        ['display:grid;place-items:center', '', fit, 640],
        ['display:grid;grid-template-columns:1fr 60px', '', width - 60, 640],
        ['display:flow-root', 'float:right', fit, 640],
        ['display:flex', 'flex:1', width, 640],
        ['', 'width:300px;height:400px', 300, 400],
        ['', 'display:block;height:900px', width, 900],
        ['--emptydesk-height:300px', '', width, 300],
        ['display:flex;flex-direction:column;height:500px', 'flex:1;min-height:0', width, 500],
      ];
      const html = ['empty-desk', 'section'].flatMap((tag) =>
        layouts.map(([outer, own]) => `<div style="${outer}"><${tag} style="${own}"></${tag}></div>`),
      );
      const script = `import { mount } from '/index.js'; for (const each of document.querySelectorAll('section')) mount(each)`;
      const page = await open(
        hosting(`${SCRIPT}<body style="margin:0">${html.join('')}<script type="module">${script}</script>`),
        { viewport: { width, height: 800 } },
      );
      const sizes = await page
        .locator('.app')
        .evaluateAll((apps) => apps.map((app) => [app.offsetWidth, app.offsetHeight]));
      expect(sizes).toEqual([...layouts, ...layouts].map((layout) => layout.slice(2)));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    },
  );

  test('keeps a width beside a long paragraph, and takes a height in percent from its parent', async () => {
    const style = 'display:flex;height:600px;--emptydesk-height:50%';
    const page = await open(hosting(`${SCRIPT}<div style="${style}"><p>${'Word '.repeat(900)}</p>${HEIST}</div>`));
    expect(await page.locator('.app').boundingBox()).toMatchObject({ width: 240, height: 300 });
  });

  test('is hidden, and takes no clicks, when its host is so', async () => {
    const page = await open(hosting(`${SCRIPT}<main>${HEIST}</main>`));
    const option = page.locator('.option').first();
    await option.scrollIntoViewIfNeeded();
    const { x, y } = await option.boundingBox();
    const restyle = (css) => page.locator('main').evaluate((main, style) => main.setAttribute('style', style), css);
    const isHit = () => page.evaluate((at) => document.elementFromPoint(...at).matches('empty-desk'), [x + 9, y + 9]);
    expect([await option.isVisible(), await isHit()]).toEqual([true, true]);
    await restyle('pointer-events:none');
    expect([await option.isVisible(), await isHit()]).toEqual([true, false]);
    await restyle('visibility:hidden');
    expect([await option.isVisible(), await isHit()]).toEqual([false, false]);
    await restyle('');
    await page.locator('empty-desk').evaluate((element) => element.toggleAttribute('hidden'));
    expect(await page.locator('main').boundingBox()).toMatchObject({ height: 0 });
  });

  test.each([
    ['below the fold', post(`<main>${HEIST}</main>`)],
    [
      'below the fold in an iframe',
      post('<main><iframe src="/index.html?story=heist" width="800" height="600"></iframe></main>'),
    ],
    ['in a closed modal', `<main style="visibility:hidden">${HEIST}</main>`],
  ])('runs no clock %s, until it is seen', async (_, html) => {
    const stored = {
      'emptydesk:settings': settings({ speed: 'instant' }),
      'emptydesk:save:heist': serialize(breakIn().state),
    };
    const page = await open(hosting(SCRIPT + html), { stored, before: (page) => page.clock.install() });
    const game = html.includes('iframe') ? page.frameLocator('iframe') : page;
    const timer = game.locator('.timer');
    await timer.waitFor({ state: 'attached' });
    // However long the passage is, the question is now within the game's own box.
    await game.locator('.reader').evaluate((reader) => reader.scrollTo(0, reader.scrollHeight));
    // A screenshot waits for a frame, in which the game learns whether it is in view.
    await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
    await page.clock.runFor(60_000);
    expect(await timer.allTextContents()).toEqual(['Time remaining: 20']);
    await page.locator('main').evaluate((main) => main.removeAttribute('style'));
    await centre(page.locator('main'));
    await timer.filter({ hasText: /: 1\d/ }).waitFor();
  });

  test('in a sandboxed iframe, waits for the focus and then plays, typed answers too', async () => {
    const page = await open(hosting(`<input autofocus>${IFRAME}`), { stored: {}, before: withHeistPage });
    const frame = page.frameLocator('iframe');
    await frame.locator('.card').waitFor();
    await page.keyboard.type('mine');
    expect(await page.locator('input').inputValue()).toBe('mine');
    await frame.locator('.primary').click();
    await answer(frame, '4', 'Jessica');
    expect(await prose(frame)).toContain('Jessica');
    expect(await question(frame)).not.toBe('What do they call you?');
  });

  test('has its styles and plays under a Content-Security-Policy of default-src self', async () => {
    const headers = { 'content-security-policy': "default-src 'self'" };
    const page = await open(served('/strict'), {
      before: serving({ '/strict': { body: `<!doctype html>${BLOG}`, headers } }),
    });
    await answer(page, '1', 'Sam');
    expect(await question(page)).toBe('What do you tell him?');
    expect(await page.locator('empty-desk').boundingBox()).toMatchObject({ width: 1264, height: 640 });
  });

  test('has its styles when it is mounted in another document', async () => {
    const script = `import { mount } from '/index.js'; mount(frames[0].document.body)`;
    const page = await open(hosting(`<iframe></iframe><script type="module">${script}</script>`));
    const app = page.frameLocator('iframe').locator('.app');
    expect(await app.evaluate((each) => getComputedStyle(each).display)).toBe('grid');
  });

  test('looks the same in a host that reads from right to left', async () => {
    const page = await open(hosting(`${SCRIPT}<empty-desk></empty-desk>`));
    const boxes = () =>
      page
        .locator('.app *')
        .evaluateAll((all) => all.map((each) => [getComputedStyle(each).direction, each.getBoundingClientRect().x]));
    const before = await boxes();
    await page.evaluate(() => document.documentElement.setAttribute('dir', 'rtl'));
    expect(before.length).toBeGreaterThan(20);
    expect(await boxes()).toEqual(before);
  });

  test.each([
    ['dark', 'light', '#101820 #1c2733 #f0f0f0 #a0a8b0 #ffcc00'],
    ['light', 'dark', '#ffffff #f4f4f4 #000000 #666666 #0645ad'],
    ['dim', 'light', '#002b36 #073642 #a3b1b1 #93a1a1 #4fb8b0'],
  ])('gives every hue AA contrast in a host’s %s theme, on a %s system', async (_, colorScheme, colours) => {
    const names = ['background', 'panel', 'text', 'muted', 'accent'];
    const style = colours.split(' ').map((colour, index) => `--emptydesk-${names[index]}:${colour}`);
    const page = await open(hosting(`${SCRIPT}<main style="${style.join(';')}">${HEIST}</main>`), { colorScheme });
    const contrasts = await page.locator('.app').evaluate((app) => {
      const canvas = document.createElement('canvas').getContext('2d');
      const luminance = (name) => {
        app.style.color = `var(--${name})`;
        canvas.fillStyle = getComputedStyle(app).color;
        canvas.fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(
          (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      };
      return ['red', 'green', 'yellow', 'cyan'].flatMap((hue) =>
        ['paper', 'panel'].map((ground) => luminance(hue) / luminance(ground)),
      );
    });
    expect(Math.min(...contrasts.map((ratio) => Math.max(ratio, 1 / ratio)))).toBeGreaterThanOrEqual(4.5);
  });

  test('with `story` set, names no story but it and its sequel at an ending, on the title screen or among the saves', async () => {
    const kept = { format: 'emptydesk-kept', version: 1, saves: [['theirs', serialize(breakIn().state)]] };
    const save = serialize(new Game({ seed: 7 }).type(...TO_ENDING.slice(0, -1)).state);
    const stored = { ...INSTANT, 'emptydesk:kept': JSON.stringify(kept), 'emptydesk:save:empty-desk': save };
    const page = await open(hosting(BLOG), { stored });
    await answer(page, '1');
    expect(await prose(page)).toContain('ENDING');
    expect(await prose(page)).not.toMatch(/heist|whodunit/);
    await fromMenu(page, 'Quit to the title screen');
    expect(await page.locator('.card h1, .card h2').allInnerTexts()).toEqual(['The Empty Desk', 'Second Monday']);
    await press(page, 'Saves');
    expect(await page.locator('.kept li').count()).toBe(0);
    await page.locator('empty-desk').evaluate((element) => element.removeAttribute('story'));
    await press(page, 'Saves');
    expect([await page.locator('.card').count(), await page.locator('.kept li').count()]).toEqual([4, 1]);
  });
});
