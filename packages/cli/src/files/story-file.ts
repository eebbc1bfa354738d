import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Engine } from '@emptydesk/core';
import { createEngine, kit, StoryError } from '@emptydesk/core/authoring';
import { withAdvice } from '../authors/advice';
import { causeOf, Failure } from '../failure';
import type { Host } from '../host';
import { readText } from './text-file';

export interface StoryFile {
  readonly path: string;
  readonly source: string;
  readonly hasImports: boolean;
}

const MAX_STORY_MIB = 16;
const IMPORT = /^\s*(?:import\s*(?:[\w*{][^;'"`]*?\bfrom\s*)?|export\s[^;'"`]*?\bfrom\s*)['"]/m;
/** What the file is called in stack traces. */
const SOURCE_NAME = 'emptydesk-story-file';

/** `path:line` of the key or constant with this name, or just the path. */
export function placeOf({ path, source }: StoryFile, name: string | null | undefined): string {
  const key = /^[\w-]+$/.test(name ?? '') && new RegExp(`(?:^|[\\s{,])['"]?${name}['"]?\\s*[:=]\\s*(?:[\\w.]+\\(|\\{)`);
  const index = key ? source.split('\n').findIndex((line) => key.test(line)) : -1;
  return index < 0 ? path : `${path}:${index + 1}`;
}

function lineOf(error: unknown, { path, source }: StoryFile): string | undefined {
  const frame = (error instanceof Error && error.stack?.split('\n')) || [];
  const url = pathToFileURL(resolve(path)).href;
  const inFile = frame.find((line) => line.includes(SOURCE_NAME) || line.includes(`${url}:`));
  if (inFile || !(error instanceof SyntaxError)) return /:(\d+):\d+\)?$/.exec(inFile ?? '')?.[1];
  // A module that does not parse throws without a position, and only Node's own checker will give one.
  const { stderr } = spawnSync(process.execPath, ['--check', '--input-type=module'], {
    input: source,
    encoding: 'utf8',
  });
  return /^\[stdin\]:(\d+)/m.exec(stderr)?.[1];
}

/** A mistake in a story file, as `path:line: cause`. */
export function describeMistake(error: unknown, file: StoryFile): string {
  const named =
    error instanceof StoryError
      ? (error.scene ?? /^(?:Variable|Journal entry) "(.+?)"/.exec(error.message)?.[1])
      : undefined;
  const thrown = error instanceof StoryError && error.code === 'threw' ? error.cause : error;
  const line = named && thrown === error ? undefined : lineOf(thrown, file);
  return `${line ? `${file.path}:${line}` : placeOf(file, named)}: ${withAdvice(causeOf(error), error instanceof SyntaxError)}`;
}

/** Runs a story file, and builds an engine that checks its story as it plays. */
export async function loadStoryFile(
  { importModule }: Host,
  path: string,
): Promise<{ engine: Engine; file: StoryFile }> {
  let source: string;
  try {
    source = readText(path, MAX_STORY_MIB, 'a story');
  } catch (error) {
    throw new Failure(`Cannot open ${path}. ${causeOf(error)}`);
  }
  const file = { path, source, hasImports: IMPORT.test(source) };
  try {
    // Run from its text, a file behaves as it will in a page, whatever its encoding or the package.json above it.
    const text = encodeURIComponent(`${source}\n//# sourceURL=${SOURCE_NAME}`);
    const { default: made } = await importModule(
      file.hasImports ? pathToFileURL(resolve(path)).href : `data:text/javascript,${text}`,
    );
    const story = typeof made === 'function' ? made(kit) : made;
    if (!story?.scenes) throw new Error('It should hold: export default (kit) => kit.story({ … })');
    return { engine: createEngine([story], { strict: true }), file };
  } catch (error) {
    throw new Failure(describeMistake(error, file));
  }
}
