import { cleanText, isFields, type StoryError } from '@emptydesk/core/formats';
import { Compiler, CompilerOptions } from 'inkjs/compiler/Compiler';
import { SimpleJson, type Story } from '../inkjs';
import { objectsIn } from '../script/objects';
import { FLOAT_MARK, malformed } from '../script/read-json';
import { SOURCE_KEY, type SourceMap } from '../script/script';
import { Sources } from './includes';
import type { Warning } from './source';

const DEFAULT_FILE = 'story.ink';
const UNREAD = 'Failed to load';
/** How inkjs's parser, and then each JavaScript engine, says that its stack is full. */
const OVERFLOW = /stack overflow|call stack size|too much recursion/i;
const COMPILER_ERROR = /^(?:ERROR|WARNING|TODO): (?:'(.*?)' )?(?:line (\d+): )?(.*)/s;
const MARKED_FLOAT = new RegExp(`${JSON.stringify(FLOAT_MARK).slice(0, -1).replace('\\', '\\\\')}(-?\\d+)"`, 'g');

interface CompileOptions {
  /** Gives the text of an `INCLUDE`, by the name that the script has for it. It throws if there is no such file. `warn` makes a warning at that line. */
  readonly readFile?: (name: string, warn: (message: string) => void) => string;
  /** The path of the script, for messages. Includes are named as if in its folder. Default `story.ink`. */
  readonly file?: string;
  /** Refuses a script that has only comments, which ink itself compiles. */
  readonly needsContent?: boolean;
  /** Told of each mistake that does not stop the script from compiling, before any error is thrown. */
  readonly onWarning?: (warning: { readonly file: string; readonly line: number; readonly message: string }) => void;
}

/** inkjs writes 2.0 as 2, which would make 7 / 2.0 come to 3. */
class FloatWriter extends SimpleJson.Writer {
  override WriteFloat(value: number | null): void {
    if (Number.isInteger(value)) this.Write(FLOAT_MARK + (Object.is(value, -0) ? '-0' : value));
    else super.WriteFloat(value);
  }
}

/** Where the compiler was when it threw. The patch to inkjs adds that to the error. */
function crashPlaceOf(thrown: unknown): { fileName: string | null; line: number } | undefined {
  const place = thrown instanceof Error && 'debugMetadata' in thrown ? thrown.debugMetadata : undefined;
  if (!isFields(place)) return undefined;
  return { fileName: typeof place.fileName === 'string' ? place.fileName : null, line: Number(place.startLineNumber) };
}

function sourceMapOf(story: Story, pathTo: (name: string | null | undefined) => string): SourceMap {
  const written = objectsIn(story.mainContentContainer).map((object) => object.debugMetadata);
  const names = [null, ...new Set(written.map((each) => each?.fileName))];
  const files = [...new Set(names.map(pathTo))];
  const indexes = new Map(names.map((name) => [name, files.indexOf(pathTo(name))]));
  const places = written.map((each) =>
    each ? each.startLineNumber * files.length + (indexes.get(each.fileName) ?? 0) : 0,
  );
  return { files, places };
}

/**
 * Compiles an ink script to the JSON that `createInkEngine` takes, with the line of each part. A mistake throws a
 * `StoryError` with a line for each, which starts with `file:line`.
 */
export function compile(source: string, options: CompileOptions = {}): string {
  const { readFile, file = DEFAULT_FILE, needsContent, onWarning } = options;
  const sources = new Sources(source, file, readFile);
  if (needsContent && sources.isEmpty) throw malformed(`${file}: The script is empty, or has only comments.`);
  const pathTo = (name: string | null | undefined): string => sources.pathTo(name);
  for (const warning of sources.warnings) onWarning?.(warning);
  let unread: string | undefined;

  function include(name: string): string {
    try {
      return sources.load(name);
    } catch (error) {
      unread ??= `Cannot read the INCLUDE ${name}. ${error instanceof Error ? error.message : error}`;
      throw error;
    }
  }

  function describe(error: string): string {
    const [, name, line, cause = ''] = COMPILER_ERROR.exec(error) ?? [];
    const words = unread !== undefined && cause.startsWith(UNREAD) ? unread : cause;
    return `${pathTo(name)}${line ? `:${line}` : ''}: ${cleanText(words.replace(/\s+/g, ' '))}`;
  }

  function warningOf(text: string): Warning {
    const [, name, line = 1, cause = text] = COMPILER_ERROR.exec(text) ?? [];
    const message = cleanText(`${text.startsWith('TODO') ? 'TODO: ' : ''}${cause.replace(/\s+/g, ' ')}`);
    return { file: pathTo(name), line: Number(line), message };
  }

  function failure(errors: readonly string[], thrown: unknown): StoryError {
    if (errors.length === 0) {
      const crash = crashPlaceOf(thrown);
      const place = crash ? `${pathTo(crash.fileName)}:${crash.line}` : file;
      const cause = cleanText(thrown instanceof Error ? thrown.message : String(thrown));
      const advice = OVERFLOW.test(cause)
        ? "This is nested more deeply than ink's compiler can follow. Split it into smaller parts."
        : `ink's compiler failed here. Try writing it another way. ${cause}`;
      return malformed(`${place}: ${advice.trim()}`);
    }
    // Whatever follows an INCLUDE that could not be read may only be for lack of it.
    const last = unread === undefined ? -1 : errors.findIndex((error) => error.includes(UNREAD));
    const lines = [...new Set((last < 0 ? errors : errors.slice(0, last + 1)).map(describe))];
    return malformed(lines.join('\n'));
  }

  const files = { ResolveInkFilename: (name: string): string => name, LoadInkFileContents: include };
  const compiler = new Compiler(sources.main, new CompilerOptions(null, [], false, null, files));
  const writer = new FloatWriter();
  let story: Story;
  try {
    story = compiler.Compile();
    story.ToJson(writer);
  } catch (error) {
    throw failure(compiler.errors, error);
  } finally {
    for (const text of new Set([...compiler.warnings, ...compiler.authorMessages])) onWarning?.(warningOf(text));
  }
  if (compiler.errors.length > 0) throw failure(compiler.errors, undefined);
  const json = writer.toString().replace(MARKED_FLOAT, '$1.0').slice(0, -1);
  const flows = [...compiler.parsedStory.subFlowsByName];
  const functions = flows.flatMap(([name, { isFunction }]) => (isFunction ? name : []));
  const globals = [...compiler.parsedStory.variableDeclarations];
  const declarations = Object.fromEntries(globals.map(([name, each]) => [name, pathTo(each.debugMetadata?.fileName)]));
  return `${json},"${SOURCE_KEY}":${JSON.stringify({ ...sourceMapOf(story, pathTo), functions, declarations })}}`;
}
