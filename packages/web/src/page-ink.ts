import { createInkEngine } from '@emptydesk/ink';
import { quotesScript } from '@emptydesk/ink/identity';
import { mediaInPage, withMedia } from './media';
import { openPage } from './page';

// `emptydesk export` adds a script to the page that calls this, with the story's pictures and sounds.
const playInk = (compiled: string, options: Parameters<typeof createInkEngine>[1]): void =>
  openPage(withMedia(createInkEngine(compiled, options), mediaInPage()), (save) => quotesScript(compiled, save));

Object.assign(globalThis, { playInk });
