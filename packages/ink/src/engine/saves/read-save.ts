import { damaged, FORMAT_VERSION, parseSave, quote, readVersion, SaveError } from '@emptydesk/core/formats';
import { TURNS } from '../../script/counts';
import { containerAt, isChoice, isTunnelCall } from '../../script/objects';
import { ENTERED } from '../driver';
import type { Game, InkRuntime } from '../game';
import { LAST_RANDOM, STORY_SEED } from '../load-state';
import { callOf, type Offer } from '../offers';
import { recordOf, tableOf } from '../table';
import { isCount, traceFromCounts } from '../trace';
import { readValue } from '../values';
import { compareMarks } from './compare-marks';
import { compareOutline } from './compare-outline';
import { misfit } from './edit';
import { parseState, type SavedGame } from './parse-state';
import { resume } from './resume';
import { STATE_VERSION } from './write-save';

function checkOffer({ script, machine }: InkRuntime, { target, inside, frames, isEntry, answers }: Offer): void {
  const container = containerAt(script.root, target);
  const isTurn = isEntry ? machine.driver.parameters.has(target) : container === script.root && answers !== undefined;
  if (answers?.some((value) => readValue(script, value) === undefined)) throw damaged('one of its answers is wrong');
  if (!container || !(isTurn || isChoice(container)) || (inside !== undefined && !containerAt(script.root, inside)))
    throw damaged(`its choice is ${quote(target)}`);
  for (const frame of frames) {
    if (frame.call && !isTunnelCall(callOf(script, frame))) throw damaged(`its tunnel is ${quote(frame.call[0])}`);
    if (Object.values(frame.temps).some((value) => readValue(script, value) === undefined))
      throw damaged(`its choice is ${quote(target)}`);
  }
}

function isKnownName({ script, machine }: InkRuntime, name: string): boolean {
  if ([TURNS, STORY_SEED, LAST_RANDOM].includes(name)) return true;
  return isCount(name)
    ? containerAt(script.root, name.slice(1)) !== undefined
    : machine.starts.has(name) || name[0] === ENTERED;
}

/** A game from a save of this very script, in which whatever does not fit is damage. */
function readUnedited(runtime: InkRuntime, saved: SavedGame): Game {
  const { script, outline } = runtime;
  for (const offer of saved.offers) checkOffer(runtime, offer);
  for (const [name, value] of Object.entries(saved.values))
    if (!isKnownName(runtime, name) || readValue(script, value) === undefined)
      throw damaged(`the script has no ${quote(name)} that could be ${quote(value)}`);
  if (Object.keys(saved.trace?.visits ?? {}).some((id) => !outline.withId(id))) throw damaged('its counts are wrong');
  const values = new Map(Object.entries({ ...recordOf(runtime.blank(saved.seed).values), ...saved.values }));
  const trace = saved.trace ?? traceFromCounts(outline, values, (path) => containerAt(script.root, path));
  return { ...saved, values: runtime.kept(values), trace: { ...trace, visits: tableOf(trace.visits) } };
}

function readGame(runtime: InkRuntime, save: ReturnType<typeof parseSave>, saved: SavedGame): Game {
  if (save.shape === runtime.script.shape) return readUnedited(runtime, saved);
  if (saved.offers.some(({ answers }) => answers))
    throw misfit('it stands at a question for the game, in the middle of a turn');
  const edit = saved.trace ? compareOutline(runtime, save.outline, saved.trace) : compareMarks(runtime, save, saved);
  return resume(runtime, saved, edit);
}

/** Reads a save. Throws a `SaveError` if it is damaged, or if the script has been edited and its place is in doubt. */
export function readSave(runtime: InkRuntime, text: string): Game {
  const save = parseSave(text);
  const { story } = save;
  readVersion(save.version, 'version', FORMAT_VERSION);
  if (typeof story !== 'string') throw damaged('it does not name its story');
  if (story !== runtime.id)
    throw new SaveError('unknown-story', `The save is for a story that is not here: ${quote(story)}.`);
  const hasTrace = readVersion(save.storyVersion, 'storyVersion', STATE_VERSION) > 1;
  const saved = parseState(story, save.state, hasTrace);
  // The entries may have changed since, so those on offer are always the present ones.
  const isWithGame = saved.offers.some(({ isEntry, subject }) => isEntry && subject === undefined);
  const game = readGame(runtime, save, isWithGame ? { ...saved, offers: [] } : saved);
  if (!isWithGame) return game;
  if (!runtime.machine.driver.hasEntries) throw misfit('it stands between two entries, and the script now has none');
  return game.offers.length > 0 ? game : { ...game, offers: runtime.machine.driver.offers };
}
