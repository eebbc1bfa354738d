import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { type MinifyOptions, minify_sync } from 'terser';
import { defineConfig } from 'tsup';
import { licenceComment, pageScripts, takeScript } from '../../scripts/page-scripts';
import { pageHtml, playScript } from './src/page';

const NOTICES = 'dist/THIRD-PARTY-NOTICES.txt';
/** Only the player for ink holds inkjs, and so its licence. */
const INK_NOTICES = 'dist/ink-notices.txt';

/** Writes a player as `playScript` takes it: an expression whose value is its `play`. */
function writePlayer(format: string, script: string, notices: string): string {
  const player = `${licenceComment(notices)}(()=>{${script}\nreturn player.play})()`;
  mkdirSync('dist/players', { recursive: true });
  writeFileSync(`dist/players/${format}.txt`, player);
  return player;
}

/** Terser is slow, so only two players get it. The game gets just its names, which gzip better than esbuild's. */
const TERSER = {
  'built-in': { compress: false },
  kit: { ecma: 2020, compress: { passes: 2, keep_fargs: false, unsafe_arrows: true } },
} satisfies Record<string, MinifyOptions>;

function takeMinified(entry: keyof typeof TERSER): string {
  const script = takeScript(entry);
  return minify_sync(script, TERSER[entry]).code ?? script;
}

export default defineConfig([
  {
    ...pageScripts(NOTICES),
    entry: { 'built-in': 'src/page/play-built-in.ts', kit: 'src/page/play-kit.ts', element: 'src/element.ts' },
    globalName: 'player',
    async onSuccess(): Promise<void> {
      writePlayer('kit', takeMinified('kit'), NOTICES);
      const builtIn = writePlayer('built-in', takeMinified('built-in'), NOTICES);
      writeFileSync(
        'dist/index.html',
        `${pageHtml({ script: playScript(builtIn, { format: 'built-in', id: '' }) })}\n`,
      );
      // The element as one classic script, for a page with no bundler. The function keeps `player` from being a global.
      writeFileSync('dist/empty-desk.js', `(()=>{${takeScript('element')}})();\n${licenceComment(NOTICES)}`);
    },
  },
  {
    ...pageScripts(INK_NOTICES),
    entry: { ink: 'src/page/play-ink.ts' },
    globalName: 'player',
    async onSuccess(): Promise<void> {
      writePlayer('ink', takeScript('ink'), INK_NOTICES);
      rmSync(INK_NOTICES);
    },
  },
]);
