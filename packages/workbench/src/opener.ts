import { causeOf } from '@emptydesk/core/player';
import { button, h } from '@emptydesk/web/internal';
import { readExample } from './feed/example';
import type { FolderFeed } from './feed/folder-feed';
import { folderPicker, type Reader, readerOfDrop, readerOfInput } from './feed/picked-files';

const CHOOSE_AGAIN =
  'This browser reads an edited file only if it is chosen again. Drop the folder on the page instead, and Check again needs no more.';

/** The ways to hand files to the page: a drop, two pickers and the example. `tell` is given what went wrong, or nothing. */
export function createOpener(feed: FolderFeed, tell: (message: string) => void) {
  const inputs = {
    folder: h('input', { type: 'file', webkitdirectory: '', hidden: '' }),
    files: h('input', { type: 'file', multiple: '', hidden: '' }),
  };
  const pickFolder = folderPicker();
  let last: { readonly read: Reader; readonly input?: HTMLInputElement } | undefined;

  /** Gives whether the files could be read. */
  async function open(read: Reader, input?: HTMLInputElement, isOnlyIfEdited = false): Promise<boolean> {
    try {
      const files = await read();
      if (isOnlyIfEdited && (await feed.holds(files))) return true;
      await feed.open(files);
      last = { read, input };
      tell('');
      return true;
    } catch (error) {
      const isStale = input && read === last?.read && error instanceof DOMException;
      tell(isStale ? CHOOSE_AGAIN : causeOf(error));
      if (isStale) input.click();
      return false;
    }
  }

  function chooseFolder(): void {
    // It is refused when the author cancels.
    if (pickFolder) pickFolder().then(open, () => {});
    else inputs.folder.click();
  }

  for (const input of Object.values(inputs))
    input.onchange = () => {
      const files = [...(input.files ?? [])];
      // Otherwise the same files could not be chosen twice running.
      input.value = '';
      if (files.length > 0) open(readerOfInput(files), input);
    };
  document.body.append(inputs.files, inputs.folder);
  // The author may be coming back from their editor. Files from an input cannot be read again without asking.
  window.onfocus = () => last && !last.input && open(last.read, undefined, true);
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    open(readerOfDrop(event.dataTransfer));
  };

  return {
    buttons: [
      button({}, chooseFolder, 'Open a folder'),
      button({}, () => inputs.files.click(), 'Open files'),
      button({}, () => open(readExample), 'Try an example'),
    ],
    /** Reads the same files as they are now. */
    openAgain: (): void => void (last && open(last.read, last.input)),
    /** Opens them again only if they have been edited. Gives whether the page now has them as they are on the disk. */
    refresh: async (): Promise<boolean> => !last || open(last.read, last.input, true),
  };
}
