import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { compile } from '@emptydesk/ink/compile';
import { describe, expect, test } from 'vitest';
import { run } from './command';
import { folderWith, SAGA } from './story-files';

const PICTURES = { 'happy.png': 'happy', 'sad.png': 'sad', 'passport.png': 'private' };

function exported(name, cwd, ...flags) {
  const { status, stderr } = run(['export', name, '--out', 'page.html', ...flags], { cwd });
  const path = join(cwd, 'page.html');
  const page = existsSync(path) ? readFileSync(path, 'utf8') : undefined;
  const media = page && JSON.parse(/id="media">(.*?)<\/script>/.exec(page)?.[1] ?? '[]').map(([file]) => file);
  return { status, stderr, page, media };
}

const inkPage = (script, ...flags) => exported('a.ink', folderWith('', { ...PICTURES, 'a.ink': script }), ...flags);

/** A story whose first scene plays `enter`, and can change the mood, or else asks `ask`. */
const kitStory = (
  enter,
  ask = "k.menu('?', [k.option('cry', 'Cry', k.set({ sad: true })), k.option('go', 'Go', k.goTo('end'))])",
) =>
  `export default (k) => { const { picture, picture: show } = k; return k.story({
    id: 'tale', title: 'Tale', start: 'a', variables: { sad: k.flag() },
    scenes: { a: k.scene({ enter: [${enter}], look: [${enter}], ask: ${ask} }), end: k.ending('End', []) } }); };`;
const kitPage = (source, ...flags) => exported('story.mjs', folderWith(source, PICTURES), ...flags);
const TYPED = "k.askText('?', { samples: ['Jo'] }, (text) => [k.set({ sad: text === 'rain' }), k.goTo('end')])";
const BY_MOOD = "({ sad }) => picture((sad ? 'sad' : 'happy') + '.png', 'A face')";

describe('the pictures in an ink story’s page', () => {
  const ENDLESS =
    'VAR n = 0\n-> k\n== k\nHi. # IMAGE: NAME\n~ n++\n+ [On] -> k\n+ {n * 2 < 0} [Off] # IMAGE: sad.png\n-> END';

  test.each([
    ['VAR mood = "happy"\nHi. # IMAGE: {mood}.png\n-> END', ['happy.png']],
    ['Hi. # IMAGE: {~happy|sad}.png\npassport.png', ['happy.png', 'sad.png']],
    ['VAR tag = "IMAGE: sad.png"\nHi. # {tag}', ['sad.png']],
    ['Hi. # IMAGE: happy.png\n-> END\n== unused\n# IMAGE: passport.png\nNo.\n-> END', ['happy.png']],
    ['* [Go]\n# IMAGE: happy.png\n* * [On]\n# IMAGE: sad.png\n-> END', ['happy.png', 'sad.png']],
  ])('are those that it can show (%#)', (script, media) => {
    expect(inkPage(script).media).toEqual(media);
  });

  test('are all that are written whole, if the search is incomplete', () => {
    expect(inkPage(ENDLESS.replace('NAME', 'happy.png')).media).toEqual(['happy.png', 'sad.png']);
  });

  test('must be listed if one is computed and the search is incomplete', () => {
    const script = ENDLESS.replace('NAME', '{n < 0: passport|happy}.png');
    expect(inkPage(script)).toMatchObject({ status: 1, page: undefined, stderr: expect.stringContaining('--media') });
    expect(inkPage(script, '--no-media').media).toEqual(['happy.png', 'sad.png']);
  });
});

describe('the pictures in a kit story’s page', () => {
  test.each([
    ["\"'passport.png'\", 'passport.png', picture('happy.png', 'A face')", ['happy.png']],
    [BY_MOOD, ['happy.png', 'sad.png']],
    [
      "k.vary('v', ['happy', 'sad'].map((mood, index) => show(mood + '.png', 'Face ' + index))), () => []",
      ['happy.png', 'sad.png'],
    ],
    ["() => 1 > 2 + Number('0') && picture('passport.png', 'Never')", []],
  ])('are those that it can show (%#)', (enter, media) => {
    const loops =
      "k.menu('?', [k.option('cry', 'Cry', [k.set({ sad: true }), k.goTo('a')]), k.option('go', 'Go', k.goTo('end'))])";
    expect(kitPage(kitStory(enter, loops)).media).toEqual(media);
  });

  test('include one that only a look shows', () => {
    expect(kitPage(kitStory(BY_MOOD)).media).toEqual(['happy.png', 'sad.png']);
  });

  test.each([
    ["(_, seed) => seed === 'rain' && picture('sad.png', 'A face')", undefined],
    ["({ sad }) => sad && show('sad.png', 'A face')", TYPED],
  ])('include a whole name that the search cannot rule out (%#)', (enter, ask) => {
    expect(kitPage(kitStory(enter, ask)).media).toEqual(['sad.png']);
  });

  test.each([
    ['the seed', "(_, s) => picture((s === 'rain' ? 'sad' : 'happy') + '.png', 'A face')", undefined],
    ['the seed', "k.roll('r', ['happy', 'sad'].map((mood) => picture(mood + '.png', 'A face')))", undefined],
    ['what a player types', BY_MOOD, TYPED],
    ['what a player types', "({ sad }) => sad && [picture][0]('sad.png', 'A face')", TYPED],
  ])('must be listed if a computed name may depend on %s (%#)', (cause, enter, ask) => {
    const source = kitStory(enter, ask);
    expect(kitPage(source)).toMatchObject({ status: 1, page: undefined, stderr: expect.stringContaining(cause) });
    expect(kitPage(source, '--media', 'happy.png', '--media', './sad.png').media).toEqual(['happy.png', 'sad.png']);
  });

  test('must be listed for a sequel, and a listed file must be in the story’s folder', () => {
    const cwd = folderWith('', { ...SAGA, ...PICTURES });
    expect(exported('saga', cwd).stderr).toContain('what a sequel carries over');
    expect(exported('saga', cwd, '--media', '../sad.png')).toMatchObject({ status: 2, page: undefined });
  });

  test('are found in a CommonJS file', () => {
    const make = kitStory("({ sad }) => sad && picture('sad.png', 'A face')", TYPED).replace(
      'export default',
      'module.exports =',
    );
    const cwd = folderWith("export { default } from './make.cjs';", { ...PICTURES, 'make.cjs': make });
    expect(exported('story.mjs', cwd).media).toEqual(['sad.png']);
  });

  test('are found when the story bundles a kit of its own', () => {
    const authoring = fileURLToPath(new URL('../../core/dist/authoring.js', import.meta.url));
    const source = `import { kit } from ${JSON.stringify(authoring)}; import make from './make.mjs'; export default make(kit);`;
    const cwd = folderWith(source, { ...PICTURES, 'make.mjs': kitStory(BY_MOOD) });
    expect(exported('story.mjs', cwd).media).toEqual(['happy.png', 'sad.png']);
  });
});

test('pictures past the limit are refused by name', () => {
  const cwd = folderWith('', { ...PICTURES, 'a.ink': '# IMAGE: happy.png\n# IMAGE: sad.png\nHi.' });
  truncateSync(join(cwd, 'sad.png'), 450 * 2 ** 20);
  expect(exported('a.ink', cwd)).toMatchObject({
    page: undefined,
    stderr: expect.stringContaining('100 MiB: sad.png (450 MiB)'),
  });
});

describe('a page says nothing of the author’s machine', () => {
  const projectIn = (place) =>
    folderWith('', {
      [`${place}/index.mjs`]: `import words from './secret-folder/index.cjs';
        import tool from 'tool';
        import data from './data.json';
        const { late } = await import('./secret-folder/late.mjs');
        export default (kit) => [words, tool, data.line, late].join(' ') && story(kit);
        globalThis.said = [words, tool, data.line, late].join(' ');
        const story = (kit) => (${kitStory("'Hi.'").slice('export default '.length, -1)})(kit);`,
      [`${place}/secret-folder/index.cjs`]: "module.exports = 'one';",
      [`${place}/secret-folder/late.mjs`]: "export const late = ['four'].join('');",
      [`${place}/node_modules/tool/index.js`]: "/*! Tool's licence */ module.exports = 'two';",
      [`${place}/data.json`]: '{ "line": "three", "home": "/home/secret" }',
    });

  test('in a kit story’s code, which is the same from any folder and still runs', async () => {
    const [page, other] = ['secret_one', 'deep/secret_other'].map((place) =>
      exported(`${place}/index.mjs`, projectIn(place)).page.replace(/ data-scope=".*?"/, ''),
    );
    expect(page === other).toBe(true);
    const [, code] = /"\},load:(.*?)\}\);<\/script>/s.exec(page);
    expect(code).not.toMatch(/secret|node_modules|index\./);
    expect(code).toContain("Tool's licence");
    const scope = {};
    await runInNewContext(`(${code})({})`, scope);
    expect(scope.said).toBe('one two three four');
  });

  test('in compiled ink, however its JSON is laid out', () => {
    const json = compile('{7 / 2.0}', { file: '/home/secret/a.ink' })
      .replace('{', '{"from":"secret",')
      .replaceAll('":', '": ');
    const { page } = exported('a.json', folderWith('', { 'a.json': json }));
    expect([page.includes('secret'), page.includes('7,2.0,')]).toEqual([false, true]);
  });

  test('by way of an import with a computed path', () => {
    const cwd = folderWith(
      `export const load = (name) => import('./data/' + name + '.json');\n${kitStory("'Hi.'")}\nload('a');`,
      {
        'data/a.json': '1',
        'data/secret.json': '2',
      },
    );
    expect(exported('story.mjs', cwd)).toMatchObject({
      page: undefined,
      stderr: expect.stringMatching(/story\.mjs:1:.*computed path/),
    });
  });

  test('by way of a picture’s full path', () => {
    const cwd = folderWith('', PICTURES);
    writeFileSync(join(cwd, 'a.ink'), `Hi. # IMAGE: ${join(cwd, 'sad.png')}`);
    expect(exported('a.ink', cwd)).toMatchObject({ page: undefined, stderr: expect.stringContaining('full path') });
  });
});
