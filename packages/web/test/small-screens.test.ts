import { serialize } from '@emptydesk/core';
import { expect, test } from 'vitest';
import { TO_HALLWAY, TO_TYPING, TO_WORDLE } from '../../cli/test/command';
import { breakIn } from '../../core/test/heist-player';
import {
  at,
  fromMenu,
  inBrowser,
  isSeen,
  LONG,
  open,
  PAGE,
  press,
  prose,
  question,
  readToTheEnd,
  settings,
  settle,
  stopTime,
  tiny,
} from './browser';

const TIMED = { 'emptydesk:settings': settings({ speed: 'instant' }) };
const sized = (width, height) => ({ viewport: { width, height } });

inBrowser('on a small screen', () => {
  test('a long passage rests on its first line, and its clock waits until the question is reached', async () => {
    const scenes = [
      `a: scene({ enter: ${LONG}, ask: menu('Quick?', [option('go', 'Go', goTo('end'))]), seconds: 5, timeout: goTo('end') })`,
    ];
    const page = await open(tiny(scenes), { ...sized(360, 560), stored: TIMED, before: stopTime });
    await settle(page).then(() => page.clock.runFor(60_000));
    expect([await isSeen(page.locator('.prose > p').first()), await question(page)]).toEqual([true, 'Quick?']);
    await readToTheEnd(page);
    await page.clock.runFor(5000);
    expect(await question(page)).toBe('What now?');
  });

  test.each([
    [
      'the getaway',
      () => [`${PAGE}?story=heist`, { stored: { ...TIMED, 'emptydesk:save:heist': serialize(breakIn().state) } }],
      20,
    ],
    ['the typing test', () => at(TO_TYPING, TIMED), 5],
  ])('continuing at %s waits for the reader, and the clock then stays in view', async (_, place, seconds) => {
    const [url, options] = place();
    const page = await open(url, { ...options, ...sized(844, 340), before: stopTime });
    await settle(page).then(() => page.clock.runFor(60_000));
    await readToTheEnd(page);
    await page.clock.runFor(1000);
    const timer = page.getByRole('timer');
    expect([await timer.innerText(), await isSeen(timer)]).toEqual([`Time remaining: ${seconds - 1}`, true]);
  });

  test.each([
    ['a hint', 400, (page) => press(page, 'Hint')],
    ['a hint', 460, (page) => press(page, 'Hint')],
    ['a refusal', 400, (page) => page.keyboard.type('ab\n')],
  ])(
    '%s at the passcode is in view at a height of %i, with the question and a cue that covers nothing',
    async (_, height, act) => {
      const [url, options] = at(TO_WORDLE);
      const page = await open(url, { ...options, ...sized(360, height) });
      await act(page);
      await settle(page);
      const [reader, more] = await Promise.all(['.reader', '.more'].map((name) => page.locator(name).boundingBox()));
      expect([await isSeen(page.locator('.prose > p').last()), await isSeen(page.locator('.dock label'))]).toEqual([
        true,
        true,
      ]);
      expect(more?.y ?? height).toBeGreaterThanOrEqual(reader.y + reader.height);
    },
  );

  test.each([
    ['rotating', (page) => page.setViewportSize({ width: 640, height: 360 })],
    ['raising the keyboard', (page) => page.setViewportSize({ width: 360, height: 300 })],
    [
      'larger text',
      (page) =>
        fromMenu(page, 'Settings')
          .then(() => page.getByLabel('Huge').check())
          .then(() => press(page, 'Close')),
    ],
  ])('after %s, More leads to the options', async (_, change) => {
    const [url, options] = at(TO_HALLWAY);
    const page = await open(url, { ...options, ...sized(360, 640) });
    await change(page).then(() => settle(page));
    expect(await page.locator('.more').isVisible()).toBe(true);
    await readToTheEnd(page);
    expect(await isSeen(page.locator('.option').last())).toBe(true);
  });

  test('Space scrolls while More shows, and only then turns the page', async () => {
    const page = await open(tiny([`a: scene({ enter: [${LONG}, pause(), clear(), goTo('end')] })`]), sized(360, 560));
    await page.keyboard.press('Space');
    expect([await isSeen(page.locator('.prose > p').first()), await prose(page)]).toEqual([
      false,
      expect.stringContaining('Line 19'),
    ]);
    await readToTheEnd(page);
    await page.keyboard.press('Space');
    expect(await prose(page)).toMatch(/^Done\./);
  });

  test('with Huge text, all text grows', async () => {
    const sizes = async (size) => {
      const page = await open(
        ...at(TO_HALLWAY.slice(0, 4), { 'emptydesk:settings': settings({ speed: 'instant', size }) }),
      );
      await press(page, 'Menu');
      const parts = ['.prose > p', '.entries dd', '.dock label', '#answer', '.stat b', '.dialog .option', '.tool'];
      return Promise.all(
        parts.map((part) =>
          page
            .locator(part)
            .first()
            .evaluate((each) => parseFloat(getComputedStyle(each).fontSize)),
        ),
      );
    };
    const [medium, huge] = [await sizes('medium'), await sizes('huge')];
    expect(huge.map((size, index) => (size / medium[index]).toFixed(1))).toEqual(Array(7).fill('1.5'));
  });

  test('Play is above the fold at 640 × 360', async () => {
    expect(await isSeen((await open(PAGE, sized(640, 360))).locator('.card .primary').first())).toBe(true);
  });
});
