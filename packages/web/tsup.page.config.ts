import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { minify_sync } from 'terser';
import { defineConfig } from 'tsup';
import { licenceComment, pageScripts, takeScript } from '../../scripts/page-scripts';
import { pageHtml, playScript } from './src/page';

const NOTICES = 'dist/THIRD-PARTY-NOTICES.txt';
/** Only the player for ink holds inkjs, and so its licence. */
const INK_NOTICES = 'dist/ink-notices.txt';

/** Writes a player as `playScript` takes it: a function expression whose parameter is the story. */
function writePlayer(format: string, script: string, notices: string): string {
  const player = `${licenceComment(notices)}(story=>{${script}})`;
  mkdirSync('dist/players', { recursive: true });
  writeFileSync(`dist/players/${format}.txt`, player);
  return player;
}

/** Terser is slow, so only the two players whose size matters most get it. */
function takeCompressed(entry: string): string {
  const script = takeScript(entry);
  const compress = { passes: 2, keep_fargs: false, unsafe_arrows: true };
  return minify_sync(script, { ecma: 2020, compress }).code ?? script;
}

export default defineConfig([
  {
    ...pageScripts(NOTICES),
    entry: { 'built-in': 'src/page/play-built-in.ts', kit: 'src/page/play-kit.ts', element: 'src/element.ts' },
    async onSuccess(): Promise<void> {
      writePlayer('kit', takeCompressed('kit'), NOTICES);
      const builtIn = writePlayer('built-in', takeCompressed('built-in'), NOTICES);
      writeFileSync(
        'dist/index.html',
        `${pageHtml({ script: playScript(builtIn, { format: 'built-in', id: '' }) })}\n`,
      );
      // The element as one classic script, for a page with no bundler.
      writeFileSync('dist/empty-desk.js', `${takeScript('element')}${licenceComment(NOTICES)}`);
    },
  },
  {
    ...pageScripts(INK_NOTICES),
    entry: { ink: 'src/page/play-ink.ts' },
    async onSuccess(): Promise<void> {
      writePlayer('ink', takeScript('ink'), INK_NOTICES);
      rmSync(INK_NOTICES);
    },
  },
]);
