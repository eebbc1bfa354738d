// It is not published: the command and the page for ink bundle it.
import { isFields, parseSave } from '@emptydesk/core/formats';

/** A shorter line, such as "Hello.", could be any story's. */
const MIN_TELLING_LENGTH = 12;

/** Whether a save is of this script, though it may have been edited: one of the save's last lines is still in it. */
export function quotesScript(compiled: string, save: string): boolean {
  try {
    const { state } = parseSave(save);
    const shown: unknown[] = isFields(state) && Array.isArray(state.shown) ? state.shown : [];
    return shown
      .flatMap((each) => (isFields(each) && each.type === 'say' ? String(each.text) : []))
      .some((line) => line.length >= MIN_TELLING_LENGTH && compiled.includes(JSON.stringify(line).slice(1, -1)));
  } catch {
    return false;
  }
}
