// Reads the folder or the files that an author has dropped or picked.
import { mediaTypeOf } from '@emptydesk/core/formats';
import type { SentFile } from '../worker/messages';

const MAX_FILES = 50_000;
/** These hold other people's files: npm's packages, and those that Unity caches. */
const SKIPPED = /^(\.|node_modules$|PackageCache$)/;
const TEXT_FILE = /\.(ink|css)$|(^|\/)emptydesk\.json$/i;

/** Gives some files as they are now, by their paths. It throws if the browser no longer lets them be read. */
export type Reader = () => Promise<Map<string, Blob>>;

type Found = AsyncIterable<readonly [path: string, open: () => Promise<File>]>;

/** The browser's own names for what TypeScript does not yet know. */
interface Pickers {
  showDirectoryPicker?: () => Promise<FileSystemDirectoryHandle>;
  getAsFileSystemHandle?: () => Promise<FileSystemHandle | null>;
}

async function* underHandle(handle: FileSystemHandle, prefix = ''): Found {
  if (handle instanceof FileSystemFileHandle) yield [prefix + handle.name, () => handle.getFile()];
  else if (handle instanceof FileSystemDirectoryHandle)
    for await (const child of handle.values())
      if (!SKIPPED.test(child.name)) yield* underHandle(child, `${prefix}${handle.name}/`);
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function* underEntry(entry: FileSystemEntry): Found {
  if (isFile(entry))
    yield [entry.fullPath.slice(1), () => new Promise((resolve, reject) => entry.file(resolve, reject))];
  if (!isFolder(entry)) return;
  const reader = entry.createReader();
  // Each call gives only the next batch.
  const next = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next())
    for (const child of batch) if (!SKIPPED.test(child.name)) yield* underEntry(child);
}

async function* asGiven(files: readonly File[]): Found {
  for (const file of files) yield [file.webkitRelativePath || file.name, async () => file];
}

async function collect(sources: readonly Found[]): Promise<Map<string, Blob>> {
  const files = new Map<string, Blob>();
  for (const source of sources)
    for await (const [path, open] of source) {
      // Text is copied, since a browser refuses to read a file that has been edited since it was picked.
      if (TEXT_FILE.test(path)) files.set(path, new Blob([await (await open()).arrayBuffer()]));
      else files.set(path, mediaTypeOf(path) ? await open() : new Blob());
      if (files.size > MAX_FILES)
        throw new RangeError(`That has over ${MAX_FILES.toLocaleString('en')} files. Choose the folder of your story.`);
    }
  return files;
}

export const readerOfInput =
  (files: readonly File[]): Reader =>
  () =>
    collect([asGiven(files)]);

/** The items of a drop can be taken only during its event, so this must be called at once. */
export function readerOfDrop({ items }: DataTransfer): Reader {
  const dropped = [...items]
    .filter(({ kind }) => kind === 'file')
    .map((item: DataTransferItem & Pickers) => ({
      handle: item.getAsFileSystemHandle?.(),
      entry: item.webkitGetAsEntry(),
      file: item.getAsFile(),
    }));
  return async () => {
    const sources = dropped.map(async ({ handle, entry, file }) => {
      const found = await handle;
      if (found) return underHandle(found);
      return entry ? underEntry(entry) : asGiven(file ? [file] : []);
    });
    return collect(await Promise.all(sources));
  };
}

/** Asks for a folder that can be read again after an edit. Only some browsers can give one. */
export function folderPicker(): (() => Promise<Reader>) | undefined {
  const pick = (window as Pickers).showDirectoryPicker?.bind(window);
  return pick && (() => pick().then((handle) => () => collect([underHandle(handle)])));
}

export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** The files as the worker takes them. */
export async function filesToSend(files: ReadonlyMap<string, Blob>): Promise<ReadonlyMap<string, SentFile>> {
  const sent = new Map<string, SentFile>();
  for (const [path, file] of files)
    sent.set(path, {
      size: file.size,
      bytes: TEXT_FILE.test(path) ? new Uint8Array(await file.arrayBuffer()) : undefined,
    });
  return sent;
}
