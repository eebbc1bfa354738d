import { loadInkFile } from '../ink/ink-file';
import type { Limits } from '../limits';
import { isCompiledInk } from '../story/file-system';
import { type FileStory, type OpenOptions, openStoryWith } from '../story/open-story';
import { loadInkTools } from './ink-within-limits';

export interface NodeOpenOptions extends OpenOptions {
  /** The folder of the built command, with the modules that are loaded by their paths. */
  readonly assets: string;
  /** Where a kit story's code is to run. In Node it may use Node's modules. */
  readonly platform: 'node' | 'browser';
  /** With these, a file that does not finish loading is a failure. */
  readonly limits?: Limits;
}

/** Opens a story file of either format. Neither esbuild nor inkjs is loaded for the other's stories. */
export function openStoryFile(name: string, options: NodeOpenOptions): Promise<FileStory> {
  return openStoryWith(options.files, name, async (path, keptName) =>
    /\.ink$/i.test(path) || isCompiledInk(options.files, path)
      ? loadInkFile(path, keptName, loadInkTools(options.assets, options.limits), options)
      : (await import('./kit/kit-file')).loadKitFile(path, options),
  );
}
