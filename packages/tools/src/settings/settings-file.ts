import { quote } from '@emptydesk/core/formats';
import { causeOf, suggest } from '@emptydesk/core/player';
import { findNodeAtLocation, type ParseError, parse, parseTree, printParseErrorCode } from 'jsonc-parser';
import * as v from 'valibot';
import { CompileFailure, Failure } from '../failure';
import { type FileSystem, folderOf, readStoryText } from '../story/file-system';
import { ALLOWANCE, SETTINGS, type Settings } from './schema';

export const SETTINGS_NAME = 'emptydesk.json';

/** The name that a mistyped one most likely meant, as a question, or else nothing. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const meant = suggest(
    typed,
    names.map((name) => name.toLowerCase()),
  );
  const name = names.find((each) => each.toLowerCase() === meant);
  return name === undefined ? '' : ` Did you mean "${name}"?`;
}

function describe(issue: v.BaseIssue<unknown>): string {
  const { message, expected, input } = issue;
  const path = issue.path ?? [];
  const key = String(path.findLast(({ key }) => typeof key === 'string')?.key ?? SETTINGS_NAME);
  if (expected !== 'never')
    return input === undefined ? `An allowed fault needs "${key}".` : `${quote(key)} ${message}.`;
  const keys = Object.keys((path.length > 1 ? ALLOWANCE : SETTINGS).entries).filter((each) => each !== '$schema');
  return `There is no setting ${quote(key)}.${didYouMean(key, keys) || ` The settings here are: ${keys.join(', ')}.`}`;
}

/** An `emptydesk.json`. */
export class SettingsFile {
  readonly settings: Settings;
  readonly #text: string;

  /** `path` is the one for messages. Throws a `Failure` with a line for each mistake. */
  constructor(
    files: FileSystem,
    readonly path: string,
    readonly folder: string,
  ) {
    try {
      this.#text = readStoryText(files, files.join(folder, SETTINGS_NAME));
    } catch (error) {
      throw new Failure(`Cannot open ${path}. ${causeOf(error)}`);
    }
    const errors: ParseError[] = [];
    const json: unknown = parse(this.#text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [first] = errors;
    if (first) {
      const cause = printParseErrorCode(first.error)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
      throw new Failure(
        `${path}:${this.#lineAt(first.offset)}: This is not JSON: ${cause}. Look at its commas, brackets and straight double quotes.`,
      );
    }
    const result = v.safeParse(SETTINGS, Array.isArray(json) ? null : (json ?? {}));
    if (!result.success) {
      const lines = result.issues.map(
        (issue) => `${path}:${this.lineOf(issue.path?.map(({ key }) => key) ?? [])}: ${describe(issue)}`,
      );
      throw new CompileFailure([...new Set(lines)].join('\n'));
    }
    this.settings = result.output;
  }

  #lineAt(offset: number): number {
    return this.#text.slice(0, offset).split(/\r\n?|\n/).length;
  }

  /** The line of the value that these keys lead to or, if there is none, of what would hold it. */
  lineOf(keys: readonly unknown[]): number {
    const tree = parseTree(this.#text, [], { allowTrailingComma: true });
    const node =
      tree &&
      findNodeAtLocation(
        tree,
        keys.map((key) => (typeof key === 'number' ? key : String(key))),
      );
    return node || keys.length === 0 ? this.#lineAt(node?.offset ?? 0) : this.lineOf(keys.slice(0, -1));
  }
}

/** The settings in a story's folder, or the nearest above it. `onRead` is told of each place that was tried. */
export function findSettings(
  files: FileSystem,
  story: string,
  onRead?: (path: string) => void,
): SettingsFile | undefined {
  const own = folderOf(files, story);
  onRead?.(files.join(own, SETTINGS_NAME));
  for (let folder = own, shown = files.join(story, '..'); ; shown = files.join(shown, '..')) {
    const path = files.join(folder, SETTINGS_NAME);
    if (files.stat(path)) {
      onRead?.(path);
      return new SettingsFile(files, files.join(shown, SETTINGS_NAME), folder);
    }
    if (files.resolve(folder, '..') === folder) return undefined;
    folder = files.resolve(folder, '..');
  }
}

/** The folder that a story's pictures and sounds are relative to. */
export function mediaFolderOf(files: FileSystem, story: string, file: SettingsFile | undefined): string {
  const assets = file?.settings.assets?.replaceAll('\\', '/');
  if (!file || assets === undefined) return folderOf(files, story);
  const folder = files.resolve(file.folder, assets);
  if (files.stat(folder)?.kind === 'folder') return files.realPath(folder) ?? folder;
  throw new Failure(`${file.path}:${file.lineOf(['assets'])}: There is no folder ${quote(assets)} beside this file.`);
}

/** The text of the author's style sheet, if the settings name one. */
export function styleSheetOf(
  files: FileSystem,
  file: SettingsFile | undefined,
  onRead?: (path: string) => void,
): string | undefined {
  const name = file?.settings.css?.replaceAll('\\', '/');
  if (!file || name === undefined) return undefined;
  const path = files.resolve(file.folder, name);
  try {
    // It is published, so it must not be able to name just any file.
    if (!/\.css$/i.test(files.realPath(path) ?? path)) throw new Error('A style sheet’s name ends with .css.');
    onRead?.(path);
    return readStoryText(files, path);
  } catch (error) {
    throw new Failure(`${file.path}:${file.lineOf(['css'])}: Cannot open ${quote(name)}. ${causeOf(error)}`);
  }
}
