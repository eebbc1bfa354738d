import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { answer, hosting, inBrowser, open, question, readOn, settings } from './browser';

const ELEMENT = '<script type="module" src="/element.js"></script>';

const styleOf = (locator, ...names) =>
  locator.evaluate((each, list) => list.map((name) => getComputedStyle(each)[name]), names);

test('both entry points can be imported on a server', () => {
  const program =
    "const { mount } = await import('./index.js'); await import('./element.js'); console.log(typeof mount)";
  const cwd = new URL('../dist', import.meta.url);
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd, encoding: 'utf8' })).toBe(
    'function\n',
  );
});

inBrowser('embedding', () => {
  test('of two games on a page, only the one with the focus gets keys, and neither takes it', async () => {
    const page = await open(
      hosting(
        `${ELEMENT}<input autofocus><empty-desk story="heist" seed="7"></empty-desk><empty-desk story="whodunit"></empty-desk>`,
      ),
    );
    const [heist, whodunit] = [0, 1].map((index) => page.locator('empty-desk').nth(index));
    await Promise.all([readOn(heist), readOn(whodunit), page.locator('input:focus').waitFor()]);
    await page.keyboard.press('1');
    await whodunit.locator('.prose').click();
    await page.keyboard.press('2');
    expect([await question(heist), await question(whodunit)]).toEqual(['What do you suggest?', 'Which of the others?']);
    expect([await page.locator('body > input').inputValue(), await heist.locator('.echo').count()]).toEqual(['1', 0]);
    await heist.evaluate((element) => element.setAttribute('story', 'empty-desk'));
    expect(await question(heist)).toBe('Are you a boy or a girl?');
  });

  test('styles neither leak out nor break under the host’s, and custom properties theme it', async () => {
    const hostile =
      'html{font-size:4px} *{letter-spacing:9px!important;color:red!important} div{display:none!important}';
    const theme =
      'empty-desk{--emptydesk-background:rgb(1,2,3);--emptydesk-text:rgb(250,250,250);--emptydesk-height:400px}';
    const page = await open(
      hosting(
        `${ELEMENT}<style>${hostile}${theme}</style><p class="option">Host</p><empty-desk story="heist"></empty-desk>`,
      ),
    );
    await readOn(page.locator('empty-desk'));
    expect(
      await styleOf(page.locator('.app'), 'backgroundColor', 'color', 'letterSpacing', 'fontSize', 'height'),
    ).toEqual(['rgb(1, 2, 3)', 'rgb(250, 250, 250)', 'normal', '16px', '400px']);
    expect(await styleOf(page.locator('body > p'), 'display', 'padding')).toEqual(['block', '0px']);
  });

  test('destroy() in mid-passage leaves no element, timer or listener', async () => {
    const page = await open(hosting('<main></main>'), {
      stored: { 'emptydesk:settings': settings({ speed: 'slow' }) },
    });
    const left = await page.evaluate(`(async () => {
      const { mount } = await import('/index.js');
      const [timers, listeners, { setTimeout, clearTimeout }] = [new Set(), [], window];
      window.setTimeout = (work, ms) => { const id = setTimeout(() => { timers.delete(id); work(); }, ms); timers.add(id); return id; };
      window.clearTimeout = (id) => { timers.delete(id); clearTimeout(id); };
      window.setInterval = window.requestAnimationFrame = () => timers.add('other');
      for (const target of [window, document, document.body]) target.addEventListener = (type, _, options) => listeners.push({ type, signal: options?.signal });
      const game = mount(document.querySelector('main'), { story: 'heist' });
      await new Promise((resolve) => setTimeout(resolve, 200));
      const running = timers.size;
      game.destroy();
      await new Promise((resolve) => setTimeout(resolve, 200));
      return [running, timers.size, listeners.filter(({ signal }) => !signal?.aborted), document.querySelector('main').innerHTML];
    })()`);
    expect(left).toEqual([1, 0, [], '']);
  });

  test('with `storage: null` nothing is kept', async () => {
    const script = `import { mount } from '/index.js'; mount(document.body, { story: 'heist', storage: null })`;
    const page = await open(hosting(`<script type="module">${script}</script>`), { stored: {} });
    await answer(page, '4');
    expect([await question(page), await page.evaluate(() => localStorage.length)]).toEqual([
      'What do they call you?',
      0,
    ]);
  });
});
