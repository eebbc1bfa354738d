// What the author's tools need of an ink story. It is not published: the command bundles it.
import { type CheckOptions, type Exploration, type Route, startCheck } from '@emptydesk/core/check';
import type { Action, Engine } from '@emptydesk/core/formats';
import { globalTag } from '../engine/about';
import { engineOf } from '../engine/create-ink-engine';
import { InkRuntime } from '../engine/game';
import { fileIn } from '../engine/tags';
import { type GameSettings, type Guess, guessExternals, guessGame } from '../guess';
import { type OnUnknown, withKnownNames } from '../guess/known-names';
import { allowingTitleLoop } from '../guess/title-loop';
import { assumptionsAbout, notesAbout } from '../guess/words';
import { quotesScript } from '../identity';
import { type Place, Script } from '../script/script';
import { type Edge, edgesOf } from './edges';
import type { Finds } from './finding';
import { type InkCheckOptions, inkStory } from './ink-story';
import { knotLinks } from './knot-links';
import { type MediaTag, mediaTagsIn } from './media-tags';
import { published } from './published';
import { goalNamed } from './target';
import { TextCollector } from './text';

export type { Warning } from '../compile/source';
export type { GameSettings, Guess } from '../guess';
export type { OnUnknown } from '../guess/known-names';
export type { Place } from '../script/script';
export type { Edge } from './edges';
export { type Finds, type HelperJob, startHelper } from './finding';

export interface OpenInkOptions {
  readonly id: string;
  /** The title, if the script has no tag for one. */
  readonly name: string;
  readonly file: string;
  /** How its game drives it. What this does not say is guessed. */
  readonly game?: GameSettings;
  /** Told of each entry, variable or `EXTERNAL` in `game` that the script does not have, which is then left out. */
  readonly onUnknown?: OnUnknown;
  /** The `always` rules that were compiled with it. */
  readonly invariants?: InkCheckOptions['invariants'];
  /** Guesses only what it cannot be played without. */
  readonly isForReaders?: boolean;
}

export interface InkCheckRequest extends CheckOptions {
  /** Told, as a report is made, of each choice of each menu, once for each menu or end that it leads to. */
  readonly onEdge?: (edge: Edge) => void;
  /** Told of each picture and sound that a turn shows. */
  readonly onMedia?: (name: string, scene: string, place?: Place) => void;
  /** Whether to keep the lines, for `text`. */
  readonly keepsText?: boolean;
  /** Whether to keep a route to each line that play shows, for `knownRoute`. */
  readonly keepsRoutes?: boolean;
}

export interface InkExploration extends Exploration {
  /** The lines that have been shown, as Markdown. */
  readonly text: () => string;
  readonly addFinds: (finds: Finds) => void;
  /** The shortest route that play has happened to take to a line, or to a line of a knot. */
  readonly knownRoute: (target: string) => Route | undefined;
}

export interface InkStory {
  readonly engine: Engine;
  readonly title: string;
  readonly guess: Guess;
  /** The options among a route's that stand for the game: its entries, and the values that it gives. */
  readonly gameMovesIn: (actions: readonly Action[]) => string[];
  /** Its JSON without the paths of its files, for a page that others will get. */
  readonly published: () => string;
  /** Whether a save from before an edit is of this script. */
  readonly recognises: (save: string) => boolean;
  readonly links: () => ReadonlyMap<string, ReadonlySet<string>>;
  readonly mediaTags: readonly MediaTag[];
  readonly startCheck: (options: InkCheckRequest) => InkExploration;
}

function gameMove({ machine }: InkRuntime, optionId: string): string[] {
  if (machine.driver.parameters.has(optionId)) return [`enter ${optionId}`];
  return optionId.includes(' = ') ? [optionId] : [];
}

/** Loads compiled ink. Throws a `StoryError` if it cannot be played. */
export function openInk(compiled: string, opening: OpenInkOptions): InkStory {
  const { id, name, file, game = {}, onUnknown, isForReaders, invariants } = opening;
  const script = new Script(compiled);
  const given = withKnownNames(script, game, onUnknown);
  const guess = isForReaders ? guessExternals(script, given) : guessGame(script, given);
  const runtime = new InkRuntime(script, id, guess.settings);
  const title = globalTag(script, 'title') ?? name;
  const startInkCheck: InkStory['startCheck'] = ({ onEdge, onMedia, keepsText, ...options }) => {
    const collector = new TextCollector(script);
    const onLines: InkCheckOptions['onLines'] = (lines, offers) => {
      if (keepsText) collector.addTurn(lines, offers);
      for (const { tags, source } of lines)
        for (const each of tags.flatMap(fileIn)) onMedia?.(each, script.sceneOf(source), script.placeOf(source));
    };
    const titleLoop = options.allow ? [] : allowingTitleLoop(runtime);
    const guessed = {
      allow: options.allow ?? titleLoop,
      assumptions: [...assumptionsAbout(script, guess), ...titleLoop.map(({ why }) => why)],
      notes: notesAbout(guess),
    };
    const story = inkStory(runtime, { ...options, ...guessed, file, onLines, invariants });
    const exploration = startCheck(story, { ...options, allow: guessed.allow });
    // The edges come from the proof's model. `onExample` would give them too, but it switches random play off.
    const report: Exploration['report'] = (limit) => {
      const result = exploration.report(limit);
      const model = story.proof()?.model;
      if (model && onEdge && (limit !== undefined || result.stopReason !== 'stopped'))
        edgesOf(script, [model.start, ...model.locations.values()]).forEach(onEdge);
      return result;
    };
    const addFinds: InkExploration['addFinds'] = ({ shown, ...findings }) => {
      for (const piece of shown.flatMap((index) => script.objects[index] ?? [])) story.shownElsewhere.add(piece);
      exploration.addFindings(findings);
    };
    const knownRoute: InkExploration['knownRoute'] = (target) => {
      const routes = [...goalNamed(script, target).objects].flatMap((piece) => story.routes.get(piece)?.() ?? []);
      return routes.toSorted((a, b) => a.actions.length - b.actions.length)[0];
    };
    return {
      ...exploration,
      report,
      addFinds,
      knownRoute,
      text: () => collector.markdown(title, exploration.report().complete),
    };
  };
  return {
    engine: engineOf(runtime, title),
    title,
    guess,
    gameMovesIn: (actions) =>
      actions.flatMap((action) => (action.type === 'choose' ? gameMove(runtime, action.id) : [])),
    published: () => published(compiled),
    recognises: (save) => quotesScript(compiled, save),
    links: () => knotLinks(script),
    mediaTags: mediaTagsIn(script),
    startCheck: startInkCheck,
  };
}
