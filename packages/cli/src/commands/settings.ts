import type { Settings } from '@emptydesk/core/player';
import { Failure } from '@emptydesk/tools/failure';
import { EXIT } from '../failure';
import { dataFolder, dataStores } from '../files/data-folder';
import type { Host } from '../host';
import { attach } from '../play/attach';

const SHOWN = ['fast', 'speed', 'plain', 'timers', 'color'] as const;

/** `emptydesk settings`. */
export function settings(host: Host, flags: Partial<Settings> & { readonly reset?: boolean }): number {
  const { store } = dataStores(host);
  // To reset is to overlook what is stored, even if it is damaged.
  const { controls, renderWith } = attach(host, host.engine, {
    store: flags.reset ? { ...store, get: () => undefined } : store,
  });
  const changes = Object.fromEntries(Object.entries(flags).filter(([name]) => SHOWN.some((shown) => shown === name)));
  if (Object.keys(flags).length > 0) controls.change(changes);
  renderWith(({ type, text }) => {
    if (type === 'notice') throw new Failure(text);
  });
  for (const name of SHOWN) {
    const value = controls.settings()[name];
    host.stdout.write(`${name}: ${typeof value === 'number' ? value : value ? 'on' : 'off'}\n`);
  }
  host.stdout.write(`folder: ${dataFolder(host)}\n`);
  return EXIT.ok;
}
