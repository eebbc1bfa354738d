import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { dirname, join } from 'node:path';
import { causeOf } from '@emptydesk/core/player';
import type { Findings, News } from '@emptydesk/web/dev';
import { Watcher } from './watcher';

/** What the checker's process sends. */
export type Message =
  | { readonly type: 'read'; readonly path: string }
  | { readonly type: 'draft'; readonly code: string; readonly story: string; readonly scopes: readonly string[] }
  | { readonly type: 'warning'; readonly text: string }
  | { readonly type: 'error'; readonly error: string }
  | { readonly type: 'findings'; readonly findings: Findings };

const CRASHED = 'The check ended early. Look for a script that keeps taking memory, or a promise that fails.';

/** Loads and checks a story file after every edit, and emits `news` as it learns more, and each `warning`. */
export class Drafts extends EventEmitter {
  news: News = { findings: [] };
  /** The script of the last draft that loaded. */
  code = '';
  readonly folder: string;
  readonly #watcher: Watcher;
  #checker: ChildProcess | undefined;
  /** Started ahead, so that an edit does not wait for Node. */
  #spare: ChildProcess | undefined;

  /** `name` is the command's argument, and `path` the real path of the file that it names. */
  constructor(
    private readonly assets: string,
    private readonly name: string,
    path: string,
  ) {
    super();
    this.folder = dirname(path);
    this.#watcher = new Watcher(this.folder, () => this.#restart());
    this.#watcher.add(path);
    this.#restart();
  }

  close(): void {
    const children = [this.#checker, this.#spare];
    this.#watcher.close();
    this.#checker = undefined;
    for (const child of children) child?.kill('SIGKILL');
  }

  #fork(): ChildProcess {
    const child = fork(join(this.assets, 'dev-checker.cjs'), { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] });
    const fail = (error: string): void => this.#hear(child, { type: 'error', error });
    return child
      .on('message', (message: Message) => this.#hear(child, message))
      .on('error', (error) => fail(causeOf(error)))
      .on('exit', (status) => status !== 0 && fail(CRASHED));
  }

  #restart(): void {
    this.#checker?.kill('SIGKILL');
    this.#checker = this.#spare?.connected ? this.#spare : this.#fork();
    this.#spare = undefined;
    this.#checker.send(this.name);
  }

  #hear(from: ChildProcess, message: Message): void {
    if (from !== this.#checker) return;
    if (message.type === 'read') {
      this.#watcher.add(message.path);
      return;
    }
    if (message.type === 'warning') {
      this.emit('warning', message.text);
      return;
    }
    if (message.type === 'draft') {
      const { code, story, scopes } = message;
      this.code = code;
      this.news = { draft: { stamp: randomUUID(), story, scopes }, findings: [] };
    } else if (message.type === 'error') this.news = { ...this.news, error: message.error };
    else {
      const others = this.news.findings.filter(({ story }) => story !== message.findings.story);
      this.news = { ...this.news, findings: [...others, message.findings] };
    }
    const { error, findings } = this.news;
    if (error || findings.some(({ faults }) => faults.some(({ kind }) => kind === 'malformed')))
      this.#watcher.expectFiles();
    this.#spare ??= this.#fork();
    this.emit('news');
  }
}
