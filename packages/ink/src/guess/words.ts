import type { Setting } from '../engine/settings';
import { externalCalls, hasFallback, isResultDropped, isResultNeeded } from '../script/externals';
import type { Script } from '../script/script';
import type { Guess } from '.';

const MAX_NAMES = 8;

function listed(names: readonly string[]): string {
  const rest = names.length - MAX_NAMES;
  return names.slice(0, MAX_NAMES).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

function alternatives(values: readonly Setting[]): string {
  const all = values.map((value) => JSON.stringify(value));
  return all.length > 1 ? `${all.slice(0, -1).join(', ')} or ${all.at(-1)}` : all.join();
}

/** A sentence for each thing that a check has guessed of the game, or has left undone for lack of one. */
export function assumptionsAbout(script: Script, { guessed, settings }: Guess): string[] {
  const { entries, variables, externals } = guessed;
  const others = [...externalCalls(script)].filter(([name]) => !Object.hasOwn(settings.externals, name));
  const idle = others.flatMap(([name]) => (hasFallback(script, name) ? [] : name));
  const standIns = others.flatMap(([name, calls]) =>
    hasFallback(script, name) && calls.some((call) => isResultNeeded(call) || !isResultDropped(call)) ? name : [],
  );
  return [
    entries.length > 0 &&
      `Nothing diverts to most of the text, so the game is taken to enter at ${listed(entries)}, in any order and${settings.once.length > 0 ? ', but for those under "once",' : ''} any number of times.`,
    ...Object.entries(variables).map(
      ([name, values]) => `The game is taken to set ${name} to ${alternatives(values)}.`,
    ),
    ...Object.entries(externals).map(
      ([name, values]) => `The EXTERNAL ${name} is taken to give ${alternatives(values)}.`,
    ),
    standIns.length > 0 &&
      `Only the ink fallback was tried for the EXTERNAL ${listed(standIns)}. The game may give other results.`,
    idle.length > 0 && `A call of the EXTERNAL ${listed(idle)} is taken to do nothing.`,
  ].filter((sentence) => sentence !== false);
}

/** Advice on the text that a game might show, and that this check cannot. */
export function notesAbout({ unlinked, constants }: Guess): string[] {
  return [
    unlinked.length > 0 &&
      `Nothing diverts to ${listed(unlinked)}. If the game enters there, say so with --entry, or with "entries" in emptydesk.json.`,
    constants.length > 0 &&
      `The script tests ${listed(constants)} and never sets it first. If the game does, list its values under "variables" in emptydesk.json.`,
  ].filter((sentence) => sentence !== false);
}
