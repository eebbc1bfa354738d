import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { EXIT } from '../failure';
import type { Host } from '../host';

/** `emptydesk workbench`. */
export async function workbench({ assets, stdout, env }: Host): Promise<number> {
  const page = pathToFileURL(join(assets, 'workbench.html')).href;
  stdout.write(`The workbench is one file. If it does not open by itself, open this in a browser:\n${page}\n`);
  // Without a desktop, xdg-open would start a text browser, which cannot run the page.
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY && !env.BROWSER && !env.WSL_DISTRO_NAME)
    return EXIT.ok;
  const { default: open } = await import('open');
  // If nothing can open the page, the address above is enough.
  (await open(page)).on('error', () => {});
  return EXIT.ok;
}
