import { causeOf, EXIT, Failure } from '../failure';
import { DataFolder } from '../files/data-folder';
import { DEFAULT_SETTINGS, readSettings, type Settings, withFlags, writeSettings } from '../files/settings';
import type { Host } from '../host';

/** `emptydesk settings`. */
export function settings(host: Host, flags: Partial<Settings> & { readonly reset?: boolean }): number {
  const folder = new DataFolder(host.env);
  try {
    const chosen = withFlags(flags.reset ? DEFAULT_SETTINGS : readSettings(folder.settings), flags);
    if (Object.keys(flags).length > 0) writeSettings(folder.settings, chosen);
    for (const [name, value] of Object.entries(chosen)) {
      host.stdout.write(`${name}: ${typeof value === 'number' ? value : value ? 'on' : 'off'}\n`);
    }
    host.stdout.write(`folder: ${folder.root}\n`);
    return EXIT.ok;
  } catch (error) {
    throw new Failure(`Cannot use ${folder.settings}. ${causeOf(error)}`);
  }
}
