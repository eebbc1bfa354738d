import { type Fields, isFields, StoryError } from '@emptydesk/core/formats';
import { Container, FloatValue, Story, StringValue } from '../inkjs';
import { objectsIn } from './objects';

/** `inkVersionMinimumCompatible`, which inkjs tells only to a story that it has loaded. */
const OLDEST_VERSION = 18;
const STRING_OR_WHOLE_FLOAT = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d+(?:\.\d+)?[eE]\+?\d+|-?\d+\.0+(?![\deE]))|[\d.]+/g;
/** Most scripts have none, and this tells so much sooner. */
const MAY_HAVE_WHOLE_FLOAT = /[[,:]\s*-?\d+(\.0|(\.\d+)?[eE])/;
/** The `story.js` of a page that Inky exports. */
const EXPORTED = /^var storyContent\s*=(.*\})\s*;?$/s;
/** Starts the text that stands for a float such as 2.0 or 1E+10, which JSON would make an integer, on its way through JSON. */
export const FLOAT_MARK = '\u0000float ';

export const malformed = (message: string): StoryError => new StoryError('malformed', message);

export function parse(text: string): Fields {
  const marked = (whole: string, float?: string): string => (float ? JSON.stringify(`^${FLOAT_MARK}${float}`) : whole);
  let json: unknown;
  try {
    // Trimming also drops a byte order mark.
    const bare = text.trim();
    const source = EXPORTED.exec(bare)?.[1] ?? bare;
    json = JSON.parse(MAY_HAVE_WHOLE_FLOAT.test(source) ? source.replace(STRING_OR_WHOLE_FLOAT, marked) : source);
  } catch {
    throw malformed('This is not compiled ink: it is cut short, or is not JSON.');
  }
  if (isFields(json) && typeof json.inkVersion === 'number') return json;
  throw malformed('This is not compiled ink: it has no inkVersion.');
}

function checkVersion(version: number): void {
  const newest = Story.inkVersionCurrent;
  if (version >= OLDEST_VERSION && version <= newest) return;
  throw malformed(
    `This was compiled by ${version > newest ? 'a newer' : 'an older'} version of ink: its inkVersion is ${version}, and only ${OLDEST_VERSION} to ${newest} can be played. Give the .ink file instead, or compile it again with ink 1.1 or 1.2.`,
  );
}

function restoreFloats(container: Container): void {
  for (const [index, child] of container.content.entries()) {
    if (!(child instanceof StringValue && child.value?.startsWith(FLOAT_MARK))) continue;
    const float = new FloatValue(Number(child.value.slice(FLOAT_MARK.length)));
    float.parent = container;
    container.content[index] = float;
  }
}

/** Loads compiled ink into inkjs. Throws a `StoryError` if it cannot. */
export function readJson(text: string): { json: Fields; story: Story } {
  const json = parse(text);
  checkVersion(Number(json.inkVersion));
  try {
    // inkjs plays the older versions as they are, but would write a warning to the console.
    const story = new Story({ listDefs: {}, ...json, inkVersion: Story.inkVersionCurrent });
    for (const object of objectsIn(story.mainContentContainer)) if (object instanceof Container) restoreFloats(object);
    story.ResetState();
    return { json, story };
  } catch (error) {
    throw malformed(`This compiled ink is damaged. ${error instanceof Error ? error.message.slice(0, 200) : ''}`);
  }
}
