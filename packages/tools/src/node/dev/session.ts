import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { dirname, join } from 'node:path';
import type { Route } from '@emptydesk/core/check';
import { causeOf } from '@emptydesk/core/player';
import { storyExpression } from '@emptydesk/web/page';
import {
  type CheckerMessage,
  type DraftAnswer,
  type DraftRequest,
  type DraftStatus,
  OPENING,
  type Source,
  statusAfter,
} from '../../draft/status';
import { Watcher } from './watcher';

/** What the server tells a checking process: first the story, and then the page's requests. */
export type SessionMessage =
  | (Pick<SessionOptions, 'name' | 'entries'> & { readonly seconds?: number })
  | { readonly id: number; readonly request: DraftRequest };

interface Pending {
  readonly checker: ChildProcess;
  readonly request: DraftRequest;
  readonly resolve: (answer: DraftAnswer) => void;
}

export interface SessionOptions {
  /** The folder of the built command, with the page and the checker's script. */
  readonly assets: string;
  /** The story, as the author named it. */
  readonly name: string;
  readonly entries?: readonly string[];
  /** The route that the page is to play when it first opens. */
  readonly route?: Route;
  /** Told of each error and warning. */
  readonly log: (message: string) => void;
}

const CHANGED = 'The story changed before that was done. Try again.';
const CRASHED = 'The check ended early. Look for a script that keeps taking memory, or a promise that fails.';

/** Loads and checks a story file after every edit, and emits `change` whenever its `status` changes. */
export class DevSession extends EventEmitter {
  status: DraftStatus;
  sources: readonly Source[] = [];
  settingsPath: string | undefined;
  /** The last draft that loaded, as a module whose default export is a `PageStory`. */
  storyModule = '';
  mediaFolder: string;
  readonly #watcher: Watcher;
  readonly #pending = new Map<number, Pending>();
  #requests = 0;
  #checker: ChildProcess | undefined;
  /** Started ahead, so that an edit does not wait for Node. */
  #nextChecker: ChildProcess | undefined;

  constructor(
    realPath: string,
    private readonly options: SessionOptions,
  ) {
    super();
    // Each open page is a listener.
    this.setMaxListeners(0);
    this.mediaFolder = dirname(realPath);
    this.status = { errors: [], checks: [], start: options.route && { id: randomUUID(), route: options.route } };
    this.#watcher = new Watcher(dirname(realPath), () => this.restart());
    this.#watcher.add(realPath);
    this.restart();
  }

  close(): void {
    const children = [this.#checker, this.#nextChecker, ...[...this.#pending.values()].map(({ checker }) => checker)];
    this.#watcher.close();
    this.#checker = undefined;
    for (const child of children) child?.kill('SIGKILL');
  }

  /** Checks the files as they are now, for up to so many seconds. */
  restart(seconds?: number): void {
    const { name, entries } = this.options;
    const last = this.#checker;
    this.#checker = this.#nextChecker?.connected ? this.#nextChecker : this.#fork();
    this.#nextChecker = undefined;
    this.#checker.send({ name, entries, seconds } satisfies SessionMessage);
    // Publishing may add the story's id to its file, and that edit must not cut it short.
    const isPublishing = [...this.#pending.values()].some(
      ({ checker, request }) => checker === last && request.type === 'publish',
    );
    if (!isPublishing) last?.kill('SIGKILL');
    this.status = { ...this.status, progress: OPENING };
    this.emit('change');
  }

  ask(request: DraftRequest): Promise<DraftAnswer> {
    const checker = this.#checker;
    const id = this.#requests++;
    return new Promise((resolve) => {
      if (!checker?.connected) return resolve({ type: 'refused', message: CRASHED });
      this.#pending.set(id, { checker, request, resolve });
      checker.send({ id, request } satisfies SessionMessage);
    });
  }

  #settle(id: number, answer: DraftAnswer): void {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    pending?.resolve(answer);
    if (pending?.request.type === 'publish' && pending.checker !== this.#checker) pending.checker.kill('SIGKILL');
  }

  #fork(): ChildProcess {
    const child = fork(join(this.options.assets, 'dev-checker.cjs'), { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    const receive = (message: CheckerMessage): void => {
      if (message.type === 'answer') this.#settle(message.id, message.answer);
      else if (child === this.#checker) this.#receive(message);
    };
    const fail = (message: string): void =>
      receive({ type: 'failed', errors: [{ file: this.options.name, line: null, message, text: message }] });
    return child
      .on('message', receive)
      .on('error', (error) => fail(causeOf(error)))
      .on('exit', (status) => {
        for (const [id, { checker }] of this.#pending)
          if (checker === child) this.#settle(id, { type: 'refused', message: CHANGED });
        if (status !== 0) fail(CRASHED);
      });
  }

  #receive(message: CheckerMessage): void {
    if (message.type === 'read') this.#watcher.add(message.path);
    else if (message.type === 'warning') this.options.log(message.text);
    else if (message.type === 'failed') for (const error of message.errors) this.options.log(error.text);
    else if (message.type === 'sources') {
      this.sources = message.sources;
      this.settingsPath = message.settingsPath;
    } else if (message.type === 'loaded') {
      this.mediaFolder = message.mediaFolder;
      this.storyModule = `export default ${storyExpression(message.code)};`;
    }
    const status = statusAfter(this.status, message, randomUUID());
    if (status !== this.status) this.#update(status);
  }

  #update(status: DraftStatus): void {
    this.status = status;
    const mayLackFile = status.checks.some(({ faults }) => faults.some(({ kind }) => kind === 'malformed'));
    if (status.errors.length > 0 || mayLackFile) this.#watcher.watchForNewFiles();
    this.#nextChecker ??= this.#fork();
    this.emit('change');
  }
}
