// Saves from 0.2.0 and before have no outline. They hold a hash of the text at each path that they name (`marks`),
// which of several alike it was (`twins`), and a hash of each choice in its menu (`menus`). Nothing in them tells of a
// change to logic, so the player is always told that there may have been one.
import { damaged, type Fields, isFields } from '@emptydesk/core/formats';
import { Container } from '../../inkjs';
import { choicesIn, markOf } from '../../script/marks';
import { parentPath, pathOf } from '../../script/objects';
import { digest } from '../../script/script';
import type { Section } from '../../script/section';
import type { InkRuntime } from '../game';
import { traceFromCounts } from '../trace';
import { typeOf } from '../values';
import { type Edit, sceneInWords, scenePath, UNKNOWN_CHANGE } from './edit';
import type { SavedGame } from './parse-state';
import { wasShown } from './reopen-menus';

const own = (fields: unknown, key: string): unknown =>
  isFields(fields) && Object.hasOwn(fields, key) ? fields[key] : undefined;
const listAt = (fields: unknown, key: string): unknown[] => [own(fields, key) ?? []].flat();
const lastName = (path: string): string => path.slice(path.lastIndexOf('.') + 1);
const only = <T>(items: readonly T[]): T | undefined => (items.length === 1 ? items[0] : undefined);

/** A path without its indexes, which a new line of prose changes. */
const namesIn = (path: string): string => path.replace(/(^|\.)\d+(?=\.|$)/g, '');

class MarkFinder {
  constructor(
    private readonly runtime: InkRuntime,
    private readonly save: Fields,
    private readonly game: SavedGame,
  ) {}

  #sectionsAround(path: string): readonly Section[] {
    const { outline, script } = this.runtime;
    return outline.scenes.get(scenePath(path) || script.sceneOf(script.root)) ?? [];
  }

  hasSameMark(path: string, { object }: Section): boolean {
    return markOf(this.runtime.script, object) === own(this.save.marks, path);
  }

  /** Whether the line before a menu or a call is among the last that the player saw. */
  #wasLedUpTo(section: Section | undefined): boolean {
    return section !== undefined && wasShown(section.lead, this.game.shown);
  }

  /** One of several that read alike, provided that the scene has as many as it had. */
  #byOrder(path: string, alike: readonly Section[]): Section | undefined {
    const [index = 0, count = 1] = listAt(this.save.twins, path);
    return alike.length === count ? alike[Number(index)] : undefined;
  }

  #choice(path: string): Section | undefined {
    const { outline } = this.runtime;
    const position = listAt(own(this.save.menus, parentPath(path)), 'names').indexOf(lastName(path));
    const alike = this.#sectionsAround(path).flatMap((menu) => {
      const choices = menu.kind === 'menu' ? outline.choicesOf(menu) : [];
      // 0.1.0 did not list a menu's choices.
      const choice =
        choices[position] ?? choices.find(({ object }) => position < 0 && lastName(pathOf(object)) === lastName(path));
      return choice && this.hasSameMark(path, choice) ? choice : [];
    });
    const isOnOffer = this.game.offers.some(({ target }) => parentPath(target) === parentPath(path));
    const asked = isOnOffer ? only(alike.filter((choice) => this.#wasLedUpTo(outline.parentOf(choice)))) : undefined;
    return asked ?? this.#byOrder(path, alike) ?? this.#reworded(path, isOnOffer);
  }

  /** The choice in the same position, if its scene has as many as it had and something else of its menu is the same. */
  #reworded(path: string, isOnOffer: boolean): Section | undefined {
    const { outline, script } = this.runtime;
    const saved = own(this.save.menus, parentPath(path));
    const texts = listAt(saved, 'texts');
    const all = this.#sectionsAround(path).filter(({ kind }) => kind === 'choice');
    const choice = only(all.filter(({ object }) => namesIn(pathOf(object)) === namesIn(path)));
    const menu = choice?.object.parent;
    if (!(menu instanceof Container) || own(saved, 'inScene') !== all.length) return undefined;
    const now = choicesIn(script, menu).map(({ words }) => digest(words.join()));
    const changed = now.filter((text, index) => text !== texts[index]);
    if (now.length !== texts.length || changed.some((text) => texts.includes(text))) return undefined;
    const isKnown =
      changed.length < Math.max(now.length, 2) || (isOnOffer && this.#wasLedUpTo(outline.parentOf(choice)));
    return isKnown ? choice : undefined;
  }

  section(path: string): Section | undefined {
    const sections = this.#sectionsAround(path);
    const name = lastName(path);
    if (path === scenePath(path)) return sections[0];
    if (name.startsWith('c-')) return this.#choice(path);
    if (!/^\d+$/.test(name)) return sections.find((section) => section.name === name);
    const alike = sections.filter((section) => section.kind === 'sequence' && this.hasSameMark(path, section));
    return this.#byOrder(path, alike);
  }

  /** A call of the same tunnel, if only one can be meant. The save does not say how many there were. */
  call(container: string, index: number): Section | undefined {
    const { outline } = this.runtime;
    const path = `${container}.${index}`.replace(/^\./, '');
    const alike = this.#sectionsAround(path).filter((each) => each.kind === 'call' && this.hasSameMark(path, each));
    const isMarked = own(this.save.marks, container) !== undefined;
    const holder = isMarked ? this.section(container) : undefined;
    const near = alike.filter((call) =>
      isMarked ? outline.parentOf(call) === holder : namesIn(pathOf(call.object)) === namesIn(path),
    );
    return only(alike) ?? only(near) ?? only(near.filter((call) => this.#wasLedUpTo(call)));
  }
}

/** Finds the places of a save that has no outline in the script as it is now. */
export function compareMarks(runtime: InkRuntime, save: Fields, game: SavedGame): Edit {
  if (!isFields(save.marks)) throw damaged('it has no state of an ink story');
  const { outline, machine } = runtime;
  const finder = new MarkFinder(runtime, save, game);
  const changes = new Set<string>();
  const trace = traceFromCounts(outline, new Map(Object.entries(game.values)), (path) => {
    const section = finder.section(path);
    if (!section) changes.add(`visits in ${sceneInWords(scenePath(path))}`);
    return section?.object;
  });
  return {
    changes: [...changes, UNKNOWN_CHANGE],
    trace,
    shuffles: new Map(),
    sectionAt: (path) => finder.section(path),
    menuOf: (path) => (lastName(path).startsWith('c-') ? outline.parentOf(finder.section(path)) : undefined),
    callAt: ([container, index]) => finder.call(container, index),
    isReworded(path) {
      const section = finder.section(path);
      return !section || !finder.hasSameMark(path, section);
    },
    // Scripts often start a variable at 0 and later give it a string or a list, but seldom the other way about.
    mayHold: (name) => !['list', 'target'].includes(typeOf(machine.globals.get(name) ?? null)),
  };
}
