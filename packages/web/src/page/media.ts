import type { Engine, Turn } from '@emptydesk/core';
import { MEDIA_ELEMENT_ID } from './html';

/** The URL of a picture or a sound, if that is not its name. */
type Locator = (name: string) => string | undefined;

/** Finds the pictures and sounds that `emptydesk export` has put into the page. */
export function mediaInPage(): Locator {
  const media = new Map<string, string>(JSON.parse(document.getElementById(MEDIA_ELEMENT_ID)?.textContent ?? '[]'));
  return (name) => media.get(name);
}

/** The same turn, with its pictures and sounds at the URLs that `urlOf` gives. */
export function turnWithMedia([state, output]: Turn, urlOf: Locator): Turn {
  return [state, output.map((each) => ('src' in each ? { ...each, src: urlOf(each.src) ?? each.src } : each))];
}

/** The same engine, with the pictures and sounds of every turn at the URLs that `urlOf` gives. */
export function withMedia(engine: Engine, urlOf: Locator): Engine {
  return {
    ...engine,
    start: (options) => turnWithMedia(engine.start(options), urlOf),
    step: (state, action) => turnWithMedia(engine.step(state, action), urlOf),
  };
}
