import { SourceMap } from 'node:module';
import { dirname, extname, isAbsolute, join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import * as authoring from '@emptydesk/core/authoring';
import { causeOf } from '@emptydesk/core/player';
import { type BuildFailure, build, type OnLoadResult, type Plugin } from 'esbuild';
import { Failure } from '../../failure';
import { readStoryText, realPathOf } from '../../story/file-system';
import type { NodeOpenOptions } from '../open-story-file';
import { NODE_ONLY, withBuildAdvice } from './advice';

const AUTHORING_IMPORT = /^(@emptydesk|emptydesk)\/core\/authoring$/;

/** A story file and its imports as one module, with the same default export and, for a check, its `always`. */
export interface Bundle {
  readonly code: string;
  /** The `path:line:column` that a position in `code` came from. Lines count from 1, and columns from 0. */
  readonly origin: (line: number, column: number) => string | undefined;
}

const DEFINED_NAMES: Record<NodeOpenOptions['platform'], Record<string, string>> = {
  node: { 'import.meta': '$file', __dirname: '$file.dirname', __filename: '$file.filename' },
  // Node's globals are renamed, so that they are missing when Node tries the bundle, as they will be in the page.
  browser: Object.fromEntries([
    ['process.env.NODE_ENV', '"production"'],
    ...['process', 'Buffer', 'global', 'setImmediate'].flatMap((name) => [
      [name, NODE_ONLY + name],
      [`globalThis.${name}`, `globalThis.${NODE_ONLY}${name}`],
    ]),
  ]),
};

/** Reads a file for esbuild. Code gains a first line, which for Node defines `import.meta` and `__dirname`. */
function load(path: string, isMain: boolean, { files, platform }: NodeOpenOptions): OnLoadResult {
  try {
    const text = readStoryText(files, path);
    if (extname(path) === '.json') return { contents: text, loader: 'json' };
    const where = JSON.stringify({ url: pathToFileURL(path), filename: path, dirname: dirname(path) });
    const file =
      platform === 'node' ? `var $file = { ...${where}, resolve: (to) => new URL(to, $file.url).href };` : '';
    const loader = ['.ts', '.mts', '.cts'].includes(extname(path)) ? 'ts' : 'js';
    return { contents: `${file}\n${text.startsWith('#!') ? '//' : ''}${text}`, loader };
  } catch (error) {
    // esbuild places this at the import, if there is one, which does not say which file is meant.
    return { errors: [{ text: isMain ? causeOf(error) : `Cannot read ${relative('.', path)}. ${causeOf(error)}` }] };
  }
}

function storyPlugin(main: string, options: NodeOpenOptions): Plugin {
  const { assets, platform, onRead } = options;
  // A story that has not installed the kit imports the command's copy.
  const kitUrl = pathToFileURL(join(assets, 'authoring.mjs')).href;
  const kitSource = `export { ${Object.keys(authoring).join(', ')} } from ${JSON.stringify(kitUrl)};`;
  const setup: Plugin['setup'] = ({ onLoad, onResolve, resolve: find }) => {
    onLoad({ filter: /./, namespace: 'file' }, ({ path }) => {
      onRead?.(path);
      return load(path, path === main, options);
    });
    onLoad({ filter: /./, namespace: 'kit' }, () => ({ contents: kitSource }));
    onResolve({ filter: AUTHORING_IMPORT }, async ({ path, kind, resolveDir, pluginData: isNested }) => {
      const isMissing = !isNested && (await find(path, { kind, resolveDir, pluginData: true })).errors.length > 0;
      return isMissing ? { path: 'authoring', namespace: 'kit' } : undefined;
    });
    onResolve({ filter: /^[^.]/ }, async ({ path, importer, kind, resolveDir, pluginData: isNested }) => {
      if (importer === '<stdin>') return { path };
      if (path === kitUrl) return { external: true };
      if (platform === 'browser' || isNested || isAbsolute(path)) return undefined;
      // Node loads packages itself, since they may need native code or the files beside them.
      if (path.startsWith('file:')) return { external: true };
      const found = await find(path, { kind, resolveDir, pluginData: true });
      if (found.namespace !== 'file') return undefined;
      return { path: kind === 'require-call' ? found.path : pathToFileURL(found.path).href, external: true };
    });
  };
  return { name: 'story', setup };
}

/** Bundles a story file in memory. `onRead` is told of each file, even if the bundle then fails. */
export async function bundle(path: string, options: NodeOpenOptions): Promise<Bundle> {
  const { files, platform } = options;
  const real = realPathOf(files, path);
  const place = (file: string, line: number, column: number): string =>
    `${resolve(file) === real ? path : relative('.', file)}:${extname(file) === '.json' ? line : line - 1}:${column + 1}`;
  const rules = options.hasRules ? 'export const always = file.always;' : '';
  const entry = `import * as file from ${JSON.stringify(real)}; export default file.default;${rules}`;
  const requires = `const require = (await import('node:module')).createRequire(${JSON.stringify(real)});`;
  const { outputFiles } = await build({
    stdin: { contents: entry },
    bundle: true,
    format: 'esm',
    platform,
    target: platform === 'node' ? 'node20.19' : 'es2022',
    // Neither a bundler's own export conditions nor a tsconfig.json above the story may change what it means.
    conditions: [],
    tsconfigRaw: {},
    define: DEFINED_NAMES[platform],
    banner: { js: platform === 'node' ? requires : '' },
    plugins: [storyPlugin(real, options)],
    minifyWhitespace: true,
    // By default esbuild gathers licence comments at the end, each under the path of its file.
    legalComments: 'inline',
    charset: 'utf8',
    sourcemap: 'external',
    outfile: 'bundle.js',
    write: false,
    logLevel: 'silent',
  }).catch((failure: Partial<BuildFailure>) => {
    const { text, location } = failure.errors?.[0] ?? { text: causeOf(failure) };
    if (!location || location.file === '<stdin>') throw new Failure(`Cannot open ${path}. ${text}`);
    // esbuild counts columns in bytes.
    const column = Buffer.from(location.lineText).toString('utf8', 0, location.column).length;
    throw new Failure(`${place(location.file, location.line, column)}: ${withBuildAdvice(text)}`);
  });
  const [map = '', code = ''] = outputFiles.map(({ text }) => text);
  const sourceMap = new SourceMap(JSON.parse(map));
  const origin: Bundle['origin'] = (line, column) => {
    const found = sourceMap.findEntry(line - 1, column);
    if (!('originalSource' in found) || found.originalSource.startsWith('kit:')) return undefined;
    const file = fileURLToPath(new URL(found.originalSource, pathToFileURL('./')));
    return place(file, found.originalLine + 1, found.originalColumn);
  };
  return { code, origin };
}
