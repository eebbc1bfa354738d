import { expect, test } from 'vitest';
import {
  centreOf,
  fromMenu,
  inBrowser,
  isSeen,
  LONG,
  open,
  press,
  prose,
  readToTheEnd,
  served,
  settings,
  settle,
  stopTime,
  tiny,
} from './browser';

const PHONE = { viewport: { width: 360, height: 560 } };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const TIMED = { 'emptydesk:settings': settings({ speed: 'instant' }) };
const WALL = "<svg xmlns='http://www.w3.org/2000/svg' width='300' height='200'><rect width='300' height='200'/></svg>";
const MENU = "menu('Well?', [option('go', 'Go', goTo('end'))])";
const NUMBER = "askNumber('How many?', { samples: [1] }, () => goTo('end'))";

const asking = (enter, ask = MENU, rest = '') => tiny([`a: scene({ enter: ${enter}, ask: ${ask}, ${rest} })`]);

/** Where each button is. More and the one in the clock's place are left out, since they come and go. */
const places = (page) =>
  settle(page).then(() =>
    page.locator('.stage button:not(.more, .countdown *)').evaluateAll((all) =>
      all.map((each) => {
        const { x, y } = each.getBoundingClientRect();
        return [each.textContent, x, y];
      }),
    ),
  );

/** A page scrolls by whole pixels, so a button may be up to one from where it was. */
async function expectButtonsAt(page, before) {
  const near = (y) => expect.toSatisfy((now) => Math.abs(now - y) < 1, `near ${y}`);
  expect(await places(page)).toEqual(before.map(([label, x, y]) => [label, x, near(y)]));
}

/** Whether a click in the middle of an element would reach it. */
const canBeClicked = async (locator) =>
  locator.evaluate(
    (element, [x, y]) => element.contains(element.getRootNode().elementFromPoint(x, y)),
    await centreOf(locator),
  );

/** A game whose menu is under a picture that has been asked for, and not yet sent. */
async function underAPicture(options) {
  let request = null;
  const before = async (page) => {
    await stopTime(page);
    await page.route(served('/wall.svg'), (route) => {
      request = route;
    });
  };
  const url = asking(`picture('${served('/wall.svg')}', 'A wall.')`);
  const page = await open(url, { ...options, before, waitUntil: 'domcontentloaded' });
  await expect.poll(() => request, { timeout: 30_000 }).not.toBe(null);
  return { page, request, send: () => request.fulfill({ contentType: 'image/svg+xml', body: WALL }) };
}

/** After this, changing a setting gives a notice without a turn. */
const fillStorage = (page) =>
  page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });

for (const [name, size] of Object.entries({ phone: PHONE, desktop: DESKTOP }))
  inBrowser(`on a ${name}`, () => {
    test.each(['arrives', 'fails'])('an option cannot be clicked until the picture above it %s', async (outcome) => {
      const { page, request, send } = await underAPicture(size);
      expect(await canBeClicked(page.locator('.option'))).toBe(false);
      await (outcome === 'arrives' ? send() : request.abort());
      await page.locator('.option').click();
      expect(await prose(page)).toContain('Done.');
    });

    test('a slow picture gets a frame, and moves nothing when it comes', async () => {
      const { page, send } = await underAPicture(size);
      await page.clock.runFor(1000);
      const before = await places(page);
      expect(await canBeClicked(page.locator('.option'))).toBe(true);
      await send();
      await page.locator('.picture').evaluate((image) => image.decode());
      await expectButtonsAt(page, before);
    });

    test('nothing moves as More goes', async () => {
      const page = await open(asking(`[${LONG}, ${LONG}]`), size);
      await settle(page);
      const scrolled = await page.locator('.reader').evaluate((reader) => {
        reader.scrollTop = reader.scrollHeight;
        return reader.scrollTop;
      });
      await page.locator('.more').waitFor({ state: 'hidden' });
      await settle(page);
      expect(await page.locator('.reader').evaluate(({ scrollTop }) => scrollTop)).toBe(scrolled);
    });

    test('a menu does not slide in', async () => {
      const page = await open(asking("'Hello.'"), { ...size, reducedMotion: 'no-preference' });
      const before = await places(page);
      await page.locator('.menu').evaluate((menu) => {
        menu.parentNode.append(menu);
        for (const animation of menu.getAnimations()) animation.pause();
      });
      await expectButtonsAt(page, before);
    });

    // One that moved would slip from under a pointer at its edge, and come back, on every frame.
    test('a button does not move when it is pointed at', async () => {
      for (const ask of [MENU, NUMBER]) {
        const page = await open(asking("'Hello.'", ask), size);
        const before = await places(page);
        await page.locator('.option, .dock .primary').first().hover();
        await expectButtonsAt(page, before);
      }
    });

    test('nothing moves as a clock counts down, or when it is turned off', async () => {
      const url = asking("'Hello.'", MENU, "seconds: 11, timeout: goTo('end')");
      const page = await open(url, { ...size, stored: TIMED, before: stopTime });
      const before = await places(page);
      await page.clock.runFor(3000);
      await fromMenu(page, 'Settings');
      await page.getByRole('group', { name: 'Timers' }).getByLabel('Off').check();
      await press(page, 'Close');
      await settle(page).then(() => page.clock.runFor(3000));
      expect(await page.getByRole('timer').count()).toBe(0);
      await expectButtonsAt(page, before);
    });

    test.each([
      ['a menu after a short passage', "['One.', 'Two.', 'Three.', 'Four.', 'Five.']", MENU],
      ['a menu after a long one', `[${LONG}, ${LONG}]`, MENU],
      ['a typed answer', "'Hello.'", NUMBER],
    ])('a notice moves no button at %s', async (_, enter, ask) => {
      const page = await open(asking(enter, ask), size);
      await settle(page).then(() => readToTheEnd(page));
      const before = await places(page);
      await fillStorage(page);
      await fromMenu(page, 'Settings');
      await page.getByRole('group', { name: 'Timers' }).getByLabel('On').check();
      await press(page, 'Close');
      expect(await page.getByRole('status').innerText()).toContain('It is full');
      await expectButtonsAt(page, before);
      expect(await canBeClicked(page.locator('.option, .dock .primary').first())).toBe(true);
      await press(page, 'OK');
      expect(await page.getByRole('status').innerText()).toBe('');
      await expectButtonsAt(page, before);
    });
  });

inBrowser('typed text', () => {
  test.each([1, 2, 3])('is followed past %i pictures in a row', async (count) => {
    const pictures = Array.from(
      { length: count },
      (_, at) => `picture("data:image/svg+xml,${WALL}<!--${at}-->", 'A wall.')`,
    );
    const stored = { 'emptydesk:settings': settings({ speed: 'fast' }) };
    const page = await open(asking(`[${LONG}, ${pictures}, pause(200), ${LONG}]`), {
      ...PHONE,
      stored,
      before: stopTime,
    });
    while ((await page.locator('.option').count()) === 0) await page.clock.runFor(150);
    await settle(page);
    expect(await isSeen(page.locator('.option'))).toBe(true);
  });
});
