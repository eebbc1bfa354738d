import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { folder, run } from '../../cli/test/command';
import { edit } from '../../cli/test/dev-server';
import { answer, fromMenu, hosting, inBrowser, open, press, prose, served } from './browser';
import { serving } from './host-pages';
import { INN, PIER } from './published-stories';

const ADDRESS = served('/game.html');
const exportedBy020 = ({ page }) => String(gunzipSync(readFileSync(new URL(`fixtures/${page}`, import.meta.url))));

function holding({ name, source }) {
  const cwd = folder();
  writeFileSync(join(cwd, name), source);
  return cwd;
}

function exported(cwd, name) {
  expect(run(['export', name, '--out', 'page.html'], { cwd })).toMatchObject({ status: 0, stderr: '' });
  return readFileSync(join(cwd, 'page.html'), 'utf8');
}

/** Plays two turns of a page, and keeps a copy. Gives a function that puts another page at its address. */
async function played(body) {
  const site = { '/game.html': { body } };
  const page = await open(ADDRESS, { before: serving(site) });
  await page.locator('.primary').click();
  await answer(page, '1', '1');
  await fromMenu(page, 'Saves');
  await press(page, 'Keep a copy here');
  async function replaceWith(later) {
    site['/game.html'] = { body: later };
    await page.goto(hosting(''));
    await page.goto(ADDRESS);
    await press(page, 'Saves');
    const saves = await page.locator('.kept b').allInnerTexts();
    await press(page, 'Close');
    return [(await page.locator('.primary').innerText()).split(/\s/)[0], saves.length];
  }
  return { page, replaceWith };
}

inBrowser('a story that is published again', () => {
  describe.each([PIER, INN])('$name', (story) => {
    const { name } = story;

    test('goes on from a clone with another file name, and the page is the same', async () => {
      const [first, clone] = [holding(story), folder()];
      const body = exported(first, name);
      const { replaceWith } = await played(body);
      cpSync(join(first, name), join(clone, `new-${name}`));
      const later = exported(clone, `new-${name}`);
      expect([later === body, await replaceWith(later)]).toEqual([true, ['Continue', 1]]);
    });

    test('goes on from the page that 0.2.0 exported from another folder, after an edit too', async () => {
      const { page, replaceWith } = await played(exportedBy020(story));
      const cwd = holding(story);
      edit(cwd, name, 'late tonight', 'very late');
      expect(await replaceWith(exported(cwd, name))).toEqual(['Continue', 1]);
      await page.locator('.primary').click();
      await answer(page, '1');
      expect(await prose(page)).toMatch(/The lamp goes out at last\.[\s\S]*ENDING/);
    });

    test('shares nothing with another story that is exported from the same path', async () => {
      const cwd = holding(story);
      const { replaceWith } = await played(exported(cwd, name));
      writeFileSync(join(cwd, name), story.source.replaceAll('lamp', 'moon'));
      expect(await replaceWith(exported(cwd, name))).toEqual(['Play', 0]);
    });
  });

  test.each([
    ['nothing of another main.ink', 'A dog barks at the gate.\n* [Run] -> END\n* [Stay] -> END\n', 0],
    ['only a named save where it may be another main.ink', PIER.source.replaceAll('lamp', 'moon'), 1],
  ])('takes from what 0.2.0 stored %s', async (_, source, saves) => {
    const { replaceWith } = await played(exportedBy020(PIER));
    expect(await replaceWith(exported(holding({ ...PIER, source }), PIER.name))).toEqual(['Play', saves]);
  });
});
