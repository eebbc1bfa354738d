import { quote } from '@emptydesk/core/formats';
import type { OnUnknown } from '@emptydesk/ink/check';
import { Failure, UsageFailure } from '../failure';
import { didYouMean, type SettingsFile } from '../settings/settings-file';
import type { FileSystem } from '../story/file-system';
import { inkFilesUnder, textOrNothing } from './folder';

const KINDS = { entries: 'knot or stitch', variables: 'variable', externals: 'EXTERNAL' } as const;
const DECLARATIONS = {
  entries: String.raw`=\s*`,
  variables: String.raw`(?:VAR|LIST|=)\s*`,
  externals: String.raw`EXTERNAL\s*`,
} as const;

/** Gives a test of whether any script that shares a settings file declares a name. The scripts are read only if it is used. */
export function declaredUnder(
  files: FileSystem,
  file: SettingsFile,
): (kind: keyof typeof KINDS, name: string) => boolean {
  let scripts: string | undefined;
  return (kind, name) => {
    scripts ??= inkFilesUnder(files, file.folder)
      .map((path) => textOrNothing(files, path))
      .join('\n');
    const words = (name.split('(')[0] ?? '').split('.').map((word) => word.replace(/[^\p{L}\p{N}_]/gu, '\\W'));
    return words.every((word) =>
      new RegExp(`^\\s*=*${DECLARATIONS[kind]}${word}(?![\\p{L}\\p{N}_])`, 'mu').test(scripts ?? ''),
    );
  };
}

/**
 * Refuses a name that a script does not have. One from the settings is let by if it may be of another script that
 * shares them.
 */
export function refusingUnknown(files: FileSystem, file: SettingsFile | undefined, hasOwnEntries: boolean): OnUnknown {
  const isDeclared = file && declaredUnder(files, file);
  return (kind, name, known) => {
    const message = `There is no ${KINDS[kind]} ${quote(name)} in the script.${didYouMean(name, known)}`;
    if (!file || (kind === 'entries' && hasOwnEntries)) throw new UsageFailure(message);
    if (isDeclared?.(kind, name)) return;
    const key = kind === 'entries' ? file.settings.entries?.indexOf(name) : name;
    throw new Failure(`${file.path}:${file.lineOf([kind, key])}: ${message}`);
  };
}
