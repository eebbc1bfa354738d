import { quote, StoryError } from '@emptydesk/core/formats';
import { ancestryOf, containerAt, pathOf, siblingsOf } from '../../script/objects';
import { ENTERED } from '../driver';
import { type Game, type InkRuntime, valuesOf } from '../game';
import { LAST_RANDOM, STORY_SEED } from '../load-state';
import type { Frame, Offer, ResumePoint } from '../offers';
import { recordOf, tableOf } from '../table';
import { countsOf, isCount, type LastTurn, type Trace, traceBefore, UNVISITED } from '../trace';
import { knownItems, typeOf, type Value } from '../values';
import { type Edit, inWords, misfit, sceneInWords, scenePath } from './edit';
import { withNewTemps } from './new-temps';
import type { SavedGame } from './parse-state';
import { type OpenMenu, offersOf, shownAt, startOfMenu, wordingOf } from './reopen-menus';

/** A notice names no more changes than this. */
const MAX_CHANGES = 5;

const callsOf = (frames: readonly Frame[]): string => frames.map(({ call }) => call).join(' ');

function lostPlace(what: string, path: string): Error {
  const scene = quote(sceneInWords(scenePath(path)));
  return misfit(`the ${what} that it stands at, in ${scene}, has been changed or removed`);
}

/** Carries a saved game over to the edited script. */
class Resumer {
  /** The variables that have lost their values, in words. */
  readonly lost = new Set<string>();

  constructor(
    private readonly runtime: InkRuntime,
    private readonly saved: SavedGame,
    private readonly edit: Edit,
  ) {}

  /** A value with its divert target where that now is, and without the list items that are gone. */
  #value(name: string, value: Value): Value | undefined {
    if (typeof value !== 'object' || value === null) return value;
    if ('target' in value) {
      const section = this.edit.sectionAt(value.target);
      return section && { target: pathOf(section.object) };
    }
    if (!('items' in value)) return value;
    const list = knownItems(this.runtime.script, value.items, value.origins ?? []);
    if (JSON.stringify(list) !== JSON.stringify(value)) this.lost.add(inWords(name));
    return list;
  }

  #global(name: string, saved: Value): Value | undefined {
    if (name === STORY_SEED || name === LAST_RANDOM || name[0] === ENTERED) return saved;
    const start = this.runtime.machine.globals.get(name);
    const fits = start !== undefined && (typeOf(saved) === typeOf(start) || this.edit.mayHold(name));
    return fits ? this.#value(name, saved) : undefined;
  }

  #variables(
    saved: SavedGame['values'],
    convert: (name: string, value: Value) => Value | undefined,
  ): Map<string, Value> {
    const variables = new Map<string, Value>();
    for (const [name, each] of Object.entries(saved)) {
      if (isCount(name)) continue;
      const value = convert(name, each);
      if (value === undefined) this.lost.add(inWords(name));
      else variables.set(name, value);
    }
    return variables;
  }

  /** A game with these variables and this trace's counts, and no choices yet. */
  #game(saved: SavedGame['values'], trace: Trace): Game {
    const { runtime } = this;
    const blank = runtime.blank(this.saved.seed);
    const globals = this.#variables(saved, (name, value) => this.#global(name, value));
    // A script that has gained its first draw starts from the game's seed.
    const values = new Map([
      ...Object.entries(recordOf(blank.values)),
      ...globals,
      ...countsOf(runtime.outline, trace),
    ]);
    return { ...blank, values: runtime.kept(values), trace: { ...trace, visits: tableOf(trace.visits) } };
  }

  /** A call stack, or else the path of a call on it that cannot be found. */
  #frames(saved: readonly Frame[]): Frame[] | string {
    const frames: Frame[] = [];
    for (const { call, temps: held } of saved) {
      const temps = Object.fromEntries(this.#variables(held, (name, value) => this.#value(name, value)));
      const { kind, object } = (call && this.edit.callAt(call)) ?? {};
      if (!call) frames.push({ temps });
      else if (kind === 'call' && object?.parent)
        frames.push({ call: [pathOf(object.parent), siblingsOf(object)[1]], temps });
      else return call[0];
    }
    return frames;
  }

  #entry({ target, inside, frames: saved }: ResumePoint): ResumePoint | undefined {
    const choice = this.edit.sectionAt(target);
    const frames = this.#frames(saved);
    if (choice?.kind !== 'choice' || typeof frames === 'string') return undefined;
    // It is one of the containers around the choice, and has moved with it.
    const outer =
      inside === undefined ? undefined : ancestryOf(choice.object).at(-1 - inside.split('.').filter(Boolean).length);
    return { target: pathOf(choice.object), ...(outer && { inside: pathOf(outer) }), frames };
  }

  /** The menus that the save stands at. Throws a `SaveError` if none of them can be found. */
  menus(): OpenMenu[] {
    const menus = new Map<string, OpenMenu>();
    let failure: Error | undefined;
    for (const { target, label, tags, frames: saved } of this.saved.offers) {
      const menu = this.edit.menuOf(target);
      const frames = this.#frames(saved);
      if (!menu || typeof frames === 'string') {
        failure ??= menu && typeof frames === 'string' ? lostPlace('tunnel', frames) : lostPlace('choice', target);
        this.lost.add(`a choice in ${sceneInWords(scenePath(target))}`);
        continue;
      }
      const choice = this.edit.sectionAt(target);
      const key = JSON.stringify([menu.id, frames]);
      const open = menus.get(key) ?? { menu, frames, offered: new Map() };
      if (choice) open.offered.set(choice, this.edit.isReworded(target) ? undefined : wordingOf(label, tags));
      menus.set(key, open);
    }
    if (failure && menus.size === 0) throw failure;
    return [...menus.values()];
  }

  /** Plays the last turn again, which gives its lines and its choices exactly as the edited script has them. */
  replayed(last: LastTurn): Game | undefined {
    const entry = last.choice && this.#entry(last.choice);
    if (last.choice && !entry) return undefined;
    const values = Object.entries({ ...this.saved.values, ...last.values }).filter(
      ([name]) => !last.unset.includes(name),
    );
    const before = this.#game(Object.fromEntries(values), traceBefore(this.edit.trace, last));
    const shufflePaths = new Map([...this.edit.shuffles].map(([{ object }, path]) => [object, path]));
    try {
      return this.runtime.play(before, entry, shufflePaths)[0];
    } catch (error) {
      if (error instanceof StoryError) return undefined;
      throw error;
    }
  }

  /** Leaves the game where it stands, and asks its menus again. */
  reopened(menus: readonly OpenMenu[], isUnchanged: boolean): Game {
    const { runtime, saved } = this;
    const { last: _, ...trace } = this.edit.trace;
    // A menu may have moved into a section that is new.
    const holders = menus.flatMap(({ menu }) => runtime.outline.parentOf(menu)?.id ?? []);
    const visits = { ...Object.fromEntries(holders.map((id) => [id, UNVISITED])), ...trace.visits };
    const game = this.#game(saved.values, { ...trace, visits });
    const values = valuesOf(game);
    const offers = menus.flatMap((open) => {
      const frames = isUnchanged ? open.frames : withNewTemps(runtime.script, open.frames, startOfMenu(open.menu));
      return offersOf(runtime, values, { ...open, frames }, isUnchanged);
    });
    const [first] = saved.offers;
    if (first && offers.length === 0) throw lostPlace('choice', first.target);
    return { ...game, offers, shown: shownAt(menus, saved.shown) };
  }
}

function isAt({ outline, script }: InkRuntime, { target, frames }: Offer, open: OpenMenu): boolean {
  const menu = outline.parentOf(outline.of(containerAt(script.root, target)));
  return menu === open.menu && callsOf(frames) === callsOf(open.frames);
}

/** A game whose past may not be one that this script could give. Throws a `SaveError` if it could not go on. */
function playable(runtime: InkRuntime, game: Game): Game {
  const { script } = runtime;
  const offers = game.offers.map((offer) => ({
    ...offer,
    frames: withNewTemps(script, offer.frames, containerAt(script.root, offer.target) ?? script.root),
  }));
  if (offers.length > 0 && offers.every((offer) => runtime.attempt(game, offer)[2].failure))
    throw misfit('every choice that it stands at now ends in an error');
  return { ...game, offers };
}

/**
 * Opens a save in an edited script. Unless it is as the same choices would now leave it, it carries a notice. Throws a
 * `SaveError` if its place is in doubt.
 */
export function resume(runtime: InkRuntime, saved: SavedGame, edit: Edit): Game {
  const resumer = new Resumer(runtime, saved, edit);
  const menus = resumer.menus();
  const { last } = edit.trace;
  const replayed = last && resumer.replayed(last);
  const isInPlace =
    menus.length === 0 || menus.some((open) => replayed?.offers.some((offer) => isAt(runtime, offer, open)));
  const isUnchanged = edit.changes.length === 0 && resumer.lost.size === 0;
  const game = replayed && isInPlace ? replayed : resumer.reopened(menus, isUnchanged);
  const changes = [...resumer.lost, ...edit.changes];
  if (last && game !== replayed && changes.length === 0) changes.push('the last turn');
  const dropped = [...new Set([...(saved.dropped ?? []), ...changes])].slice(0, MAX_CHANGES);
  if (dropped.length === 0) return game;
  return { ...(changes.length > 0 ? playable(runtime, game) : game), dropped };
}
