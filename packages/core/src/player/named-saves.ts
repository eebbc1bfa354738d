import type { Engine, Output } from '../engine/contract';
import type { Messages } from '../messages/catalogue';
import { type Copies, namedSeries } from './copies';
import { causeOf, note } from './describe';
import type { FrontEnd, NamedSave } from './front-end';
import { inspect } from './offer';
import type { Records } from './records';
import type { SaveWriter } from './save-writer';
import { suggest } from './suggest';

const DEFAULT_NAME = 'quick';
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}\p{M} _-]{0,63}$/u;

interface Parts {
  readonly records: Records;
  readonly copies: Copies;
  readonly writer: SaveWriter;
  readonly words: () => Messages;
}

/** The story that a save names, even if it is not one of ours. */
function storyOf(save = ''): unknown {
  try {
    return JSON.parse(save).story;
  } catch {
    return undefined;
  }
}

/** The saves that have names: those of `/save` and `/load`, and games that were set aside. */
export function openNamedSaves(engine: Engine, { store }: FrontEnd, { records, copies, writer, words }: Parts) {
  /**
   * The key for a typed name. Names are kept in lower case, so that they mean the same on every file system. A name
   * that another story has used gets this story's id after it.
   */
  function keyFor(typed: string, story: string, isSaving: boolean): string {
    if (store.hasFiles && /[/\\.]/.test(typed)) return `files/${typed}`;
    if (isSaving && !NAME.test(typed)) throw new Error(words().badSaveName);
    const shared = `saves/${typed}`.toLowerCase();
    const own = `${shared}-${story.toLowerCase()}`;
    const isTaken = isSaving && (storyOf(records.get(shared)) ?? story) !== story;
    return isTaken || records.get(own) !== undefined ? own : shared;
  }

  /** Stores a save, and says how that went. */
  function save(typed: string, story: string, text: string): Output[] {
    const name = typed || DEFAULT_NAME;
    try {
      const key = keyFor(name, story, true);
      const wasThere = records.has(key);
      const displaced = writer.write(key, story, text);
      const saved = note(`${words().saved(wasThere && !displaced)} ${copies.wayBack(key)}`, 'success');
      return displaced ? [note(writer.describe(key, displaced), 'warning'), saved] : [saved];
    } catch (error) {
      return [note(words().cannotSave(name, causeOf(error, words())), 'error')];
    }
  }

  /** Stores a save under a name that is not in use. */
  function keepCopy(story: string, text: string): void {
    const [told] = save(copies.nameOf(copies.freeKey(namedSeries(story))), story, text);
    if (told?.type === 'say' && told.tone === 'error') records.tell(told.text, told.tone);
  }

  /** The save of this name, or else what to say instead. */
  function load(typed: string, story: string): string | Output[] {
    const name = typed || DEFAULT_NAME;
    try {
      const key = keyFor(name, story, false);
      const text = records.get(key);
      if (text === undefined) throw new Error(words().noSuchSave);
      writer.noteLoaded(key, text);
      return text;
    } catch (error) {
      const names = list().map((each) => each.name);
      const meant = suggest(name, names);
      const advice = names.length > 0 ? [note(meant ? words().meantSave(meant) : words().yourSaves(names))] : [];
      return [note(words().cannotLoad(name, causeOf(error, words())), 'error'), ...advice];
    }
  }

  /** The saves, apart from those of stories that are not here. */
  function list(): NamedSave[] {
    return records.names().flatMap((name) => {
      const save = records.peek(`saves/${name}`) ?? '';
      const named = storyOf(save);
      const story = engine.stories.find(({ id }) => id === named);
      const { status, summary } = inspect(engine, save);
      const date = records.attempt('saves/', 'cannotUse', () => store.dateOf?.(`saves/${name}`));
      if (status === 'unreadable') return named && !story ? [] : { name, save, date, about: [summary] };
      const { prompt, ending } = engine.view(engine.deserialize(save));
      const about = [story?.title, prompt?.label ?? ending?.title, summary].flatMap((part) => part || []);
      return { name, save, date, about };
    });
  }

  return { save, keepCopy, load, list };
}
