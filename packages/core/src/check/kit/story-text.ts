import type { Engine, Span } from '../../engine/contract';
import { type IndexedStory, indexStory } from '../../engine/index-story';
import { random } from '../../engine/random';
import { readSeed } from '../../engine/seed';
import { playAtRandom } from '../play/random-player';
import { startOf, successors } from '../proof/simulate';
import { escaped, proofreadingText } from '../proofreading';
import { rulesFor } from '../rules';
import { findStory, type Subject } from './explore';
import { internalsOf } from './internals';
import { buildModel, type KitModel } from './model/build-model';
import type { Listener, RecordedText } from './model/context';
import { Sources } from './sources';

const MAX_RUNS = 500_000;
const RANDOM_MOVES = 50_000;
const MAX_GROWTHS = 1000;
/** These only draw the state of a minigame. */
const NOT_PROSE = new Set(['tiles', 'flash']);
/** These say how the lines fit together, and are not words of the story. */
const STRUCTURE_NOTES = new Set(['to', 'varies', 'otherwise']);
const PARTS = ['onChange', 'journal', 'refusals'];

/** Some words, and the option that they follow. */
type Line = RecordedText & { readonly under: string | undefined };

/** Where in a scene some words stand, and as what. */
type Place = { readonly under: string | undefined; readonly kind: string | undefined };

export interface TextOptions extends Subject {
  /** Default 1. With several, the words that any of them gives. */
  readonly seed?: string | number | readonly (string | number)[];
}

function marked({ text, emphasis, strong }: Span): string {
  const stars = `${emphasis ? '*' : ''}${strong ? '**' : ''}`;
  return `${stars}${escaped(text)}${stars}`;
}

function markdown(line: RecordedText): string {
  if ('as' in line) {
    if (line.as === 'text') return escaped(line.text);
    return line.as === 'option' ? `- **${escaped(line.text)}**` : `*(${line.as})* ${escaped(line.text)}`;
  }
  const text = (line.spans ?? [{ text: line.text }]).map(marked).join('');
  if (line.speaker !== undefined) return `**${escaped(line.speaker)}:** ${text}`;
  return line.tone === 'thought' ? `*(thought)* ${text}` : text;
}

/** One of each set of lines that differ only in what the player has typed: the shortest that has something typed. */
function withoutEchoes(lines: Iterable<Line>, texts: readonly string[]): RecordedText[] {
  const kept = new Map<string, { line: RecordedText; typed: number }>();
  for (const line of lines) {
    const whole = `${line.under} ${markdown(line)}`;
    const key = texts.reduce((rest, text) => rest.replaceAll(text, ''), whole);
    const typed = whole.length - key.length || Number.MAX_VALUE;
    if (typed < (kept.get(key)?.typed ?? Number.POSITIVE_INFINITY)) kept.set(key, { line, typed });
  }
  return [...kept.values()].map(({ line }) => line);
}

/**
 * Learns a story's model, which runs all of its text. Where there is too much of it, random games lead to the cases
 * that players meet.
 */
function* learn(story: IndexedStory, seed: string, listener: Listener): Generator<void, KitModel> {
  const { checkText } = rulesFor({ isJavaScript: true });
  const options = { sources: new Sources(story), seed, isLazy: false, maxRuns: MAX_RUNS, listener, checkText };
  const learnt = yield* buildModel(story, options);
  const { model, isWhole } = learnt;
  const draw = random(seed, 'text');
  let expansions = 0;
  const onUnknown = (_: unknown, expand: () => void): unknown => expansions++ < MAX_GROWTHS && expand();
  const games = playAtRandom(
    { start: () => startOf(model), move: (state, pick) => pick(successors(model, state, { onUnknown })) },
    { draw, maxTurns: isWhole ? 0 : RANDOM_MOVES, gameLength: () => RANDOM_MOVES },
  );
  yield* games;
  return learnt;
}

/** A story's words as Markdown, by scene. Lines that differ only in their numbers are given once. */
export function* gatherText(engine: Engine, options: TextOptions): Generator<void, string> {
  const { id, title } = findStory(engine, options);
  const source = internalsOf(engine, id)?.story.source;
  if (!source) throw new RangeError('storyText() needs an engine made by createEngine().');
  const story = indexStory({ ...source, distort: undefined });
  // No scene's id has brackets.
  const names = [...story.scenes.keys(), ...PARTS.map((part) => `(${part})`)];
  const recorded = new Map(names.map((name) => [name, new Map<string, Line>()]));
  const heard = new Map([...story.scenes.values()].map((scene) => [scene, new Map<string, Place[]>()]));
  const listener: Listener = (context, line) => {
    if (typeof line.text !== 'string' || ('as' in line && NOT_PROSE.has(line.as))) return;
    const { scene, part, option } = context;
    const kind = 'as' in line ? line.as : line.speaker;
    // Nearly every line has been heard before, which is quicker to tell than its key is to make.
    const inScene = heard.get(scene);
    const places = inScene?.get(line.text) ?? [];
    if (places.some((place) => place.under === (part ?? option) && place.kind === kind)) return;
    inScene?.set(line.text, [...places, { under: part ?? option, kind }]);
    const lines = recorded.get(part ? `(${part})` : scene.id);
    const key = `${part ?? option} ${kind} ${line.text.replace(/-?\d+/g, '0')}`;
    if (!lines?.has(key)) lines?.set(key, { ...line, under: part ?? option });
  };
  const models: KitModel[] = [];
  for (const seed of [options.seed ?? 1].flat()) models.push(yield* learn(story, readSeed(seed), listener));
  const texts = models.flatMap((model) => model.texts).sort((first, second) => second.length - first.length);
  const sections = [...recorded].map(([name, lines]) => [name, withoutEchoes(lines.values(), texts)] as const);
  const prose = sections.flatMap(([, lines]) =>
    lines.flatMap((line) => ('as' in line && STRUCTURE_NOTES.has(line.as) ? [] : line.text)),
  );
  const isWhole = models.every((model) => model.isWhole);
  return proofreadingText({
    title,
    prose,
    caveat: isWhole ? undefined : 'Its functions have too many cases to try, so some lines may be missing.',
    sections: sections.map(([name, lines]) => [name, lines.map(markdown)]),
  });
}

export function storyText(engine: Engine, options: TextOptions): string {
  const steps = gatherText(engine, options);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}
