// An ink story as `emptydesk dev` plays it. It is not published: that page bundles it.
import type { Steering } from '@emptydesk/core/check';
import {
  type Engine,
  isFields,
  isSeed,
  type Output,
  parseSave,
  quote,
  readAction,
  type State,
  StoryError,
  type Turn,
} from '@emptydesk/core/formats';
import { chosen, engineOf, type InkOptions, turnOf } from '../engine/create-ink-engine';
import { type Game, gameOf, InkRuntime } from '../engine/game';
import { promptOf, say } from '../engine/output';
import { present } from '../engine/present';
import { type Setting, settingFor, shownAs } from '../engine/settings';
import { lookUp, recordOf } from '../engine/table';
import { partial } from '../engine/trace';
import { parameterCount } from '../script/consumers';
import { containerAt, pathOf } from '../script/objects';
import { scenesOf } from '../script/scenes';
import { Script } from '../script/script';

const NO_LONGER_PLAYS =
  'Your game no longer plays the same way from here. Undo the edit to get your place back, or play on.';

/** Something that the author did. A choice is known by its text or, if only that has changed, by its place. */
type AuthorAction =
  | { readonly label: string; readonly index: number; readonly among: number }
  | { readonly scene: string }
  | { readonly name: string; readonly setting: Setting };

/** A game with all that led to it, of which the present draft could follow the first so many steps. */
interface DevGame extends Game {
  readonly trail: readonly AuthorAction[];
  readonly followed: number;
}

const devGameOf = (state: State): DevGame => state as DevGame;

/** A game that the author has steered, whose last turn therefore cannot be played again. */
const steered = ([game, output]: [Game, Output[]]): [Game, Output[]] => [
  { ...game, trace: partial(game.trace) },
  output,
];

/** Does one step. Throws a `StoryError` if it cannot be done. */
function take(runtime: InkRuntime, game: Game, step: AuthorAction): [Game, Output[]] {
  const { script, machine } = runtime;
  if ('label' in step) {
    const { offers } = game;
    const placed = offers[step.index];
    const named = placed?.label === step.label ? placed : offers.find(({ label }) => label === step.label);
    const offer = named ?? (offers.length === step.among ? placed : undefined);
    if (offer) return runtime.play(game, offer);
    throw new StoryError('malformed', `There is no choice ${quote(step.label)}.`);
  }
  if ('scene' in step) {
    // A map's box may be a later menu of a knot.
    const target = step.scene.replace(/-\d+$/, '');
    if (target === script.sceneOf(script.root)) return steered(runtime.play(game));
    if (containerAt(script.root, target))
      return steered(runtime.play(game, { target, inside: '', frames: [{ temps: {} }] }));
    throw new StoryError('unknown-scene', `There is no knot ${quote(target)}.`);
  }
  const old = lookUp(game.values, step.name) ?? machine.globals.get(step.name) ?? null;
  const values = runtime.kept([[step.name, settingFor(script, step.name, old, step.setting)]], game.values);
  return steered([{ ...game, values }, []]);
}

/** Plays a trail from the opening, as far as it still goes. */
function replay(runtime: InkRuntime, seed: string, trail: readonly AuthorAction[]): DevGame {
  let [game] = runtime.play(runtime.blank(seed));
  let followed = 0;
  try {
    for (const step of trail) {
      [game] = take(runtime, game, step);
      followed++;
    }
  } catch (error) {
    if (!(error instanceof StoryError)) throw error;
  }
  return { ...game, trail, followed };
}

/**
 * An engine whose saves outlast any edit, since they are opened by making the same choices again, as Inky does. It
 * comes with the author's way into its games, and with the slow parts of its first turn, for a page to do one by one.
 */
export function draftInk(
  compiled: string,
  { id, title, entries, once, variables, externals }: InkOptions,
): { engine: Engine; steer: (state: State) => Steering; preparations: readonly (() => unknown)[] } {
  const runtime = new InkRuntime(new Script(compiled), id, { entries, once, variables, externals });
  const plain = engineOf(runtime, title);
  const scenes = scenesOf(runtime.script).flatMap((scene) => (parameterCount(scene) === 0 ? pathOf(scene) : []));

  function advance(before: DevGame, step: AuthorAction): Turn {
    const [game, output] = take(runtime, before, step);
    const trail = [...before.trail.slice(0, before.followed), step];
    const after: DevGame = { ...game, trail, followed: trail.length };
    return present(turnOf(runtime, after, output));
  }

  const engine: Engine = {
    ...plain,
    start(options): Turn {
      const [state, output] = plain.start(options);
      const draft: DevGame = { ...gameOf(state), trail: [], followed: 0 };
      return [draft, output];
    },
    step(state, action): Turn {
      const draft = devGameOf(state);
      const offer = chosen(draft, promptOf(runtime.script, draft.offers), readAction(action));
      if ('label' in offer)
        return advance(draft, { label: offer.label, index: draft.offers.indexOf(offer), among: draft.offers.length });
      const [, output] = plain.step(state, action);
      const isShort = draft.followed < draft.trail.length && output[0]?.type !== 'rejected';
      return [state, isShort ? output.toSpliced(-1, 0, say(NO_LONGER_PLAYS, 'warning')) : output];
    },
    serialize(state): string {
      const { trail, followed, ...game } = devGameOf(state);
      return JSON.stringify({ ...JSON.parse(plain.serialize(game)), trail, followed });
    },
    deserialize(text): State {
      const { shape, state, trail, followed } = parseSave(text);
      const steps: readonly AuthorAction[] = Array.isArray(trail) ? trail : [];
      const seed = isFields(state) ? state.seed : undefined;
      if (Array.isArray(trail) && shape !== runtime.script.shape && isSeed(seed)) return replay(runtime, seed, steps);
      const draft: DevGame = { ...gameOf(plain.deserialize(text)), trail: steps, followed: Number(followed) || 0 };
      return draft;
    },
  };

  const steer = (state: State): Steering => ({
    scenes,
    variables: [...new Map([...runtime.machine.globals, ...Object.entries(recordOf(gameOf(state).values))])]
      .filter(([name]) => runtime.machine.globals.has(name))
      .map(([name, value]) => ({ id: name, ...shownAs(value) })),
    set: (name, setting) => advance(devGameOf(state), { name, setting }),
    jump: (scene) => advance(devGameOf(state), { scene }),
  });
  return { engine, steer, preparations: [() => runtime.script.shape, () => runtime.outline] };
}
