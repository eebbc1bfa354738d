// What the command needs of an ink story. It is not published: the command bundles it.
import { type CheckOptions, type Exploration, startCheck } from '@emptydesk/core/check';
import type { Engine } from '@emptydesk/core/formats';
import { engineOf } from '../engine/create-ink-engine';
import { Rules } from '../engine/game';
import { globalTag } from '../engine/output';
import { quotesScript } from '../identity';
import { Script } from '../script/script';
import { type Exit, exitsOf } from './exits';
import { type InkCheckOptions, inkStory } from './ink-story';
import { fileIn, type MediaTag, mediaTagsIn } from './media-tags';
import { published } from './published';
import { Wording } from './text';

export type { Warning } from '../compile/source';
export type { Exit } from './exits';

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
  readonly exits: () => Exit[];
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
  const rules = new Rules(script, id);
  const title = globalTag(script, 'title') ?? name;
  const explore: InkStory['explore'] = ({ onFile, keepsText, ...options }) => {
    const wording = new Wording(script);
    const onLines: InkCheckOptions['onLines'] = (lines, offers) => {
      if (keepsText) wording.hear(lines, offers);
      for (const { tags, source } of lines)
        for (const each of tags.flatMap(fileIn)) onFile?.(each, script.sceneOf(source));
    };
    const story = inkStory(rules, { ...options, file, onLines });
    const exploration = startCheck(story, options);
    const exits = (): Exit[] => {
      const model = story.proof()?.model;
      return model ? exitsOf(script, [model.start, ...model.sites.values()]) : [];
    };
    return { ...exploration, exits, text: () => wording.markdown(title, exploration.report().complete) };
  };
  return {
    engine: engineOf(rules, title),
    title,
    published: () => published(compiled),
    recognises: (save) => quotesScript(compiled, save),
    mediaTags: mediaTagsIn(script),
    explore,
  };
}
