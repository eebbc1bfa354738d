import { MEDIA_TYPES, mediaTypeOf } from '@emptydesk/core/formats';
import type { FileSystem } from '../story/file-system';

const ABSOLUTE = /^([a-z]:)?[/\\]/i;

export interface MediaFile {
  readonly path: string;
  readonly type: string;
  readonly bytes: number;
  /** Reads the file. */
  readonly dataUrl: () => string;
}

/** Why a story may not publish what is at an absolute path, if it may not. */
function whyPrivate(folder: string, path: string): string | undefined {
  const folderParts = folder.split(/[/\\]/).filter(Boolean);
  const parts = path.split(/[/\\]/).filter(Boolean);
  const isInside = path.startsWith(folder) && folderParts.every((part, index) => part === parts[index]);
  if (!isInside) return "is outside the story's folder";
  const isHidden = parts.slice(folderParts.length).some((part) => part.startsWith('.'));
  return isHidden ? 'is hidden, since its path has a leading dot' : undefined;
}

const stemOf = (name: string): string => name.replace(/\.[^.]*$/, '').toLowerCase();

/** What to do about a missing file. One beside it may differ only in its extension or its letter case. */
function adviceOn(files: FileSystem, path: string): string {
  const folder = files.resolve(path, '..');
  const stem = stemOf(path.split(/[/\\]/).at(-1) ?? '');
  const names = files.stat(folder)?.kind === 'folder' ? files.list(folder) : [];
  const alike = names.find((name) => mediaTypeOf(name) && stemOf(name) === stem);
  return alike
    ? `There is a "${alike}" in that folder`
    : 'It is looked for from the story’s folder. To look elsewhere, set "assets" in emptydesk.json';
}

/** The picture or sound of this name in a story's real folder or, as text, why it cannot be used. */
export function findMedia(files: FileSystem, folder: string, name: string): MediaFile | string {
  const named = files.resolve(folder, name);
  const path = files.realPath(named);
  const refusal = whyPrivate(folder, named) ?? (path && whyPrivate(folder, path));
  if (refusal) return refusal;
  const stats = path && files.stat(path);
  if (!path || !stats) return `is missing. ${adviceOn(files, named)}`;
  if (ABSOLUTE.test(name))
    return 'is named by a full path, which a page would give away. Make it relative to the story file';
  const type = mediaTypeOf(name);
  if (!type || !mediaTypeOf(path) || stats.kind !== 'file')
    return `is not a picture or a sound. The kinds are: ${Object.keys(MEDIA_TYPES).join(' ')}`;
  return { path, type, bytes: stats.bytes, dataUrl: () => `data:${type};base64,${files.readBase64(path)}` };
}
