import { expect, test } from 'vitest';
import { fromMenu, inBrowser, isSeen, LONG, open, press, prose, readToTheEnd, settings, tiny } from './browser';

const PHONE = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };
const MENU = "menu('Well?', [option('stay', 'Stay', 'Nothing.')])";
const NUMBER = "askNumber('How many?', { samples: [1] }, () => 'Nothing.')";

/** A story whose only way out is its timeout. */
const waiting = (ask, enter = "'Hello.'") =>
  tiny([`a: scene({ enter: ${enter}, ask: ${ask}, seconds: 600, timeout: goTo('end') })`]);
const offer = (page) => page.getByRole('button', { name: 'Let the time run out' });

async function setTimers(page, choice) {
  await fromMenu(page, 'Settings');
  await page.getByRole('group', { name: 'Timers' }).getByLabel(choice).check();
  await press(page, 'Close');
}

inBrowser('with timers off, the button that lets the time run out', () => {
  test.each([MENU, NUMBER])('can be tapped on a phone, after a long passage: %s', async (ask) => {
    const page = await open(waiting(ask, LONG), PHONE);
    await offer(page).waitFor();
    await readToTheEnd(page);
    expect(await isSeen(offer(page))).toBe(true);
    expect((await offer(page).boundingBox()).height).toBeGreaterThanOrEqual(44);
    await offer(page).tap();
    expect([await prose(page), await offer(page).count()]).toEqual([expect.stringContaining('Done.'), 0]);
  });

  test.each([
    [MENU, 'Tab', 'Enter'],
    [NUMBER, 'Shift+Tab', 'Space'],
  ])('can be reached and pressed from the keyboard: %s', async (ask, move, key) => {
    const page = await open(waiting(ask));
    await offer(page).waitFor();
    if (ask === NUMBER) await page.locator('#answer').focus();
    await page.keyboard.press(move);
    await page.keyboard.press(key);
    expect(await prose(page)).toContain('Done.');
    expect(await page.locator('.reader:focus').count()).toBe(1);
  });

  test('comes and goes as the setting is changed at the question', async () => {
    const page = await open(waiting(MENU), { stored: { 'emptydesk:settings': settings({ speed: 'instant' }) } });
    await page.getByRole('timer').waitFor();
    const seen = [];
    for (const choice of ['Off', 'On', 'Off']) {
      await setTimers(page, choice);
      seen.push([await offer(page).count(), await page.getByRole('timer').count()].join());
    }
    expect(seen).toEqual(['1,0', '0,1', '1,0']);
    await offer(page).click();
    expect(await prose(page)).toContain('Done.');
  });
});
