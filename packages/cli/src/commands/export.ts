import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cleanText } from '@emptydesk/core/player';
import { search } from '../authors/search';
import { causeOf, EXIT, Failure, report } from '../failure';
import { writeText } from '../files/text-file';
import type { Host } from '../host';
import { findStory, startStory } from './find-story';

const QUICK_LOOK_STATES = 5000;
const OUR_PAGE = '<meta name="generator" content="emptydesk">';

function checkTarget(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile() && stats.size > 0 && !readFileSync(path).includes(`\n${OUR_PAGE}\n`)) {
    throw new Error('The file is there already and is not an exported story, so it has been left alone.');
  }
}

/** `emptydesk export`. */
export async function exportStory(
  host: Host,
  name: string | undefined,
  { out }: { readonly out: string },
): Promise<number> {
  const story = await findStory(host, name);
  const { file, id, title } = story;
  if (file?.hasImports)
    throw new Failure(`${file.path} has imports, which a page cannot follow. Bundle it into one file first.`);
  startStory(story, host.freshSeed());
  if (file && search(host, story, { maxStates: QUICK_LOOK_STATES }).faults.length > 0) {
    report(host, 'This story seems to have faults. Run emptydesk check to see them.');
  }
  // With no "<" left in either, nothing in a story can end the element that holds it.
  const exported = JSON.stringify(file ? { source: file.source } : { story: id }).replaceAll('<', '\\u003c');
  const page = readFileSync(join(host.assets, 'page.html'), 'utf8')
    .replace(/(?<=<title>)[^<]*/, () => title.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`))
    .replace(/(?<=id="exported">)\{\}/, () => exported);
  try {
    checkTarget(out);
    writeText(out, page.trimEnd());
  } catch (error) {
    throw new Failure(`Cannot write ${out}. ${causeOf(error)}`);
  }
  host.stdout.write(`${cleanText(`Wrote ${out}. Open it in a browser, or send it to a friend.`)}\n`);
  return EXIT.ok;
}
