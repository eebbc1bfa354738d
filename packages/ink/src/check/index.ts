// What the author's tools need of an ink story. It is not published: the command bundles it.
import { type CheckOptions, type Exploration, startCheck } from '@emptydesk/core/check';
import type { Engine } from '@emptydesk/core/formats';
import { engineOf } from '../engine/create-ink-engine';
import { InkRuntime } from '../engine/game';
import { globalTag } from '../engine/output';
import { quotesScript } from '../identity';
import { Script } from '../script/script';
import { type Edge, edgesOf } from './edges';
import { type InkCheckOptions, inkStory } from './ink-story';
import { fileIn, type MediaTag, mediaTagsIn } from './media-tags';
import { published } from './published';
import { TextCollector } from './text';

export type { Warning } from '../compile/source';
export type { Edge } from './edges';

export interface OpenInkOptions {
  readonly id: string;
  /** The title, if the script has no tag for one. */
  readonly name: string;
  readonly file: string;
}

export interface InkCheckRequest extends CheckOptions {
  /** Told, as a report is made, of each choice of each menu, once for each menu or end that it leads to. */
  readonly onEdge?: (edge: Edge) => void;
  /** Told of each picture and sound that a turn shows. */
  readonly onMedia?: (name: string, scene: string) => void;
  /** Whether to keep the lines, for `text`. */
  readonly keepsText?: boolean;
}

export interface InkExploration extends Exploration {
  /** The lines that have been shown, as Markdown. */
  readonly text: () => string;
}

export interface InkStory {
  readonly engine: Engine;
  readonly title: string;
  /** Its JSON without the paths of its files, for a page that others will get. */
  readonly published: () => string;
  /** Whether a save from before an edit is of this script. */
  readonly recognises: (save: string) => boolean;
  readonly mediaTags: readonly MediaTag[];
  readonly startCheck: (options: InkCheckRequest) => InkExploration;
}

/** Loads compiled ink. Throws a `StoryError` if it cannot be played. */
export function openInk(compiled: string, { id, name, file }: OpenInkOptions): InkStory {
  const script = new Script(compiled);
  const runtime = new InkRuntime(script, id);
  const title = globalTag(script, 'title') ?? name;
  const startInkCheck: InkStory['startCheck'] = ({ onEdge, onMedia, keepsText, ...options }) => {
    const collector = new TextCollector(script);
    const onLines: InkCheckOptions['onLines'] = (lines, offers) => {
      if (keepsText) collector.addTurn(lines, offers);
      for (const { tags, source } of lines)
        for (const each of tags.flatMap(fileIn)) onMedia?.(each, script.sceneOf(source));
    };
    const story = inkStory(runtime, { ...options, file, onLines });
    const exploration = startCheck(story, options);
    // The edges come from the proof's model. `onExample` would give them too, but it switches random play off.
    const report: Exploration['report'] = (limit) => {
      const result = exploration.report(limit);
      const model = story.proof()?.model;
      if (model && onEdge) edgesOf(script, [model.start, ...model.locations.values()]).forEach(onEdge);
      return result;
    };
    return { ...exploration, report, text: () => collector.markdown(title, exploration.report().complete) };
  };
  return {
    engine: engineOf(runtime, title),
    title,
    published: () => published(compiled),
    recognises: (save) => quotesScript(compiled, save),
    mediaTags: mediaTagsIn(script),
    startCheck: startInkCheck,
  };
}
