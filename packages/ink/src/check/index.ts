// What the command needs of an ink story. It is not published: the command bundles it.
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

export interface InkOpening {
  readonly id: string;
  /** The title, if the script has no tag for one. */
  readonly name: string;
  readonly file: string;
}

export interface InkWatch extends CheckOptions {
  /** Told of each picture and sound that a turn shows. */
  readonly onFile?: (name: string, scene: string) => void;
  /** Whether to keep the lines, for `text`. */
  readonly keepsText?: boolean;
}

export interface InkExploration extends Exploration {
  /** Each choice of each menu, once for each menu or end that it has been seen to lead to. */
  readonly edges: () => Edge[];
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
  readonly explore: (options: InkWatch) => InkExploration;
}

/** Loads compiled ink. Throws a `StoryError` if it cannot be played. */
export function openInk(compiled: string, { id, name, file }: InkOpening): InkStory {
  const script = new Script(compiled);
  const runtime = new InkRuntime(script, id);
  const title = globalTag(script, 'title') ?? name;
  const explore: InkStory['explore'] = ({ onFile, keepsText, ...options }) => {
    const wording = new TextCollector(script);
    const onLines: InkCheckOptions['onLines'] = (lines, offers) => {
      if (keepsText) wording.addTurn(lines, offers);
      for (const { tags, source } of lines)
        for (const each of tags.flatMap(fileIn)) onFile?.(each, script.sceneOf(source));
    };
    const story = inkStory(runtime, { ...options, file, onLines });
    const exploration = startCheck(story, options);
    const edges = (): Edge[] => {
      const model = story.proof()?.model;
      return model ? edgesOf(script, [model.start, ...model.locations.values()]) : [];
    };
    return { ...exploration, edges, text: () => wording.markdown(title, exploration.report().complete) };
  };
  return {
    engine: engineOf(runtime, title),
    title,
    published: () => published(compiled),
    recognises: (save) => quotesScript(compiled, save),
    mediaTags: mediaTagsIn(script),
    explore,
  };
}
