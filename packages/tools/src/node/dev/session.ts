import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { dirname, join } from 'node:path';
import type { Route } from '@emptydesk/core/check';
import { causeOf } from '@emptydesk/core/player';
import { type PageStoryCode, storyExpression } from '@emptydesk/web/page';
import type { CheckSummary, DevStatus } from '../../dev-status';
import { Watcher } from './watcher';

export type CheckerMessage =
  | { readonly type: 'read'; readonly path: string }
  | { readonly type: 'warning'; readonly text: string }
  | {
      readonly type: 'loaded';
      readonly code: PageStoryCode;
      readonly scopes: readonly string[];
      readonly mediaFolder: string;
    }
  | { readonly type: 'failed'; readonly errors: readonly string[] }
  | { readonly type: 'checked'; readonly summary: CheckSummary };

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

const CRASHED = 'The check ended early. Look for a script that keeps taking memory, or a promise that fails.';

/** Loads and checks a story file after every edit, and emits `change` whenever its `status` changes. */
export class DevSession extends EventEmitter {
  status: DevStatus = { checks: [] };
  /** The last draft that loaded, as a module whose default export is a `PageStory`. */
  storyModule = '';
  mediaFolder: string;
  readonly #watcher: Watcher;
  readonly #start: DevStatus['start'];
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
    this.#start = options.route && { id: randomUUID(), route: options.route };
    this.#watcher = new Watcher(dirname(realPath), () => this.#restart());
    this.#watcher.add(realPath);
    this.#restart();
  }

  close(): void {
    const children = [this.#checker, this.#nextChecker];
    this.#watcher.close();
    this.#checker = undefined;
    for (const child of children) child?.kill('SIGKILL');
  }

  #fork(): ChildProcess {
    const child = fork(join(this.options.assets, 'dev-checker.cjs'), { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    const receive = (message: CheckerMessage): void => {
      if (child === this.#checker) this.#receive(message);
    };
    return child
      .on('message', receive)
      .on('error', (error) => receive({ type: 'failed', errors: [causeOf(error)] }))
      .on('exit', (status) => status !== 0 && receive({ type: 'failed', errors: [CRASHED] }));
  }

  #restart(): void {
    this.#checker?.kill('SIGKILL');
    this.#checker = this.#nextChecker?.connected ? this.#nextChecker : this.#fork();
    this.#nextChecker = undefined;
    this.#checker.send({ name: this.options.name, entries: this.options.entries });
  }

  #receive(message: CheckerMessage): void {
    switch (message.type) {
      case 'read':
        this.#watcher.add(message.path);
        break;
      case 'warning':
        this.options.log(message.text);
        break;
      case 'loaded':
        this.mediaFolder = message.mediaFolder;
        this.storyModule = `export default ${storyExpression(message.code)};`;
        this.#update({ draft: { revision: randomUUID(), story: message.code.id, scopes: message.scopes }, checks: [] });
        break;
      case 'failed':
        for (const error of message.errors) this.options.log(error);
        this.#update({ ...this.status, error: message.errors.join('\n') });
        break;
      case 'checked': {
        const others = this.status.checks.filter(({ story }) => story !== message.summary.story);
        this.#update({ ...this.status, checks: [...others, message.summary] });
      }
    }
  }

  #update(status: DevStatus): void {
    this.status = { ...status, start: this.#start };
    const mayLackFile = status.checks.some(({ faults }) => faults.some(({ kind }) => kind === 'malformed'));
    if (status.error || mayLackFile) this.#watcher.watchForNewFiles();
    this.#nextChecker ??= this.#fork();
    this.emit('change');
  }
}
