import { FLOAT_MARK, parse } from '../script/read-json';

/** How a float such as 2.0 looks in JSON, once `parse` has made text of it. */
const MARKED_FLOAT = new RegExp(`"\\^${JSON.stringify(FLOAT_MARK).slice(1, -1).replace('\\', '\\\\')}([-\\d.]+)"`, 'g');

/** Compiled ink with only what a runtime reads. What a compiler has added, such as the paths of files, is left out. */
export function published(compiled: string): string {
  const { inkVersion, root, listDefs } = parse(compiled);
  return JSON.stringify({ inkVersion, root, listDefs }).replace(MARKED_FLOAT, '$1');
}
