import { SaveError } from '../engine/errors';
import { type Fields, isFields } from '../engine/restore-state';

/**
 * Opens something stored beside the saves, as far as its `format` and `version`. `name` is what to call it in the
 * message of the `SaveError` that it throws.
 */
export function readRecord(text: string, format: string, newest: number, name: string): Fields {
  let record: unknown;
  try {
    record = JSON.parse(text.trim());
  } catch {
    throw new SaveError('not-a-save', `The ${name} is empty, cut short or not JSON.`);
  }
  if (!isFields(record) || record.format !== format || !Number.isInteger(record.version)) {
    throw new SaveError('not-a-save', `The ${name} holds some other JSON.`);
  }
  if (Number(record.version) > newest) throw new SaveError('newer-version', `The ${name} is from a newer version.`);
  return record;
}
