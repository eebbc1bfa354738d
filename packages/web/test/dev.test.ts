import { expect, test } from 'vitest';
import { edit, startDev } from '../../cli/test/dev-server';
import { atTwo, BROKEN_SEQUEL, folderWith, hub, storyWith } from '../../cli/test/story-files';
import { answer, inBrowser, open, press, stats } from './browser';

const PART = `import { kit } from '@emptydesk/core/authoring';
export const hall = kit.talk('A long hall.', { Leave: kit.goTo('end') });`;
const STORY = `import { hall } from './part.mjs';${storyWith(
  [hub("option('in', 'In', ['A door creaks.', goTo('hall')])", atTwo("[goTo('<i>x</i>')]")), 'hall: hall'],
  { variables: 'n: stat("N", { max: 3 }), lit: flag()' },
)}`;

const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
const place = (page) => page.locator('#scene').inputValue();

inBrowser('the page of emptydesk dev', () => {
  test('keeps its place through an edit, a broken edit and a renamed scene', async () => {
    const cwd = folderWith(STORY, { 'part.mjs': PART });
    const page = await open(await startDev(cwd), { stored: {} });
    await answer(page, '1', '3');
    edit(cwd, 'part.mjs', 'long', 'short');
    await shows(page, '.prose', 'A short hall.');
    edit(cwd, 'story.mjs', 'creaks', 'slams');
    await shows(page, '.prose', 'A door slams.');

    edit(cwd, 'part.mjs', 'kit.talk', 'kit.tlak');
    await shows(page, 'aside .error', /^part\.mjs:2:25: .*tlak is not a function/);
    edit(cwd, 'part.mjs', 'kit.tlak', 'kit.talk');
    edit(cwd, 'story.mjs', /hall(?=[:'])/g, 'lobby');
    await shows(page, 'aside .notice', 'the scene "hall", which has been renamed');
    edit(cwd, 'story.mjs', 'lobby', 'hall');
    await shows(page, '.prose', 'A short hall.');
    expect([await place(page), await stats(page)]).toEqual(['hall', '1']);
    const keys = await page.evaluate(() => Object.keys(localStorage));
    expect(new Set(keys.map((key) => key.split(':')[0]))).toEqual(new Set(['emptydesk-dev']));
  });

  test('gives the line of an error in the scene in hand, and keeps the place', async () => {
    const cwd = folderWith(STORY, { 'part.mjs': PART.replace("'A long hall.'", "\n() => 'A long hall.'") });
    const page = await open(await startDev(cwd), { stored: {} });
    await answer(page, '1', '3');
    edit(cwd, 'part.mjs', "'A long hall.'", 'lenght');
    await shows(page, 'aside .notice', /^part\.mjs:3:\d+: .*lenght is not defined.*Your place is kept/);
    await page.locator('.faults li', { hasText: 'lenght' }).getByRole('button').first().click();
    expect(await page.locator('.prose').innerText()).not.toContain('damaged');
    edit(cwd, 'part.mjs', 'lenght', "'A wide hall.'");
    await shows(page, '.prose', 'A wide hall.');
    expect(await stats(page)).toBe('1');
  });

  test('edits variables, jumps, marks the map, and plays to a fault, whose words stay text', async () => {
    const page = await open(await startDev(folderWith(STORY, { 'part.mjs': PART })), { stored: {} });
    const setN = (value) =>
      page
        .locator('#variable-n')
        .fill(value)
        .then(() => page.keyboard.press('Enter'));
    await setN('3');
    await setN('9');
    await shows(page, 'aside .notice', 'cannot set "n" to 9');
    await page.locator('#scene').selectOption('hall');
    await press(page, 'Jump');
    await shows(page, '.prose', 'A long hall.');
    await shows(page, '.map g.current', 'hall');
    expect(await stats(page)).toBe('3');

    await shows(page, '.faults li', /^story\.mjs:\d+:\d+: Scene "a": there is no scene "<i>x<\/i>"/);
    await press(page, 'Play to it');
    await shows(page, '.prose', 'there is no scene "<i>x</i>"');
    expect([await place(page), await stats(page)]).toEqual(['a', '2']);
  });

  test('loses neither a picked scene nor a click to a variable, and refuses an empty number', async () => {
    const page = await open(await startDev(folderWith(STORY, { 'part.mjs': PART })), { stored: {} });
    await page.locator('#variable-n').fill('1');
    await page.locator('.option').first().click();
    expect(await stats(page)).toBe('2');
    await page.locator('#variable-n').fill('');
    await page.keyboard.press('Enter');
    await shows(page, 'aside .notice', 'needs a number');
    await page.locator('#scene').selectOption('hall');
    await page.locator('#variable-lit').check();
    await press(page, 'Jump');
    await shows(page, '.prose', 'A long hall.');
    await page.getByRole('option', { name: /end$/ }).and(page.locator('.line')).click();
    await shows(page, '.prose', 'Done.');
  });

  test('follows each tab’s own game through an edit, and lists errors with no stale verdict', async () => {
    const cwd = folderWith(STORY, { 'part.mjs': PART });
    const url = await startDev(cwd);
    const first = await open(url, { stored: {} });
    await answer(first, '1');
    const second = await first.context().newPage();
    await second.goto(url);
    await answer(second, '3');
    edit(cwd, 'story.mjs', 'Up', 'Upwards');
    await shows(first, '.option', 'Upwards');
    expect([await place(first), await place(second)]).toEqual(['a', 'hall']);
    edit(cwd, 'story.mjs', 'import {', "import 'x'; import 'y'; import {");
    await shows(first, 'aside .error', 'Could not resolve');
    expect(await first.locator('aside').innerText()).not.toMatch(/fault/i);
  });

  test('plays to a sequel’s fault that needs a game of the story before', async () => {
    const page = await open(await startDev(folderWith(BROKEN_SEQUEL)), { stored: {} });
    await answer(page, 'Sam', '4');
    await shows(page, '.faults li', /^story\.mjs:9:\d+: .*ned is not defined.*story before: \/it's \$HOME, 1, 1, 2/);
    await press(page, 'Play to it');
    await shows(page, '.prose', 'ned is not defined');
    expect(await page.locator('#variable-gold').inputValue()).toBe('2');
  });
});
