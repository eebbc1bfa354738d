// An ink save holds the choices on offer, the variables, a count for each section that has run, the state before its
// last turn, and hashes of the knots that it has been in. It holds no list of answers, so its size is bounded by the
// script's.
// A section is the part of a knot, a stitch, a choice, a gather or a branch that is outside any other. After an edit,
// the counts tell whether the logic that changed is logic that this game has run.
import { FORMAT, FORMAT_VERSION } from '@emptydesk/core/formats';
import { Container, type InkObject } from '../../inkjs';
import { containerAt, isShuffle, pathOf } from '../../script/objects';
import { sceneOfId } from '../../script/section';
import type { Game, InkRuntime } from '../game';
import { callOf } from '../offers';
import { recordOf } from '../table';
import { typeOf, type Value } from '../values';
import type { SavedGame } from './parse-state';

/** The version of the state inside an ink save. Version 1 had no trace. */
export const STATE_VERSION = 2;
/** A save must stay under 1 MiB even while it carries a second state. Scenes past this many characters are left out. */
const MAX_OUTLINE_LENGTH = 200_000;

/** The objects that a game names by their paths, and the shuffles of its last turn, whose paths are their seeds. */
function objectsNamedBy({ script, outline }: InkRuntime, { offers, values, trace }: SavedGame): InkObject[] {
  const last = trace?.last;
  const entries = [...offers, ...(last?.choice ? [last.choice] : [])];
  const frames = entries.flatMap((entry) => entry.frames);
  const held = [values, last?.values ?? {}, ...frames.map(({ temps }) => temps)].flatMap((each) => Object.values(each));
  const targetIn = (value: Value): string[] =>
    typeof value === 'object' && value && 'target' in value ? [value.target] : [];
  const paths = [...entries.map(({ target }) => target), ...held.flatMap(targetIn)];
  const shuffles = Object.keys(last?.visits ?? {}).flatMap((id) => {
    const { kind, object } = outline.withId(id) ?? {};
    return kind === 'sequence' && object instanceof Container && object.content.some(isShuffle) ? object : [];
  });
  return [
    ...paths.flatMap((path) => containerAt(script.root, path) ?? []),
    ...frames.flatMap((frame) => callOf(script, frame) ?? []),
    ...shuffles,
  ];
}

/**
 * Writes a game, with an outline of the scenes that it has been in, by which an edited script can tell what changed.
 */
export function writeSave(runtime: InkRuntime, played: Game): string {
  const game = {
    ...played,
    values: recordOf(played.values),
    trace: { ...played.trace, visits: recordOf(played.trace.visits) },
  };
  const { script, outline, machine } = runtime;
  const { story, ...state } = game;
  const places = new Map<string, string>();
  for (const object of objectsNamedBy(runtime, game)) {
    const section = outline.of(object);
    if (section) places.set(pathOf(object), section.id);
  }
  const scenes = new Map<string, string>();
  let room = MAX_OUTLINE_LENGTH;
  for (const scene of new Set([...places.values(), ...Object.keys(game.trace.visits)].map(sceneOfId))) {
    const text = outline.encoded.get(scene) ?? '';
    if (text.length > room) continue;
    room -= text.length;
    scenes.set(scene, text);
  }
  const retyped = [...Object.entries(game.values), ...Object.entries(game.trace.last?.values ?? {})]
    .filter(([name, value]) => machine.globals.has(name) && typeOf(value) !== typeOf(machine.globals.get(name) ?? null))
    .map(([name]) => name);
  return JSON.stringify({
    format: FORMAT,
    version: FORMAT_VERSION,
    story,
    storyVersion: STATE_VERSION,
    shape: script.shape,
    state,
    outline: { logic: outline.logic, places: Object.fromEntries(places), retyped, scenes: Object.fromEntries(scenes) },
  });
}
