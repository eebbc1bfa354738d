import type { IndexedStory } from './index-story';
import { type Fields, isFields } from './json';
import type { GameState } from './run';
import { shapeOf } from './shape';
import type { Scene } from './story';
import { matchTalk, readOutlines, type TalkEntry } from './talk-outline';
import { unusedId } from './unused-id';

/** For each old id of a talk's scene, its new one, or `undefined` if that is not known. */
type Moves = Map<string, string | undefined>;

const sceneOfSpent = (id: string): string => id.replace(/\/.*/, '');
const listIn = (saved: unknown): unknown[] => (Array.isArray(saved) ? saved : []);

/** The outlines of the talks whose scenes a game names, if there are any. */
export function talksOf(
  { scenes, talks }: IndexedStory,
  game: GameState,
): Record<string, readonly TalkEntry[]> | undefined {
  const named = [game.scene, ...(game.callers ?? []).map(([id]) => id), ...game.spent.map(sceneOfSpent)];
  const ids = new Set(named.flatMap((id) => scenes.get(id)?.script.talk ?? []));
  return ids.size > 0 ? Object.fromEntries([...ids].map((id) => [id, talks.get(id) ?? []])) : undefined;
}

function movesByOutline({ talks }: IndexedStory, saved: unknown): Moves {
  const moves: Moves = new Map();
  for (const [talk, before] of readOutlines(saved)) {
    const after = talks.get(talk);
    if (!after || JSON.stringify(before) === JSON.stringify(after)) continue;
    const ids = matchTalk(before, after);
    for (const [id] of before) moves.set(id, ids.get(id));
  }
  return moves;
}

/** The id that a scene of a talk would have if no other had it first. */
function stemOf(id: string, { talk, ask }: Scene): string {
  const first = typeof ask === 'object' && ask.kind === 'choice' ? ask.options[0] : undefined;
  return first && id !== talk ? `${talk}--${first.id}` : id;
}

/**
 * A save from 0.2.0 has no outline. If giving one question back an old first option gives the save's `shape`, then that
 * option has been reworded and nothing has moved. Otherwise its place is in doubt.
 */
function movesByShape({ source }: IndexedStory, talk: string, saved: string, shape: unknown): Moves | undefined {
  const all = Object.entries(source.scenes);
  const own = all.filter(([, scene]) => scene.talk === talk);
  const others = all.filter(([, scene]) => scene.talk !== talk);
  const guessesFor = (oldStem: string): Moves[] =>
    own.flatMap(([reworded]): Moves[] => {
      const moves: Moves = new Map();
      const renamed = own.map(([id, scene]): [string, Scene] => {
        const old = unusedId(id === reworded && id !== talk ? oldStem : stemOf(id, scene), (each) => moves.has(each));
        moves.set(old, id);
        return [old, scene];
      });
      const scenes = Object.fromEntries([...others, ...renamed]);
      return shapeOf({ variables: source.variables, scenes }) === shape ? [moves] : [];
    });
  // A number at the end of an id is more likely to count like questions than to be a word of the option.
  const guesses = [saved.replace(/-\d+$/, ''), saved].map(guessesFor).find((each) => each.length > 0) ?? [];
  return new Set(guesses.map((moves) => moves.get(saved))).size === 1 ? guesses[0] : undefined;
}

/** Whether a talk has several questions that could have had this id, or had one more before the edit. */
function isAmbiguous({ source }: IndexedStory, id: string, shape: unknown): boolean {
  const { variables, scenes } = source;
  const scene = scenes[id] ?? {};
  const stem = stemOf(id, scene);
  const next = unusedId(stem, (each) => Object.hasOwn(scenes, each));
  return Object.hasOwn(scenes, `${stem}-2`) || shapeOf({ variables, scenes: { ...scenes, [next]: scene } }) === shape;
}

/** A state with the scenes of its talks under their new ids. One that cannot be found gives way to its talk's start. */
function moved({ words }: IndexedStory, state: Fields, moves: Moves): Fields {
  const dropped = [...listIn(state.dropped)];
  const isLost = (id: string): boolean => moves.has(id) && moves.get(id) === undefined;

  function place(id: unknown): unknown {
    if (typeof id !== 'string') return id;
    if (isLost(id)) dropped.push(words.lostPlace);
    return isLost(id) ? id.replace(/--.*/, '') : (moves.get(id) ?? id);
  }

  function spentNow(id: unknown): unknown[] {
    if (typeof id !== 'string') return [id];
    const scene = sceneOfSpent(id);
    if (isLost(scene)) dropped.push(words.lostChoice);
    return isLost(scene) ? [] : [(moves.get(scene) ?? scene) + id.slice(scene.length)];
  }

  const withPlace = (each: unknown): unknown => (Array.isArray(each) ? [place(each[0]), ...each.slice(1)] : each);
  const { scene, spent, callers, entered } = state;
  return {
    ...state,
    scene: place(scene),
    spent: Array.isArray(spent) ? spent.flatMap(spentNow) : spent,
    callers: Array.isArray(callers) ? callers.map(withPlace) : callers,
    entered: Array.isArray(entered)
      ? entered.filter((each) => !isLost(String(listIn(each)[0]))).map(withPlace)
      : entered,
    dropped,
  };
}

/** Brings the state of a save up to date with any edit to the talks that it names. */
export function followTalks(story: IndexedStory, save: Fields, state: unknown): unknown {
  // A migration that names a new scene knows best.
  if (!isFields(state) || !isFields(save.state) || state.scene !== save.state.scene) return state;
  if (save.talks !== undefined) return moved(story, state, movesByOutline(story, save.talks));
  const { scene } = state;
  if (typeof scene !== 'string' || save.shape === undefined || save.shape === story.shape) return state;
  const talk = scene.replace(/--.*/, '');
  if (!story.talks.has(talk)) return state;
  const moves = movesByShape(story, talk, scene, save.shape);
  if (moves) return moved(story, state, moves);
  if (!story.scenes.has(scene) || isAmbiguous(story, scene, save.shape))
    return moved(story, state, new Map([[scene, undefined]]));
  return { ...state, dropped: [...listIn(state.dropped), story.words.unsurePlace] };
}
