import { isBuiltin } from 'node:module';
import { kit } from '@emptydesk/core/authoring';
import { suggest } from '@emptydesk/core/player';

/** The prefix that each of Node's globals is given in the bundle for a page. */
export const NODE_ONLY = '$nodeOnly_';

const notInPage = (name: string): string => `A page has no "${name}", which is part of Node. Take it out to export.`;

/** Adds a next step to a message from esbuild. */
export function withBuildAdvice(message: string): string {
  const [, missing = ''] = /^Could not resolve "(.+)"$/.exec(message) ?? [];
  if (isBuiltin(missing)) return notInPage(missing);
  if (!/^(Expected|Unexpected|Unterminated|Syntax error)/.test(message)) return message;
  return `${message}. Look for a missing comma, bracket or quote, on this line or above it.`;
}

/** JavaScript's own messages mean little to a beginner, so the usual ones get a next step. */
export function withAdvice(message: string): string {
  const [problem = '', name] = /([\w$]+) is not defined$/.exec(message) ?? [];
  if (name === undefined) return message;
  if (name.startsWith(NODE_ONLY)) return message.replace(problem, notInPage(name.slice(NODE_ONLY.length)));
  if (Object.hasOwn(kit, name)) return `${message}. Add ${name} to the names that are taken from the kit, at the top.`;
  const builders = Object.keys(kit);
  const meant = builders.find((each) => each.toLowerCase() === name.toLowerCase()) ?? suggest(name, builders);
  return `${message}. ${meant ? `Did you mean ${meant}? ` : ''}If it is a variable, name it first: ({ ${name} }) => [ … ]`;
}
