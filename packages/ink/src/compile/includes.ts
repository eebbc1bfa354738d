import { codeLines, includeOn } from '../includes';
import { malformed } from '../script/read-json';
import { checkWeaveDepth, normalizeSource, oddSpaceWarnings, type Warning } from './source';

/** Each of these is for a script together with its includes. A file counts each time that it is included. */
const MAX_CHARACTERS = 4_000_000;
const MAX_LINES = 100_000;
const MAX_INCLUDES = 1000;
const MAX_INCLUDE_DEPTH = 50;

const figure = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** One file of a script. */
interface SourceFile {
  readonly text: string;
  readonly lineCount: number;
  readonly includes: readonly { readonly name: string; readonly line: number }[];
}

/**
 * A script and its includes, each read once. They are measured before ink's compiler sees any of them, since it would
 * take minutes to find that they are too large.
 */
export class Sources {
  readonly main: string;
  readonly warnings: Warning[] = [];
  /** Each include by the name that the script has for it, or else why it cannot be read. */
  readonly #files = new Map<string, SourceFile | Error>();
  #characters = 0;
  #lines = 0;
  #includes = 0;
  #loads = 0;
  /** It has nothing but comments and white space. */
  isEmpty = true;

  /** Throws a `StoryError` if the script is past a limit, or is not a script. */
  constructor(
    source: string,
    private readonly file: string,
    private readonly readFile: ((name: string, warn: (message: string) => void) => string) | undefined,
  ) {
    const main = this.#parse(source, file);
    this.main = main.text;
    this.#measure(main, file, []);
  }

  /** The path of an include for messages, or of the script itself if there is no name. */
  pathTo(name: string | null | undefined): string {
    if (!name) return this.file;
    return /^([/\\]|[a-z]:)/i.test(name) ? name : this.file.replace(/[^/\\]*$/, '') + name;
  }

  /** The text of an include, for the compiler. Throws if it cannot be read. */
  load(name: string): string {
    // The compiler also obeys an INCLUDE in places where `#parse` does not look, such as after a label.
    if (++this.#loads > MAX_INCLUDES) throw new Error(`The limit is ${figure(MAX_INCLUDES)} includes.`);
    const isMeasured = this.#files.has(name);
    const included = this.#read(name);
    if (included instanceof Error) throw included;
    if (!isMeasured) this.#measure(included, this.pathTo(name), [name]);
    return included.text;
  }

  #read(name: string, file = this.file, line = 1): SourceFile | Error {
    const known = this.#files.get(name);
    if (known) return known;
    const text = this.#textOf(name, (message) => this.warnings.push({ file, line, message }));
    const read = text instanceof Error ? text : this.#parse(text, this.pathTo(name));
    this.#files.set(name, read);
    return read;
  }

  #textOf(name: string, warn: (message: string) => void): string | Error {
    if (!this.readFile) return new Error('compile() was given no readFile.');
    try {
      const text: unknown = this.readFile(name, warn);
      return typeof text === 'string' ? text : new Error('There is no such file.');
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error));
    }
  }

  #parse(source: string, path: string): SourceFile {
    const text = normalizeSource(source, path);
    this.#checkRoom(path, text.length, 0);
    const lines = codeLines(text);
    const lineCount = lines.length - (text.endsWith('\n') ? 1 : 0);
    this.#checkRoom(path, 0, lineCount);
    checkWeaveDepth(lines, path);
    for (const warning of oddSpaceWarnings(lines, path)) this.warnings.push(warning);
    if (lines.some((line) => line.trim() !== '' && includeOn(line) === undefined)) this.isEmpty = false;
    const includes = lines.flatMap((line, index) => {
      const name = includeOn(line);
      return name === undefined ? [] : [{ name, line: index + 1 }];
    });
    return { text, lineCount, includes };
  }

  #checkRoom(path: string, characters: number, lines: number): void {
    const refuse = (limit: string): never => {
      throw malformed(`${path}: This takes the script past its limit of ${limit}, which counts its includes.`);
    };
    if (this.#characters + characters > MAX_CHARACTERS) refuse(`${figure(MAX_CHARACTERS)} characters`);
    if (this.#lines + lines > MAX_LINES) refuse(`${figure(MAX_LINES)} lines`);
  }

  /** Counts a file and all that it includes. `open` has the names of the includes that led to it. */
  #measure({ text, lineCount, includes }: SourceFile, path: string, open: readonly string[]): void {
    this.#checkRoom(path, text.length, lineCount);
    this.#characters += text.length;
    this.#lines += lineCount;
    for (const { name, line } of includes) {
      const place = `${path}:${line}: This INCLUDE is past the limit of`;
      if (++this.#includes > MAX_INCLUDES)
        throw malformed(`${place} ${figure(MAX_INCLUDES)} includes. A file counts each time that it is included.`);
      if (open.length >= MAX_INCLUDE_DEPTH)
        throw malformed(`${place} ${MAX_INCLUDE_DEPTH} includes inside one another. Include it from the main file.`);
      const included = this.#read(name, path, line);
      // The compiler reports a file that is missing or that includes itself, beside the script's other mistakes.
      if (included instanceof Error || open.includes(name)) this.isEmpty = false;
      else this.#measure(included, this.pathTo(name), [...open, name]);
    }
  }
}
