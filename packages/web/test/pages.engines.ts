// The player's page, an exported page and the workbench, in WebKit and Firefox. See docs/platforms.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { run, TO_ENDING, TO_HALLWAY } from '../../cli/test/command';
import { folderWith } from '../../cli/test/story-files';
import { ENGINES, launch, personAt } from './webdriver';

const PAGE = new URL('../dist/index.html', import.meta.url);
const WORKBENCH = new URL('../../workbench/dist/workbench.html', import.meta.url);
const SCRIPT = `# title: The Pier
VAR coins = 1
The pier. # IMAGE: sea.svg
* [Board]
* {coins > 5} [Buy the boat] -> END
- Waves. # AUDIOLOOP: sea.wav
* [Sail] Away. -> END
* [Hide] -> hold
== hold
You hide.
`;

/** Half a second of a tone, as 8-bit mono samples at 8 kHz. */
function wav() {
  const samples = Buffer.from(Array.from({ length: 4000 }, (_, index) => 128 + 40 * Math.sin(index / 3)));
  const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const format = numbers(16, 0x0001_0001, 8000, 8000, 0x0008_0001);
  const chunks = ['RIFF', numbers(36 + samples.length), 'WAVEfmt ', format, 'data', numbers(samples.length), samples];
  return Buffer.concat(chunks.map((chunk) => Buffer.from(chunk)));
}

const tale = () =>
  folderWith('', {
    'pier.ink': SCRIPT,
    'sea.wav': wav(),
    'sea.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="40"/>',
  });

/** Serves one page, at an origin of its own. */
async function serve(html, host = '127.0.0.1') {
  const server = createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
  await new Promise((resolve) => server.listen(0, host, resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://${host}:${server.address().port}/`;
}

/** Runs in the page: notes each sound that is started, and lets it play. */
function watchSound() {
  window.started = [];
  for (const [owner, name] of [
    [HTMLMediaElement.prototype, 'play'],
    [AudioContext.prototype, 'resume'],
  ]) {
    const original = owner[name];
    owner[name] = function () {
      started.push(this);
      return original.call(this);
    };
  }
}

describe.each(ENGINES)('$name', (engine) => {
  let browser = null;
  beforeAll(async () => {
    browser = await launch(engine);
  });
  afterAll(() => browser?.close());
  afterEach(async ({ task }) => {
    if (task.result.state !== 'fail') return;
    const path = join(tmpdir(), `emptydesk-${task.id}.png`);
    writeFileSync(path, await browser.driver.takeScreenshot(), 'base64');
    process.stderr.write(`The screen at the failure is in ${path}\n`);
  });

  const isHeard = () => browser.driver.executeScript(() => started.some(({ currentTime }) => currentTime > 0));

  test('plays a whole game, with a save, a reload and room tone', async () => {
    const { driver } = browser;
    const { until, texts, press, answer, choose } = personAt(driver);
    await driver.get(`${await serve(readFileSync(PAGE))}?seed=7`);
    await driver.executeScript(watchSound);
    await press('Play The Empty Desk');
    await answer(...TO_HALLWAY);
    await choose('sound', 'on');
    await until(isHeard);
    await driver.actions().sendKeys('/save hall\uE007').perform();
    await driver.navigate().refresh();
    await answer(...TO_ENDING.slice(TO_HALLWAY.length));
    expect(await texts('.ending')).toEqual([expect.stringContaining('EQUIVALENT EXCHANGE')]);
    for (const label of ['Menu', 'Saves', 'Open hall']) await press(label);
    await answer();
    expect(await texts('#question')).toEqual(['Where do you go?']);
  });

  test('plays an exported page in a frame from another site, with sound, and keeps its place', async () => {
    const { driver } = browser;
    const { until, find, texts, press, answer, choose } = personAt(driver);
    const cwd = tale();
    run(['export', 'pier.ink', '--out', 'index.html'], { cwd });
    const game = await serve(readFileSync(join(cwd, 'index.html')), '127.0.0.2');
    const host = await serve(
      `<!doctype html><iframe src="${game}" allow="autoplay" width="960" height="640"></iframe>`,
    );
    await driver.get(host);
    await driver.switchTo().frame(0);
    await driver.executeScript(watchSound);
    await press('Play');
    await answer();
    expect(await driver.executeScript((picture) => picture.naturalWidth, await find('img'))).toBe(90);
    await choose('sound', 'on');
    await answer('1');
    await until(isHeard);
    await driver.get(host);
    await driver.switchTo().frame(0);
    await press('Continue');
    await answer('1');
    expect(await texts('.ending')).toEqual([expect.stringMatching(/the end/i)]);
  });

  test('checks files in the workbench from disk, plays to a fault and to the end, and publishes', async () => {
    const { driver } = browser;
    const { find, texts, click, press, answer } = personAt(driver);
    const cwd = tale();
    await driver.get(WORKBENCH.href);
    const input = await driver.executeScript(() =>
      Object.assign(document.querySelector('[multiple]'), { hidden: false }),
    );
    await input.sendKeys(['pier.ink', 'sea.wav', 'sea.svg'].map((name) => join(cwd, name)).join('\n'));
    await find('.head', 'Failed');
    const report = await driver.executeScript(() => document.querySelector('aside pre').textContent);
    expect(report).toBe(run(['check', 'pier.ink'], { cwd }).stdout);
    await press('Play to it');
    await find('.prose', 'ran out of content');
    await click('#line-5');
    await find('#line-5', 'Never shown');
    await click('#line-6');
    await find('.route summary', 'pier.ink:6');
    await answer('1');
    expect(await texts('.ending')).toEqual([expect.stringMatching(/the end/i)]);
    await press('Publish');
    await find('.banner', 'Downloaded The Pier.html');
  });
});
