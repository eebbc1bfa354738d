import { createPlayer } from '@emptydesk/core/player';
import { EXIT, Failure, report } from '../failure';
import { DataFolder } from '../files/data-folder';
import { type Settings, withFlags } from '../files/settings';
import type { Host } from '../host';
import { gameLoop } from '../play/game-loop';
import { jsonLoop } from '../play/json-loop';
import { pipedConsole } from '../play/piped-console';
import { prepareSaveFile, readLoadFile } from '../play/save-file';
import { Storage } from '../play/storage';
import { terminalConsole } from '../play/terminal-console';
import { Stop } from '../terminal/keyboard';
import { findStory, startStory } from './find-story';

export interface PlayFlags extends Partial<Settings> {
  readonly seed?: string;
  readonly load?: string;
  readonly save?: string;
  readonly json?: boolean;
}

/** An atomic write listens for signals only while it lasts, and would swallow one that came then. This sends it on. */
function dieBy(signals: readonly NodeJS.Signals[]): void {
  for (const signal of signals) process.once(signal, () => process.kill(process.pid, signal));
}

/** `emptydesk play`. */
export async function play(host: Host, name: string | undefined, flags: PlayFlags): Promise<number> {
  const chosen = await findStory(host, name);
  const { engine, id: story } = chosen;
  const player = createPlayer(engine);
  const seed = flags.seed ?? host.freshSeed();
  const opening = startStory(chosen, seed);
  const save = flags.load === undefined ? undefined : readLoadFile(flags.load, player);
  const loaded = save === undefined ? undefined : engine.deserialize(save);
  if (loaded && name !== undefined && engine.view(loaded).story !== story) {
    throw new Failure(`Cannot load ${flags.load}. It is a save of ${engine.view(loaded).story}, not of ${story}.`);
  }
  const kept = flags.save === undefined ? undefined : prepareSaveFile(flags.save, player, save);

  dieBy(['SIGHUP', 'SIGTERM']);
  if (flags.json) {
    dieBy(['SIGINT']);
    if (kept) report(host, kept);
    await jsonLoop(host, engine, loaded ? engine.step(loaded, { type: 'look' }) : opening, flags.save);
    return EXIT.ok;
  }

  const isInteractive = Boolean(host.stdin.isTTY);
  const storage = new Storage(
    player,
    isInteractive ? new DataFolder(host.env, chosen.file !== undefined) : undefined,
    flags.save,
  );
  if (kept) storage.tell(kept);
  const settings = withFlags(storage.settings(), flags);
  const found = storage.found();
  const first =
    save === undefined ? player.start({ seed, story, found, stored: storage.stored(story) }) : player.load(save, found);
  const console = (isInteractive ? terminalConsole : pipedConsole)(host, settings);
  let isInterrupt = false;
  try {
    await gameLoop({ engine, player, console, storage, host }, first, save === undefined);
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    isInterrupt = error.isInterrupt;
  } finally {
    console.close(isInterrupt);
  }
  return isInterrupt ? EXIT.interrupted : EXIT.ok;
}
