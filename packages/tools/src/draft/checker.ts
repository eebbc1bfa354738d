import type { Store } from '@emptydesk/core/player';
import type { PageStoryCode } from '@emptydesk/web/page';
import { reach } from '../check/reach';
import { warningText } from '../check/report-text';
import { placed } from '../check/results';
import { exportNotes, pageFor, prepareExport } from '../export/export-story';
import { MediaListNeeded } from '../export/page-media';
import { messagesOf } from '../failure';
import type { Limits } from '../limits';
import { graphOfLinks } from '../map/flowchart';
import { layOut } from '../map/layout';
import { graphStory } from '../map/map-story';
import type { FileSystem } from '../story/file-system';
import { type FileStory, locateStory, type OpenOptions } from '../story/open-story';
import { firstTurn } from '../story/run-guarded';
import type { RunningCheck } from '../story/story';
import { idLine } from '../story/story-id';
import { DraftSources } from './sources';
import type { CheckerMessage, DraftAnswer, DraftRequest } from './status';
import { summaryOf } from './summary';

/** An author who has clicked a line waits no longer than this for a way to it. */
const REACH_SECONDS = 20;
/** A map of more prompts than this takes long to lay out, and nobody could read it. */
const MAX_BOXES = 400;
const PROGRESS_EVERY_MS = 400;

/** What a worker and a process do differently. */
export interface DraftHost {
  readonly files: FileSystem;
  readonly open: (options: Omit<OpenOptions, 'files'>, limits: Limits) => Promise<FileStory>;
  readonly startLimits: (seconds?: number) => Limits;
  /** It settles once the message has gone, since the work that follows may never return. */
  readonly send: (message: CheckerMessage) => Promise<unknown>;
  /** Makes a picture or a sound ready for `files` to read, where that takes time. */
  readonly loadMedia?: (path: string) => Promise<void>;
  readonly playerFor: (format: PageStoryCode['format']) => string;
  /** The stores in which a story's lost id may be found. */
  readonly stores: () => ReadonlyMap<string, Store>;
}

/** Opens and checks one draft, and then answers its page's requests. */
export class DraftChecker {
  readonly #sources: DraftSources;
  readonly #path: string;
  #story: FileStory | undefined;
  #check: RunningCheck | undefined;
  /** Each Stop, and each new search for a route, ends the work that began before it. */
  #stops = 0;
  #searches = 0;

  constructor(
    name: string,
    private readonly host: DraftHost,
  ) {
    this.#path = locateStory(host.files, name).path;
    this.#sources = new DraftSources(host.files, this.#path);
  }

  /** `seconds` is the limit for each story of the file. */
  async run(seconds?: number): Promise<void> {
    const { send } = this.host;
    try {
      const story = await this.#open();
      for (const id of new Set([story.id, ...story.engine.stories.map(({ id }) => id)]))
        await this.#checkStory({ ...story, id }, seconds);
      await send({ type: 'progress' });
    } catch (error) {
      const errors = messagesOf(error).map((text) => {
        const { file, ...place } = placed(text, this.#path);
        return { ...place, file: this.#sources.pathOf(file), text };
      });
      await send({ type: 'failed', errors });
    }
  }

  async answer(request: DraftRequest): Promise<DraftAnswer> {
    try {
      if (request.type === 'reach') return await this.#reach(request.target);
      if (request.type === 'publish') return await this.#publish(request.media);
      this.#stops++;
      return { type: 'done' };
    } catch (error) {
      if (error instanceof MediaListNeeded) return { type: 'needs-media', seen: error.seen };
      return { type: 'refused', message: messagesOf(error).join('\n') };
    }
  }

  async #open(): Promise<FileStory> {
    const { send, open, startLimits } = this.host;
    const limits = startLimits();
    const onRead = (path: string): void => {
      this.#sources.add(path);
      void send({ type: 'read', path });
    };
    const onWarning: OpenOptions['onWarning'] = (warning) => void send({ type: 'warning', text: warningText(warning) });
    const story = await open({ hasRules: true, onRead, onWarning }, limits).finally(() =>
      send({ type: 'sources', sources: this.#sources.list(), settingsPath: this.#sources.settingsPath }),
    );
    // A script's opening is checked with the rest of it, and reported at its line.
    if (!story.file.links) for (const { id } of story.engine.stories) firstTurn({ ...story, id }, limits, '1');
    // No id is added here, since the author's editor has the file open.
    const scopes = [story.identity.id ?? [], story.identity.pathScope].flat();
    await send({
      type: 'loaded',
      code: story.file.pageCode(story.id, 'author'),
      scopes,
      mediaFolder: story.file.media.folder,
    });
    await this.#watchMedia(story);
    this.#story = story;
    return story;
  }

  async #watchMedia({ file }: FileStory): Promise<void> {
    for (const { path } of file.media.filesOf().values()) await this.host.send({ type: 'read', path });
  }

  /** Limits that also end at a Stop, or when `isOver` says so. */
  #limits(seconds: number | undefined, show = (_: string): void => {}, isOver = (): boolean => false): Limits {
    const limits = this.host.startLimits(seconds);
    const stops = this.#stops;
    const isStopped = (): boolean => stops !== this.#stops || isOver();
    return {
      ...limits,
      startProgress() {
        const { isInterrupted, end } = limits.startProgress();
        return { show, end, isInterrupted: async () => (await isInterrupted()) || isStopped() };
      },
    };
  }

  async #checkStory(story: FileStory, seconds: number | undefined): Promise<void> {
    const { send } = this.host;
    let shownAt = 0;
    const limits = this.#limits(seconds, () => {
      if (limits.now() - shownAt < PROGRESS_EVERY_MS) return;
      shownAt = limits.now();
      const gone = Math.max(0, Math.floor(limits.seconds - limits.remainingMs() / 1000));
      void send({ type: 'progress', text: `Checking… ${gone} s of up to ${limits.seconds}` });
    });
    let links = story.file.links;

    /** A large map takes long to lay out, so the first faults go before it. */
    function sendKnots(): void {
      const graph = links && graphOfLinks(links());
      links = undefined;
      if (graph && graph.size <= MAX_BOXES) void send({ type: 'knots', map: layOut(graph) });
    }

    const { graph, report } = await graphStory(story, limits, {
      keepsRoutes: true,
      onStart: (check) => {
        this.#check = check;
      },
      onInterim: (interim) => {
        void send({ type: 'checked', summary: summaryOf(story, interim, limits, this.#sources, false) });
        sendKnots();
      },
    });
    await this.#watchMedia(story);
    const summary = summaryOf(story, report, limits, this.#sources, true);
    await send({ type: 'checked', summary });
    sendKnots();
    if (graph.size <= MAX_BOXES) await send({ type: 'checked', summary: { ...summary, map: layOut(graph) } });
  }

  async #reach(target: string): Promise<DraftAnswer> {
    if (!this.#story) return { type: 'refused', message: 'The story has not opened.' };
    const route = this.#check?.knownRoute?.(target);
    const search = ++this.#searches;
    if (route) return { type: 'reached', verdict: 'reached', route, reason: null, assumptions: [] };
    const limits = this.#limits(REACH_SECONDS, undefined, () => search !== this.#searches);
    return { type: 'reached', ...(await reach(this.#story, target, limits)) };
  }

  async #publish(listed: readonly string[] | undefined): Promise<DraftAnswer> {
    const { open, playerFor, stores } = this.host;
    const limits = this.#limits(undefined);
    const story = await open({ isForReaders: true }, limits);
    const plan = await prepareExport(story, limits, { seed: '1', listed });
    if (!plan) return { type: 'done' };
    for (const { path } of plan.media.values()) await this.host.loadMedia?.(path);
    const hadId = story.identity.id !== undefined;
    story.identity.ensure({ stores: stores(), tell: () => {} });
    return {
      type: 'published',
      page: pageFor(story, plan, playerFor),
      name: `${story.title.replace(/[^\p{L}\p{N} _-]+/gu, '').trim() || story.id}.html`,
      notes: [...exportNotes(story, plan, undefined), ...plan.warnings],
      addedId: hadId ? undefined : idLine(story.identity.scope),
    };
  }
}
