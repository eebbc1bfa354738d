import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { run } from '../../cli/test/command';
import { edit } from '../../cli/test/dev-server';
import { folderWith } from '../../cli/test/story-files';
import { answer, inBrowser, open, PAGE_FILE, press, prose } from './browser';

const WORKBENCH = new URL('../../workbench/dist/workbench.html', import.meta.url);
const FILES = {
  'tale/main.ink':
    'INCLUDE parts/deck.ink\nVAR coins = 1\nThe pier. # IMAGE: art/sea.svg\n* [Board] -> deck\n* {coins > 5} [Buy] -> END\n',
  'tale/parts/deck.ink':
    '== deck\n* [Pay]\n  ~ coins -= 2\n  You pay.\n* [Hide] You hide. -> END\n- \n* [Sail] Away.\n',
  'tale/art/sea.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  'tale/note.ink': 'A note. -> END',
  'notes.txt': 'Not ink.',
  'broken/main.ink': 'INCLUDE gone.ink\nHello.',
};

const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
const marks = (page) =>
  page.locator('.line').evaluateAll((lines) => lines.map(({ dataset }) => dataset.mark[0] ?? '-').join(''));

/** Drops a path on the page, as a file manager does. */
async function drop(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
}

async function opened(options) {
  const cwd = folderWith('', FILES);
  const page = await open(WORKBENCH, { stored: {}, ...options });
  await drop(page, join(cwd, 'tale'));
  await shows(page, '.head', 'Failed');
  return { page, cwd };
}

async function downloaded(page, name, path) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  await download.saveAs(path);
  return readFileSync(path, 'utf8');
}

test('the command names a workbench that is there, and no player’s page holds any of it', () => {
  const { stdout } = run(['workbench']);
  const page = readFileSync(new URL(/file:\S+/.exec(stdout)[0]), 'utf8');
  const players = [PAGE_FILE, new URL('players/ink.txt', PAGE_FILE)].map((file) => readFileSync(file, 'utf8'));
  expect([page, ...players].map((text) => text.includes('Check again'))).toEqual([true, false, false]);
});

inBrowser('the workbench', () => {
  test('gives the command’s report on a dropped folder, marks each line, and asks the network for nothing', async () => {
    const requests = [];
    const { page, cwd } = await opened({
      before: (each) => each.on('request', (request) => requests.push(request.url())),
    });
    expect(await page.locator('aside pre').textContent()).toBe(
      run(['check', 'main.ink'], { cwd: join(cwd, 'tale') }).stdout,
    );
    expect(await marks(page)).toBe('--ssn-');
    await page.locator('.picture').evaluate((picture) => picture.decode());
    expect(requests.filter((url) => !/^(file|blob|data):/.test(url))).toEqual([]);
  });

  test('plays to a fault or a line by keyboard alone, and says why a line is never shown', async () => {
    const { page } = await opened();
    await page.locator('.lines').focus();
    for (const key of ['End', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    await shows(page, '#line-5', /Never shown.*coins > 5/);
    await page.getByRole('button', { name: 'Play to it' }).press('Enter');
    await shows(page, '.prose', 'ran out of content');
    await shows(page, '#line-7', 'Fault:');
    expect(await page.locator('.route li').allInnerTexts()).toEqual(['Board', 'Pay', 'Sail']);
    await page.locator('#line-4').click();
    await shows(page, '.route summary', 'deck.ink:4');
    expect(await page.locator('.route li').allInnerTexts()).toEqual(['Board', 'Pay']);
  });

  test('checks an edit with one click, keeps the work through bad files, and publishes', async () => {
    const { page, cwd } = await opened();
    await drop(page, join(cwd, 'notes.txt'));
    await shows(page, '.banner', 'notes.txt is not an .ink file');
    edit(cwd, 'tale/parts/deck.ink', 'Away.', 'Away. -> END');
    await press(page, 'Check again');
    await shows(page, '.head', 'Passed');
    const path = join(cwd, 'page.html');
    const html = await downloaded(page, 'Publish', path);
    const idLine = await page.getByLabel('The story’s id').inputValue();
    expect(html).toContain(btoa(FILES['tale/art/sea.svg']));
    expect([html, await downloaded(page, 'Publish', path)]).toEqual([
      expect.stringContaining(idLine.split(' ').at(-1)),
      html,
    ]);
    await drop(page, join(cwd, 'broken'));
    await shows(page, 'aside .error', /main\.ink:1: Cannot read the INCLUDE gone\.ink/);
    expect([await page.locator('#line-3').innerText(), await prose(page)]).toEqual([
      expect.stringContaining('The pier'),
      expect.stringContaining('The pier'),
    ]);
    await page.goto(`${pathToFileURL(path)}?story=main`);
    await answer(page, '1', '2');
    expect(await prose(page)).toContain('You hide.');
  });

  test('publishes the script as it is on the disk, and says that it has faults', async () => {
    const { page, cwd } = await opened();
    edit(cwd, 'tale/main.ink', 'The pier.', 'The quay.');
    expect(await downloaded(page, 'Publish', join(cwd, 'page.html'))).toContain('The quay.');
    await shows(page, '.banner strong', 'still has faults');
    edit(cwd, 'tale/main.ink', 'sea.svg', 'sea.png');
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await shows(page, '.faults', '"art/sea.png" is missing. There is a "sea.svg" in that folder.');
  });

  test('takes a rule and a meant fault, and saves them as settings that the command reads', async () => {
    const { page, cwd } = await opened();
    await press(page, 'I meant this');
    await shows(page, '.head', 'Passed');
    await press(page, 'Add a rule');
    await page.getByLabel('Name of the rule').fill('No debt');
    await page.getByLabel('Condition').fill('coins >= 0');
    await page.keyboard.press('Enter');
    await shows(page, '.pair', 'broken');
    await downloaded(page, 'Save emptydesk.json', join(cwd, 'tale/emptydesk.json'));
    const { faults, allowed } = JSON.parse(run(['check', 'tale/main.ink', '--json'], { cwd }).stdout);
    expect([faults, allowed]).toMatchObject([[{ rule: 'No debt' }], [{ kind: 'empty-menu' }]]);
  });

  test('stops a long check, and keeps what it has found', async () => {
    const cwd = folderWith('', {
      'a.ink':
        'VAR n = 1\nVAR m = 1\n- (top)\n+ [A]\n  ~ n = n * 3 + m\n+ [B]\n  ~ m = m * 5 + n\n+ {n == m + 12345} [C] -> END\n+ [D] -> END\n- -> top',
    });
    const page = await open(WORKBENCH, { stored: {} });
    await page.locator('input[multiple]').setInputFiles(join(cwd, 'a.ink'));
    await page.locator('[data-mark="undecided"].line').waitFor();
    await press(page, 'Stop');
    await shows(page, '.head', 'Incomplete');
  });

  test.each(['light', 'dark'])('passes axe when %s, before and with its example', async (colorScheme) => {
    const page = await open(WORKBENCH, { stored: {}, colorScheme });
    const violations = () =>
      page.evaluate(
        `${axe.source}; axe.run().then(({ violations }) => violations.map(({ id, nodes }) => [id, nodes[0].html]))`,
      );
    expect(await violations()).toEqual([]);
    await press(page, 'Try an example');
    await press(page, 'Play to it');
    await press(page, 'Add a rule');
    await page.getByText('Unity or Godot').click();
    await shows(page, '.route', 'Buy chips');
    expect(await violations()).toEqual([]);
  });
});
