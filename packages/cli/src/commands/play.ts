import { cleanText, type FrontEnd, playerFor, type Settings } from '@emptydesk/core/player';
import { saverFor } from '@emptydesk/core/stores';
import type { ChosenStory } from '@emptydesk/tools';
import { attempt } from '@emptydesk/tools/failure';
import { findStory } from '../chosen-story';
import { EXIT, warn } from '../failure';
import { dataStores, namedFilesOnly, storyFileStores } from '../files/data-folder';
import type { Host } from '../host';
import { atTerminal } from '../play/at-terminal';
import { attach } from '../play/attach';
import { fromPipe } from '../play/from-pipe';
import { jsonLoop } from '../play/json-loop';
import { checkSaveFile, readAfter, readSaveFile, wrongStory } from '../play/save-file';
import type { EntryFlags } from '../story-file';
import { isCapable } from '../terminal/screen';
import { titleScreen } from '../terminal/title-screen';

export interface PlayFlags extends Partial<Settings>, EntryFlags {
  readonly seed?: string;
  readonly load?: string;
  readonly after?: string;
  readonly save?: string;
  readonly json?: boolean;
  readonly to?: string;
}

/** The story, with an id for its saves if its source can keep one. Otherwise they are kept by its path. */
function identified(
  host: Host,
  story: ChosenStory,
  loaded: string | undefined,
  tell: (message: string) => void,
): ChosenStory {
  if (!story.identity) return story;
  try {
    story.identity.ensure({ stores: storyFileStores(host), loaded, tell });
  } catch {
    // Someone else's story may well be read-only, and its player can do nothing about that.
  }
  return { ...story, engine: story.identity.markingEngine() };
}

/** The story's part of the data folder. */
function storesFor(host: Host, { identity }: ChosenStory): Pick<FrontEnd, 'store' | 'formerStore'> {
  const stores = dataStores(host, identity?.scope);
  identity?.importEarlierRecords(stores.store, storyFileStores(host));
  return stores;
}

/** `emptydesk play`. */
export async function play(host: Host, name: string | undefined, flags: PlayFlags): Promise<number> {
  const { seed, load, after: afterFile, save: saveFile, json, entry, to, ...overrides } = flags;
  const isAttended = !json && host.stdin.isTTY;
  const reached = to === undefined ? undefined : await (await import('./reach')).saveAt(host, name, to, { entry });
  const found = reached?.story ?? (await findStory(host, name, { entries: entry }));
  const save = load === undefined ? reached?.save : readSaveFile(load, playerFor(found.engine));
  const loaded = save === undefined ? undefined : found.engine.deserialize(save);
  const after = afterFile === undefined ? undefined : readAfter(afterFile, found);
  const notices: string[] = [];
  const tell = (message: string): void => void (isAttended ? notices.push(message) : warn(host, message));
  const chosen = isAttended || saveFile !== undefined ? identified(host, found, save, tell) : found;
  const { engine, id: story } = chosen;
  const opening = attempt(chosen, () => engine.start({ seed: seed ?? host.freshSeed(), story, after }));
  if (loaded && name !== undefined && engine.view(loaded).story !== story) {
    throw wrongStory(String(load), engine.view(loaded).story, story);
  }
  if (saveFile !== undefined) checkSaveFile(saveFile, playerFor(engine));
  const mirror = saveFile && `files/${saveFile}`;
  if (json) {
    const keep = mirror ? saverFor(engine, namedFilesOnly(), mirror, (notice) => warn(host, notice)) : undefined;
    await jsonLoop(host, engine, loaded ? engine.step(loaded, { type: 'look' }) : opening, keep);
    return EXIT.ok;
  }

  const { controls, renderWith } = attach(host, engine, {
    ...(isAttended ? storesFor(host, chosen) : { store: namedFilesOnly() }),
    mode: isAttended ? (isCapable(host) ? 'live' : 'still') : 'batch',
    autosaves: isAttended || mirror !== undefined,
    mirror,
    overrides,
  });
  // Any flag that says which game is wanted has answered the title screen already.
  const isUndecided = isAttended && [name, seed, save, after, saveFile].every((given) => given === undefined);
  const wanted = isUndecided ? await titleScreen(host, controls) : story;
  if (wanted === undefined) return EXIT.ok;
  return new Promise((done) => {
    const render = (isAttended ? atTerminal : fromPipe)(host, controls, done);
    renderWith(render);
    for (const text of notices) render({ type: 'notice', text: cleanText(text), tone: 'system' });
    if (save === undefined) controls.play({ story: wanted, seed: engine.view(opening[0]).seed, after });
    else controls.load(save);
  });
}
