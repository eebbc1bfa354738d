import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { licenceComment, pageScripts, takeScript } from '../../scripts/page-scripts';
import { OFFLINE_TAG } from '../tools/src/draft/page';
import { pageHtml } from '../web/src/page';

const NOTICES = 'dist/THIRD-PARTY-NOTICES.txt';

export default defineConfig({
  ...pageScripts(NOTICES),
  entry: { page: 'src/main.ts', worker: 'src/worker/main.ts' },
  clean: true,
  esbuildOptions: (options) => Object.assign(options, { mainFields: ['browser', 'module', 'main'] }),
  async onSuccess(): Promise<void> {
    // Each script is a function of what it carries: the worker has the player, and the page has the worker.
    const player = readFileSync('../web/dist/players/ink.txt', 'utf8');
    const worker = `(inkPlayer=>{${takeScript('worker')}})(${JSON.stringify(player)})`;
    const script = `(workerSource=>{${takeScript('page')}})(${JSON.stringify(worker)});${licenceComment(NOTICES)}`;
    writeFileSync('dist/workbench.html', pageHtml({ script, title: 'Empty Desk workbench', head: OFFLINE_TAG }));
    rmSync(NOTICES);
  },
});
