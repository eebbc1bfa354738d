import { isFields } from '@emptydesk/core/formats';
import { applyEdits, modify, parse } from 'jsonc-parser';
import type { Settings } from './schema';

/** What a text of settings says, as far as it can be read. A check reports its mistakes. */
export function settingsIn(text: string): Settings {
  const json: unknown = parse(text, [], { allowTrailingComma: true, allowEmptyContent: true });
  return isFields(json) ? json : {};
}

/** Some keys of the settings, each with its new value or `null` to take it out. */
export type SettingsChange = { readonly [Key in keyof Settings]?: Settings[Key] | null };

/** A text of settings with some keys changed. Its other keys and its comments stay as they are. */
export function editSettings(text: string, change: SettingsChange): string {
  const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
  const before: Readonly<Record<string, unknown>> = settingsIn(text);
  return Object.entries(change)
    .filter(([key, value]) => JSON.stringify(value ?? undefined) !== JSON.stringify(before[key]))
    .reduce(
      (edited, [key, value]) => applyEdits(edited, modify(edited, [key], value ?? undefined, options)),
      text.trim() ? text : '{}\n',
    );
}
