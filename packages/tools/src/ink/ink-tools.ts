// Only this file loads inkjs. The command builds it apart from the rest, so that no other story pays for that.
import { openInk, startHelper } from '@emptydesk/ink/check';
import { compile } from '@emptydesk/ink/compile';
import { type FileSystem, readStoryText } from '../story/file-system';
import { type FileStory, type OpenOptions, openStoryWith } from '../story/open-story';
import { includedPath } from './includes';
import { type InkTools, loadInkFile } from './ink-file';

/** ink's compiler and runtime, with includes read from these files. */
export function inkToolsFor(files: FileSystem): InkTools<string> & { readonly startHelper: typeof startHelper } {
  return {
    open: openInk,
    startHelper,
    compile({ text, path, folder }, onEvent) {
      const readFile = (name: string, warn: (message: string) => void): string => {
        const read = includedPath(files, folder, name, warn);
        onEvent({ read });
        return readStoryText(files, read);
      };
      return compile(text, { readFile, file: path, needsContent: true, onWarning: (warning) => onEvent({ warning }) });
    },
  };
}

/** Opens an ink script, or compiled ink, in this thread. Nothing limits the time that it takes to compile. */
export function openInkStory(name: string, options: OpenOptions): Promise<FileStory> {
  const tools = inkToolsFor(options.files);
  return openStoryWith(options.files, name, (path, keptName) => loadInkFile(path, keptName, tools, options));
}
