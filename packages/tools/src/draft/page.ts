// How the one page of the workbench knows whether `emptydesk dev` is serving it.
import type { SettingsChange } from '../settings/edit-settings';
import type { DraftRequest } from './status';

/** Opened from disk, the page can reach no network at all. */
export const OFFLINE_TAG = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; worker-src blob:; style-src 'unsafe-inline'; img-src data: blob:; media-src data: blob:">`;
export const DEV_TAG_NAME = 'emptydesk-dev';

export const forDevServer = (page: string): string => page.replace(OFFLINE_TAG, `<meta name="${DEV_TAG_NAME}">`);

/** All that the page can ask for. */
export type PageRequest =
  | DraftRequest
  | { readonly type: 'check'; readonly seconds?: number }
  | { readonly type: 'settings'; readonly change: SettingsChange };
