import { kit } from '@emptydesk/core/authoring';
import { suggest } from '@emptydesk/core/player';

/** JavaScript's own messages mean little to a beginner, so the usual ones get a next step. */
export function withAdvice(message: string, isSyntaxError = false): string {
  if (isSyntaxError) return `${message}. Look for a missing comma, bracket or quote, on this line or above it.`;
  const [, name] = /(\w+) is not defined$/.exec(message) ?? [];
  if (name === undefined) return message;
  if (Object.hasOwn(kit, name)) return `${message}. Add ${name} to the names that are taken from the kit, at the top.`;
  const builders = Object.keys(kit);
  const meant = builders.find((each) => each.toLowerCase() === name.toLowerCase()) ?? suggest(name, builders);
  return `${message}. ${meant ? `Did you mean ${meant}? ` : ''}If it is a variable, name it first: ({ ${name} }) => [ … ]`;
}

/** Scene names that stand twice in a story file. JavaScript keeps the last, and says nothing. */
export function repeatedScenes(source: string): string[] {
  const names = [...source.matchAll(/^\s*['"]?([\w-]+)['"]?\s*:\s*(?:\w+\.)?(?:scene|ending)\(/gm)].map(
    ([, name = '']) => name,
  );
  return [...new Set(names.filter((name, index) => names.indexOf(name) < index))];
}
