import * as authoring from '@emptydesk/core/authoring';

const { createEngine, createKit, kit, StoryError } = authoring;

export const AUTHORING_IMPORT = /^(@emptydesk|emptydesk)\/core\/authoring$/;

const lent = { createEngine, createKit, kit, StoryError };

/** The source of `/authoring` for a story that has not installed it. It takes what the command or the page lends. */
export const AUTHORING_SOURCE = [
  'const take = (name) => emptydeskKit[name] ?? emptydeskKit.kit[name];',
  ...Object.keys(authoring).map((name) => `export const ${name} = /* @__PURE__ */ take('${name}');`),
].join('\n');

/** Lends the command's kit to the story code that this thread will run, and gives it. */
export function lendKit(): typeof kit {
  Object.assign(globalThis, { emptydeskKit: lent });
  return kit;
}
