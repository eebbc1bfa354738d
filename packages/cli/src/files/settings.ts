import { readRecord } from '@emptydesk/core/player';
import { readTextIfPresent, writeText } from './text-file';

export interface Settings {
  readonly fast: boolean;
  readonly speed: number;
  readonly plain: boolean;
  readonly timers: boolean;
  readonly color: boolean;
}

export const DEFAULT_SETTINGS: Settings = { fast: false, speed: 1, plain: false, timers: true, color: true };

const FORMAT = 'emptydesk-settings';
const VERSION = 1;

/** Whether a value is a speed that the typewriter can use. */
export function isSpeed(value: unknown): value is number {
  return typeof value === 'number' && value >= 0.1 && value <= 1000;
}

/** The remembered settings. Throws if the file is there but cannot be used. */
export function readSettings(path: string): Settings {
  const text = readTextIfPresent(path);
  if (text === undefined) return DEFAULT_SETTINGS;
  const record = readRecord(text, FORMAT, VERSION, 'settings file');
  const flag = (name: Exclude<keyof Settings, 'speed'>): boolean => {
    const value = record[name] ?? DEFAULT_SETTINGS[name];
    if (typeof value !== 'boolean') throw new Error(`In the settings file, "${name}" should be true or false.`);
    return value;
  };
  const speed = record.speed ?? DEFAULT_SETTINGS.speed;
  if (!isSpeed(speed)) throw new Error('In the settings file, "speed" should be a number from 0.1 to 1000.');
  return { fast: flag('fast'), speed, plain: flag('plain'), timers: flag('timers'), color: flag('color') };
}

/** Remembers settings. */
export function writeSettings(path: string, settings: Settings): void {
  writeText(path, JSON.stringify({ format: FORMAT, version: VERSION, ...settings }, null, 2));
}

/** Settings with the flags of a call laid over them. Asking for a speed also asks for the typewriter. */
export function withFlags(settings: Settings, flags: Partial<Settings>): Settings {
  return {
    fast: flags.fast ?? (flags.speed === undefined && settings.fast),
    speed: flags.speed ?? settings.speed,
    plain: flags.plain ?? settings.plain,
    timers: flags.timers ?? settings.timers,
    color: flags.color ?? settings.color,
  };
}
