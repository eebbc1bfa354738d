import { random } from '../engine/random';
import type { Question, Scene, Script, Step } from '../engine/story';
import { unusedId } from '../engine/unused-id';
import type { GameWords } from '../messages/game-words';
import { menu, option } from './questions';
import { scene } from './scenes';

/** A line of a conversation: a script, a question, or labels with what each leads to. */
export type Beat<V> = Script<V> | Question<V> | { readonly [label: string]: Beat<V> } | readonly Beat<V>[];

/** An id from a label, so that a save does not depend on where the option stands. */
function idOf(label: string): string {
  const words =
    label
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.slice(0, 5) ?? [];
  return /[^\0-\x7f\p{P}]/u.test(label) || words.length === 0
    ? `o${Math.floor(random(label, 'id')() * 36 ** 5).toString(36)}`
    : words.join('-');
}

/** The scenes of a conversation: one for each question, whose `enter` is the lines that lead up to it. */
function unfold<V>(id: string, beats: readonly Beat<V>[], words: GameWords): Record<string, Scene<V>> {
  const scenes: Record<string, Scene<V>> = {};
  const flat = (beat: Beat<V>): Beat<V>[] => (Array.isArray(beat) ? beat.flatMap(flat) : [beat]);
  const isStep = (beat: Beat<V>): beat is Step => typeof beat === 'object' && beat !== null && 'do' in beat;
  const isScript = (beat: Beat<V>): beat is Script<V> => typeof beat !== 'object' || beat === null || isStep(beat);
  const isQuestion = (beat: object): beat is Question<V> => 'kind' in beat && 'mistake' in beat;

  function questionOf(beat: object, rest: Script<V>): Question<V> {
    if (!isQuestion(beat)) {
      const ids: string[] = [];
      const options = Object.entries(beat).map(([label, then]) => {
        ids.push(unusedId(idOf(label), (each) => ids.includes(each)));
        return option(ids.at(-1) ?? '', label, weave(then, rest));
      });
      return menu(words.talkQuestion, options);
    }
    if (beat.mistake) return beat;
    if (beat.kind === 'text') return { ...beat, answer: (text: string) => [beat.answer(text), rest] };
    if (beat.kind === 'number') return { ...beat, answer: (value: number) => [beat.answer(value), rest] };
    const options = beat.options.map((each) => ({ ...each, script: weave(each.script, rest) }));
    return { ...beat, options, otherwise: [beat.otherwise, rest] };
  }

  /** Makes a scene, and gives its id. The id is taken before `build` runs, so that scenes are named in their order. */
  function add(name: string, build: () => Scene<V>): string {
    const free = unusedId(name, (each) => Object.hasOwn(scenes, each));
    scenes[free] = {};
    scenes[free] = { ...build(), talk: id };
    return free;
  }

  /** A script that plays some beats and then `after`. It stops at each question, and at each `visit`. */
  function weave(given: Beat<V>, after: Script<V>, name?: string): Script<V> {
    const all = flat(given);
    const at = all.findIndex((beat) => !isScript(beat) || (isStep(beat) && beat.do === 'visit'));
    const [lines, stop, later] = [all.slice(0, at < 0 ? undefined : at).filter(isScript), all[at], all.slice(at + 1)];
    if (!stop || typeof stop !== 'object') return [lines, after];
    if (isStep(stop) && stop.do === 'visit') {
      const then = add(`${id}--after-${stop.scene}`, () => scene({ enter: weave(later, after) }));
      return [lines, { ...stop, next: then }];
    }
    const first = isQuestion(stop)
      ? stop.kind === 'choice'
        ? stop.options[0]?.id
        : undefined
      : idOf(Object.keys(stop)[0] ?? '');
    const build = (): Scene<V> => scene({ enter: lines, ask: questionOf(stop, weave(later, after)) });
    return { do: 'go', scene: add(name ?? `${id}--${first ?? 'ask'}`, build), enter: true };
  }

  const enter = weave(beats, null, id);
  return { [id]: { ...scene({ enter }), talk: id }, ...scenes };
}

/**
 * A scene that is a run of small choices. After a choice's own lines, and any choices within them, the conversation
 * goes on below it. It should end by leaving the scene.
 */
export function talk<V>(...beats: readonly Beat<V>[]): Scene<V> {
  return { unfold: (id, words) => unfold(id, beats, words), mistake: undefined };
}
