import { mediaTypeOf } from '@emptydesk/core/formats';
import {
  type DraftAnswer,
  type DraftRequest,
  type DraftStatus,
  editSettings,
  OPENING,
  type PageRequest,
  type Source,
  statusAfter,
} from '@emptydesk/tools';
import type { PageStory } from '@emptydesk/web/internal';
import type { FromWorker, SentFile, ToWorker } from '../worker/messages';
import type { Feed } from './feed';
import { base64Of, filesToSend } from './picked-files';

/** The parameter of the function that the build makes of the page's script. */
declare const workerSource: string;

const CRASHED = 'The check ended early. The script may need more memory than this browser gives it.';

function whyNoInk(paths: readonly string[]): string {
  const disguised = paths.find((path) => /\.ink\.txt$/i.test(path));
  if (disguised) return `${disguised} has the extension .txt. Take that off its name.`;
  const [only, other] = paths;
  const subject =
    only !== undefined && other === undefined ? `${only} is not an .ink file.` : 'There is no .ink file there.';
  return `${subject} Choose the folder in which Inky saves your story.`;
}

/** Takes the folder that holds all the files off their paths, which keeps each message short. */
function withoutFolder(given: ReadonlyMap<string, Blob>): { folder: string; files: ReadonlyMap<string, Blob> } {
  const [folder = '', other] = new Set([...given.keys()].map((path) => /^[^/]*\//.exec(path)?.[0] ?? ''));
  if (other !== undefined) return { folder: '', files: given };
  return { folder, files: new Map([...given].map(([path, file]) => [path.slice(folder.length), file])) };
}

/** A picture or a sound is still a `File`, and is known by its date. Text has been copied. */
async function isSame(one: Blob, other: Blob | undefined): Promise<boolean> {
  if (one.size !== other?.size) return false;
  if (one instanceof File && other instanceof File) return one.lastModified === other.lastModified;
  return (await one.text()) === (await other.text());
}

/** The drafts of files that the author has handed to the page. A worker checks them. */
export class FolderFeed implements Feed {
  status: DraftStatus = { errors: [], checks: [] };
  /** The scripts that no other includes, and the one that is being checked. */
  mains: readonly string[] = [];
  main: string | undefined;
  /** Settings that were changed in the page, with the text that the file then had. */
  unsaved: { readonly path: string; readonly text: string; readonly base: string } | undefined;
  #files: ReadonlyMap<string, Blob> = new Map();
  #sent: ReadonlyMap<string, SentFile> = new Map();
  #folder = '';
  #worker: Worker | undefined;
  #story: PageStory | undefined;
  #sources: readonly Source[] = [];
  /** The sources of the draft that is being opened, and the script of those that are on screen. */
  #incoming: readonly Source[] = [];
  #shownMain: string | undefined;
  #settingsPath = '';
  #mediaFolder = '/';
  #isLoaded = false;
  #count = 0;
  readonly #script = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  readonly #pending = new Map<number, (answer: DraftAnswer) => void>();
  readonly #urls = new Map<Blob, string>();
  readonly #idLines = new Map<string, string>();

  constructor(private readonly onChange: () => void) {}

  /** Checks these files in place of the last. Throws, and changes nothing, if there is no script among them. */
  async open(given: ReadonlyMap<string, Blob>): Promise<void> {
    const { folder, files } = withoutFolder(given);
    if (![...files.keys()].some((path) => /\.ink$/i.test(path))) throw new Error(whyNoInk([...files.keys()]));
    const sent = await filesToSend(files);
    const { unsaved } = this;
    // Settings that were changed here give way to a file that has since been saved, and to another story.
    const isStillNewer =
      unsaved &&
      folder === this.#folder &&
      this.main &&
      files.has(this.main) &&
      ((await files.get(unsaved.path)?.text()) ?? '') === unsaved.base;
    if (!isStillNewer) this.unsaved = undefined;
    this.#files = files;
    this.#sent = sent;
    if (folder !== this.#folder) this.#idLines.clear();
    this.#folder = folder;
    this.check();
  }

  /** Whether these are the files that were opened last, with nothing edited. */
  async holds(given: ReadonlyMap<string, Blob>): Promise<boolean> {
    const { files } = withoutFolder(given);
    const matches = await Promise.all([...files].map(([path, file]) => isSame(file, this.#files.get(path))));
    return files.size === this.#files.size && matches.every(Boolean);
  }

  check(seconds?: number, main = this.main): void {
    const files = new Map(this.#sent);
    const bytes = new TextEncoder().encode(this.unsaved?.text);
    if (this.unsaved) files.set(this.unsaved.path, { size: bytes.length, bytes });
    this.#end();
    this.#isLoaded = false;
    this.#worker = new Worker(this.#script);
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = () =>
      this.#receive({ type: 'failed', errors: [{ file: '', line: null, message: CRASHED, text: CRASHED }] });
    this.#worker.postMessage({ files, folder: this.#folder, main, seconds, idLines: this.#idLines } satisfies ToWorker);
    this.#receive({ type: 'progress', text: OPENING });
  }

  async story(): Promise<PageStory> {
    if (!this.#story) throw new Error('No story has been opened.');
    return this.#story;
  }

  async sources(): Promise<readonly Source[]> {
    return this.#sources;
  }

  urlOf(name: string): string | undefined {
    const { pathname } = new URL(
      name.split('/').map(encodeURIComponent).join('/'),
      `file://${encodeURI(this.#mediaFolder.replace(/\/?$/, '/'))}`,
    );
    const file = this.#files.get(this.#relative(decodeURIComponent(pathname)));
    if (file && !this.#urls.has(file))
      this.#urls.set(file, URL.createObjectURL(file.slice(0, file.size, mediaTypeOf(name))));
    return file && this.#urls.get(file);
  }

  async ask(request: PageRequest): Promise<DraftAnswer> {
    if (request.type === 'check') this.check(request.seconds);
    else if (request.type === 'settings') {
      const path = this.#relative(this.#settingsPath);
      const base = this.unsaved?.base ?? this.#incoming.find((source) => source.path === path)?.text ?? '';
      this.unsaved = { path, base, text: editSettings(this.unsaved?.text ?? base, request.change) };
      this.check();
    } else if (request.type === 'stop' && !this.#isLoaded) {
      // The compiler cannot be asked to stop.
      this.#end();
      this.#receive({ type: 'progress' });
    } else return this.#askWorker(request);
    return { type: 'done' };
  }

  async #askWorker(request: DraftRequest): Promise<DraftAnswer> {
    if (!this.#worker) return { type: 'refused', message: 'The check was stopped. Check again first.' };
    const id = this.#count++;
    const main = this.main ?? '';
    this.#worker.postMessage({ id, request } satisfies ToWorker);
    const answer = await new Promise<DraftAnswer>((resolve) => this.#pending.set(id, resolve));
    if (answer.type !== 'published') return answer;
    if (answer.addedId) this.#idLines.set(main, answer.addedId);
    const lacksId = !this.#sources.some(({ path, text }) => path === main && text.includes('emptydesk-id'));
    return { ...answer, addedId: lacksId ? this.#idLines.get(main) : undefined };
  }

  async #sendMedia(path: string): Promise<void> {
    const worker = this.#worker;
    const file = this.#files.get(this.#relative(path)) ?? new Blob();
    const base64 = await base64Of(file).catch(
      (error) => new Error(`Cannot read ${this.#relative(path)}. ${error.message}`),
    );
    worker?.postMessage({ path, base64 } satisfies ToWorker);
  }

  #relative(absolute: string): string {
    return absolute.slice(`/${this.#folder}`.length);
  }

  #end(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const resolve of this.#pending.values()) resolve({ type: 'done' });
    this.#pending.clear();
  }

  #update(message: Exclude<FromWorker, { type: 'mains' | 'needs-file' }>): void {
    this.status = statusAfter(this.status, message, String(this.#count++));
  }

  #showSources(): void {
    this.#sources = this.#incoming;
    this.#shownMain = this.#folder + this.main;
    this.#update({ type: 'sources', sources: this.#sources, settingsPath: this.#settingsPath });
  }

  #receive(message: FromWorker): void {
    if (message.type === 'read' || message.type === 'warning') return;
    if (message.type === 'answer') this.#pending.get(message.id)?.(message.answer);
    else if (message.type === 'needs-file') this.#sendMedia(message.path);
    else if (message.type === 'mains') Object.assign(this, { mains: message.mains, main: message.main });
    else if (message.type === 'sources') {
      this.#incoming = message.sources;
      this.#settingsPath = message.settingsPath;
    } else {
      if (message.type === 'loaded' && message.code.format === 'ink') {
        this.#story = message.code;
        this.#mediaFolder = message.mediaFolder;
        this.#isLoaded = true;
      }
      // Another story that fails to open must not take the place of the one on screen.
      const isSameStory = this.#shownMain === undefined || this.#shownMain === this.#folder + this.main;
      if (message.type === 'loaded' || (message.type === 'failed' && isSameStory)) this.#showSources();
      this.#update(message);
    }
    this.onChange();
  }
}
