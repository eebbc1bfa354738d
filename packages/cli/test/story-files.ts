import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folder } from './command';

const BUILDERS =
  'askNumber, askText, change, count, ending, flag, flash, goTo, menu, narrate, option, pause, scene, set, stat, story';

/** A story file whose scenes, one to a line from line 4, are these and an ending called `end`. */
export function storyWith(scenes, { variables = 'n: stat("N", { max: 3 })', extra = '' } = {}) {
  return `export default ({ ${BUILDERS} }) => story({
    id: 'tiny', title: 'Tiny', start: 'a', ${extra}
    variables: { ${variables} }, scenes: {
    ${scenes.join(',\n')},
    end: ending('End', [narrate('Done.')]),
  } });`;
}

export const OUT = "option('out', 'Out', [goTo('end')])";
const UP = "option('up', 'Up', [change({ n: 1 })])";

/** The scene `a`, whose menu counts up, leaves, or offers these. */
export const hub = (...options) => `a: scene({ ask: menu('?', [${[UP, OUT, ...options]}]) })`;

/** An option that runs this script, and is offered after counting up twice. */
export const atTwo = (script) => `option('odd', 'Odd', { when: ({ n }) => n === 2 }, ${script})`;

/** Writes story.mjs, and any other files, in a folder of its own, and gives the folder. */
export function folderWith(source, others = {}) {
  const cwd = folder();
  for (const [name, content] of Object.entries({ 'story.mjs': source, ...others })) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return cwd;
}

// biome-ignore format: a list
export const AWKWARD_LABELS = [
  'Say "hi" | wave', '<b>bold</b> & </script><!--', 'end', '`code` [x] {y} (z) #35; 50%% a-->b', 'two\nlines', '',
  'direction TB', 'style x fill:#f00;', '\\ 山田 😀 $$x$$', '%%{init: {}}%%', 'fa:fa-car',
];

export const AWKWARD_STORY = storyWith(
  [
    `a: scene({ ask: menu('?', ${JSON.stringify(AWKWARD_LABELS)}.map((label, at) => option('o' + at, label, [change({ n: 1 }), goTo('graph')]))) })`,
    "graph: scene({ ask: askText('?', { samples: ['\"]'] }, () => goTo('end')) })",
  ],
  { variables: 'n: stat("<i>|N", { max: 3 })', extra: "title: '</title><b>Tiny & $&'," },
);

/** Two stories. The second breaks after a game of the first that was given an awkward name, and dug twice. */
export const BROKEN_SEQUEL = `export default ({ story, scene, menu, option, askText, ending, goTo, change, count }) => {
  const tale = (id, scenes, rest) => story({ id, title: id, start: 'a', variables: { gold: count({ max: 3 }) },
    scenes: { ...scenes, end: ending('End', []) }, ...rest });
  return [
    tale('first', {
      a: scene({ ask: askText('Name?', { samples: ["/it's $HOME"] }, (name) => goTo(name === "/it's $HOME" ? 'b' : 'end')) }),
      b: scene({ ask: menu('?', [option('dig', 'Dig', change({ gold: 1 })), option('go', 'Go', goTo('end'))]) }),
    }),
    tale('second', { a: scene({ ask: menu('?', [option('go', 'Go', ({ gold }) => goTo(gold > 1 ? ned : 'end'))]) }) },
      { follows: 'first', carry: ({ variables: { gold } }) => ({ gold }) }),
  ];
};`;

const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="9"/>`;

/** A folder with two stories in TypeScript, one following the other, and their pictures. */
export const SAGA = {
  'saga/story.ts': `import { kit, type Story } from '@emptydesk/core/authoring';
    import { one } from './parts/one';
    const two: Story = kit.story({
      id: 'two', title: 'Two', start: 'inn', language: 'ar', follows: 'one',
      carry: ({ variables }) => ({ coins: variables.coins }),
      variables: { coins: kit.stat('Coins', { max: 5 }) },
      scenes: {
        inn: kit.talk(({ coins }) => ['You bring ' + coins + '.', kit.picture('art/purse-' + coins + '.svg', 'A purse')],
          { Sleep: kit.goTo('end') }),
        end: kit.ending('Asleep', kit['thi' + 'nk']('Good night.')),
      },
    });
    export default [one, two];`,
  'saga/parts/one.ts': `import { createKit } from 'emptydesk/core/authoring';
    const { change, ending, goTo, picture: show, stat, story, talk } = createKit<{ coins: number }>();
    const picture = (name: string, words: string) => show('art/' + name, words);
    export const one = story({
      id: 'one', title: 'One', start: 'pier', variables: { coins: stat('Coins', { max: 5 }) },
      scenes: {
        pier: talk('The pier.', picture('pier.svg', 'A pier'), { Board: [change({ coins: 3 }), goTo('end')] }),
        end: ending('Aboard', []),
      },
    });`,
  'saga/art/pier.svg': svg(10),
  'saga/art/purse-0.svg': svg(20),
  'saga/art/purse-3.svg': svg(30),
  'saga/art/private.svg': svg(40),
};
