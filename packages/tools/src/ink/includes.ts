import type { FileSystem } from '../story/file-system';

/** The paths that a name could mean on a disk that ignores letter case. */
function withAnyCase(files: FileSystem, folder: string, name: string): string[] {
  const same = (a: string, b: string): boolean => a.normalize().toLowerCase() === b.normalize().toLowerCase();
  return name.split('/').reduce(
    (paths, part) =>
      paths.flatMap((path) => {
        const names = /^\.{0,2}$/.test(part)
          ? [part]
          : files.list(files.resolve(folder, path)).filter((each) => same(each, part));
        return names.map((each) => files.join(path, each));
      }),
    [''],
  );
}

/**
 * The file that an `INCLUDE` names. A script from Windows or macOS may have backslashes, and the wrong letter case, of
 * which `warn` is told. Throws if that leaves two files.
 */
export function includedPath(
  files: FileSystem,
  folder: string,
  written: string,
  warn: (message: string) => void,
): string {
  const name = written.replaceAll('\\', '/');
  const exact = files.resolve(folder, name);
  const [match, other] = files.stat(exact) ? [] : withAnyCase(files, folder, name);
  if (other !== undefined)
    throw new Error(`It could be ${match} or ${other}. Write the name with the letter case of one.`);
  if (match === undefined) return exact;
  warn(`The file is named ${match}. With other letter case, Inky and Unity will not find it on Linux.`);
  return files.resolve(folder, match);
}
