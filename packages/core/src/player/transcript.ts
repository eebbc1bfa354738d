import type { Output } from '../engine/contract';
import { causeOf, note } from './describe';
import type { Cue, FrontEnd } from './front-end';
import type { PlayerStorage } from './storage';

const MAX_LINES = 20_000;
const KEPT: readonly Cue['type'][] = [
  'title',
  'heading',
  'say',
  'picture',
  'sound',
  'stat',
  'journal',
  'tiles',
  'rejected',
  'ending',
];

/** Keeps what this game has shown since it was opened, less what has been undone. */
export function createTranscript({ store, render }: FrontEnd, { records, words }: PlayerStorage) {
  let lines: { readonly turn: number; readonly text: string }[] = [];
  let turn = 0;
  let question = '';

  function record(cue: Cue): void {
    if (cue.type === 'game') lines = [];
    else if (cue.type === 'prompt') question = cue.prompt.label;
    else if (cue.type === 'turn') {
      turn = cue.number;
      while ((lines.at(-1)?.turn ?? 0) > turn) lines.pop();
      if (cue.echo) lines.push({ turn, text: `${question}\n> ${cue.echo}` });
      if (lines.length > MAX_LINES * 2) lines = lines.slice(-MAX_LINES);
    } else if (KEPT.includes(cue.type))
      lines.push({ turn, text: cue.type === 'say' ? cue.prefix + cue.plain : cue.text });
  }

  /** Writes the transcript to a new file, or has the front end offer it, and says how that went. */
  function deliver(story: string): Output[] {
    const content = lines.map(({ text }) => text).join('\n\n');
    const nameOf = (number: number): string => `${story}-transcript${number > 1 ? `-${number}` : ''}.txt`;
    if (!store.hasFiles) {
      render({ type: 'download', text: '', name: nameOf(1), content });
      return [];
    }
    let number = 1;
    while (number < 1000 && records.has(`files/${nameOf(number)}`)) number++;
    const key = `files/${nameOf(number)}`;
    try {
      if (records.has(key)) throw Object.assign(new Error(), { code: 'EEXIST' });
      records.set(key, content);
      return [note(words().transcriptKept(records.placeOf(key)), 'success')];
    } catch (error) {
      return [note(words().cannotSave(nameOf(number), causeOf(error, words())), 'error')];
    }
  }

  return { record, deliver };
}
