import type { Engine } from '../engine/contract';
import { SaveError } from '../engine/errors';
import type { Messages } from '../messages/catalogue';
import { openAutosave } from './autosave';
import { namedSeries, openCopies } from './copies';
import { wordsFor } from './describe';
import { deserializeFound, mergeFound, serializeFound } from './endings-found';
import type { FrontEnd } from './front-end';
import { openNamedSaves } from './named-saves';
import { openRecords } from './records';
import { createSaveWriter } from './save-writer';
import { openSequels } from './sequels';
import type { Found } from './session';
import { DEFAULT_SETTINGS, readSettings, type Settings, withChanges, writeSettings } from './settings';

export type PlayerStorage = ReturnType<typeof openStorage>;

/** All that outlasts a game: the saves, the settings and the endings found. */
export function openStorage(engine: Engine, frontEnd: FrontEnd) {
  let messages = wordsFor(engine);
  const words = (): Messages => messages;
  const records = openRecords(frontEnd, words);
  const copies = openCopies(engine, frontEnd, records, words);
  const writer = createSaveWriter(engine, records, copies, words);
  const named = openNamedSaves(engine, frontEnd, { records, copies, writer, words });
  const autosave = openAutosave(engine, frontEnd, { records, copies, writer, words });
  const sequels = openSequels(engine, { records, writer, autosave, words });
  const remembered = { ...DEFAULT_SETTINGS, ...frontEnd.defaults, ...records.read('settings', readSettings) };
  let settings = withChanges(remembered, frontEnd.overrides);

  /** Opens a record that is about to change. A damaged one is set aside, and one from a newer release throws. */
  function openOrSetAside<T>(key: string, open: (text: string) => T): T | undefined {
    try {
      const text = records.get(key);
      return text === undefined ? undefined : open(text);
    } catch (error) {
      if (error instanceof SaveError && error.code === 'newer-version') throw error;
      records.tell(words().recordSetAside(copies.placeOf(copies.add(namedSeries(`damaged-${key}`), key))));
      return undefined;
    }
  }

  /** Stores what `change` makes of a record as it is now, so that what another game has added is kept. */
  function update<T>(key: string, open: (text: string) => T, change: (stored?: T) => string): void {
    const write = (): void => {
      const text = change(openOrSetAside(key, open));
      records.attempt(key, 'notSaving', () => records.setOrHold(key, text));
    };
    records.attempt(key, 'cannotUse', () => records.whileLocked(key, write));
  }

  function change(changes: Partial<Settings>): void {
    settings = withChanges(settings, changes);
    update('settings', readSettings, (stored = {}) => writeSettings(withChanges(stored, changes)));
    frontEnd.render({ type: 'settings', text: '', settings });
  }

  function addFound(found: Found): void {
    update('endings', deserializeFound, (stored = {}) => serializeFound(mergeFound(stored, found)));
  }

  /** From now on, the interface uses this story's words. */
  function speakFor(story: string): void {
    messages = wordsFor(engine, story);
  }

  return {
    records,
    writer,
    named,
    autosave,
    sequels,
    words,
    speakFor,
    settings: () => settings,
    change,
    found: (): Found => records.read('endings', deserializeFound) ?? {},
    addFound,
  };
}
