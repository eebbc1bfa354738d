import { damaged, isFields } from '@emptydesk/core/formats';
import { matchSections } from '../../script/match-sections';
import { decodeScene } from '../../script/outline';
import { type Section, type Summary, sceneOfId, sectionId } from '../../script/section';
import type { InkRuntime } from '../game';
import type { Trace } from '../trace';
import { isTexts } from '../values';
import { type Edit, sceneInWords, UNKNOWN_CHANGE } from './edit';

/** A scene as it was and as it is. */
interface Comparison {
  readonly before: readonly Summary[];
  readonly after: readonly Section[];
  readonly pairs: ReadonlyMap<number, number>;
}

const indexOfId = (id: string): number => Number(id.slice(id.lastIndexOf(':') + 1));

/**
 * Whether all that has run of a scene would run the same way again: each such section has the same instructions, and
 * they lead to the same sections.
 */
function runsAsBefore({ before, after, pairs }: Comparison, wasVisited: (index: number) => boolean): boolean {
  const hasRun = (index: number): boolean => {
    const section = before[index];
    return wasVisited(section?.kind === 'menu' || section?.kind === 'call' ? section.parent : index);
  };
  const run = [...before.keys()].filter(hasRun);
  const runNow = new Set(run.map((index) => pairs.get(index)));
  return run.every((index) => {
    const was = before[index];
    const is = after[pairs.get(index) ?? -1];
    if (!was || !is || was.logic !== is.logic) return false;
    // Other scenes know a label by its name. A new one is harmless, unless it has been taken from elsewhere.
    if (was.name !== is.name && (was.name !== '' || before.some(({ name }) => name === is.name))) return false;
    return was.links.every((link, at) => (hasRun(link) ? pairs.get(link) === is.links[at] : !runNow.has(is.links[at])));
  });
}

/** Compares the outline in a save with that of the script as it is now. */
export function compareOutline({ outline }: InkRuntime, saved: unknown, trace: Trace): Edit {
  if (!isFields(saved) || !isFields(saved.scenes) || !isFields(saved.places) || !isTexts(saved.retyped))
    throw damaged('it has no outline of its script');
  const { retyped } = saved;
  const places = new Map(Object.entries(saved.places).map(([path, id]) => [path, String(id)]));
  const scenes = new Map<string, Comparison>();
  for (const [scene, text] of Object.entries(saved.scenes)) {
    const before = decodeScene(text);
    if (!before) throw damaged('its outline of the script is wrong');
    const after = outline.scenes.get(scene) ?? [];
    const isSame = text === outline.encoded.get(scene);
    const pairs = isSame ? new Map(before.map((_, index) => [index, index])) : matchSections(before, after);
    scenes.set(scene, { before, after, pairs });
  }
  const isSameLogic = saved.logic === outline.logic;

  function sectionNow(id: string | undefined): Section | undefined {
    if (id === undefined) return undefined;
    const scene = scenes.get(sceneOfId(id));
    if (scene) return scene.after[scene.pairs.get(indexOfId(id)) ?? -1];
    // The save had no room for this scene's outline.
    return isSameLogic || indexOfId(id) === 0 ? outline.withId(id) : undefined;
  }

  const sectionAt = (path: string): Section | undefined => sectionNow(places.get(path));

  function summaryAt(path: string): Summary | undefined {
    const id = places.get(path) ?? '';
    return scenes.get(sceneOfId(id))?.before[indexOfId(id)];
  }

  function menuOf(path: string): Section | undefined {
    const parent = summaryAt(path)?.parent;
    const menu =
      parent === undefined
        ? outline.parentOf(sectionAt(path))
        : sectionNow(sectionId(sceneOfId(places.get(path) ?? ''), parent));
    return menu?.kind === 'menu' ? menu : undefined;
  }

  function rekeyed<T>(record: Readonly<Record<string, T>>): Record<string, T> {
    const entries = Object.entries(record).flatMap(([id, value]): [string, T][] => {
      const section = sectionNow(id);
      return section ? [[section.id, value]] : [];
    });
    return Object.fromEntries(entries);
  }

  const changes = [...new Set(Object.keys(trace.visits).map(sceneOfId))]
    .filter((name) => {
      const scene = scenes.get(name);
      return scene ? !runsAsBefore(scene, (index) => sectionId(name, index) in trace.visits) : !isSameLogic;
    })
    .map((scene) => `events in ${sceneInWords(scene)}`);
  const { last } = trace;
  const shuffles = [...places.keys()].flatMap((path): [Section, string][] => {
    const section = sectionAt(path);
    return section?.kind === 'sequence' ? [[section, path]] : [];
  });
  return {
    changes: changes.length === 0 && trace.isPartial && !isSameLogic ? [UNKNOWN_CHANGE] : changes,
    trace: {
      ...trace,
      visits: rekeyed(trace.visits),
      ...(last && { last: { ...last, visits: rekeyed(last.visits) } }),
    },
    shuffles: new Map(shuffles),
    sectionAt,
    menuOf,
    callAt: ([container, index]) => sectionAt(`${container}.${index}`.replace(/^\./, '')),
    isReworded: (path) => summaryAt(path)?.caption !== sectionAt(path)?.caption,
    mayHold: (name) => retyped.includes(name),
  };
}
