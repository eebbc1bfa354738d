import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folder, run } from '../../cli/test/command';
import { AWKWARD_STORY, folderWith } from '../../cli/test/story-files';
import { answer, inBrowser, open, prose } from './browser';

function exported(story, cwd) {
  expect(run(['export', story, '--out', 'page.html'], { cwd }).stderr).toBe('');
  return pathToFileURL(join(cwd, 'page.html'));
}

inBrowser('an exported page', () => {
  test('plays an author’s story from disk, whatever its text holds', async () => {
    const page = await open(exported('story.mjs', folderWith(AWKWARD_STORY)));
    await page.locator('.primary').click();
    expect(await page.title()).toBe('</title><b>Tiny & $&');
    await answer(page, '2', 'x');
    expect(await prose(page)).toMatch(/<b>bold<\/b> & <\/script><!--[\s\S]*ENDING: END/);
  });

  test('of a built-in story offers that one alone', async () => {
    const page = await open(exported('heist', folder()));
    expect(await page.locator('.card h1, .card h2').allInnerTexts()).toEqual(['Have You Tried Turning It Off']);
  });
});
