import { writeFileSync } from 'node:fs';
import { defineConfig } from 'tsup';
import { licenceComment, pageScripts, takeScript } from '../../scripts/page-scripts';
import { pageHtml } from '../web/src/page';

const NOTICES = 'dist/THIRD-PARTY-NOTICES.txt';

export default defineConfig({
  ...pageScripts(NOTICES),
  entry: { dev: 'src/dev-page.ts' },
  async onSuccess(): Promise<void> {
    writeFileSync('dist/dev.html', pageHtml({ script: takeScript('dev') + licenceComment(NOTICES) }));
  },
});
