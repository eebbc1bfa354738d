import { readRecord } from '@emptydesk/core/player';

/** Each setting's values, with their labels. */
export const CHOICES = {
  speed: { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' },
  size: { small: 'Small', medium: 'Medium', large: 'Large', huge: 'Huge' },
  theme: { auto: 'Automatic', light: 'Light', dark: 'Dark' },
  timers: { on: 'On', off: 'Off' },
  distortion: { on: 'On', off: 'Off' },
} as const;

export type Settings = { readonly [Name in keyof typeof CHOICES]: keyof (typeof CHOICES)[Name] };

const FORMAT = 'emptydesk-web-settings';
const VERSION = 1;

/** For a player who has asked for less motion, text is instant. */
export function defaultSettings(): Settings {
  const speed = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'normal';
  return { speed, size: 'medium', theme: 'auto', timers: 'on', distortion: 'on' };
}

/** Whether every field that names a setting holds one of its values. */
export function areSettings(fields: Readonly<Record<string, unknown>>): fields is Partial<Settings> {
  return Object.entries(CHOICES).every(
    ([name, values]) => !(name in fields) || Object.hasOwn(values, String(fields[name])),
  );
}

/** The settings that the player has chosen. Throws if the text is not a record of them. */
export function readSettings(text: string): Partial<Settings> {
  const { format: _format, version: _version, ...chosen } = readRecord(text, FORMAT, VERSION, 'record of settings');
  if (!areSettings(chosen)) throw new Error('The record of settings is damaged.');
  return chosen;
}

export function writeSettings(chosen: Partial<Settings>): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, ...chosen });
}
