import type { Engine, Output, Turn } from '@emptydesk/core';
import type { Always, Declarations, Exploration } from '@emptydesk/core/check';
import { rulesOf, startExploring } from '@emptydesk/core/testing';
import { type Limits, stepTimeoutMs } from '../../limits';
import type { FormatCheckOptions, OpenStory, StoryFormat } from '../../story/story';
import { withTimeout } from '../timeout';
import { withAdvice } from './advice';
import { kitText } from './kit-text';

type OnMedia = NonNullable<FormatCheckOptions['onMedia']>;

/** The names of the pictures and sounds in a turn's output. */
export const mediaIn = (output: readonly Output[]): string[] =>
  output.flatMap((each) => (each.type === 'picture' || each.type === 'sound' ? each.src : []));

/**
 * Gives a function that reports each new picture and sound of a turn. One that `look` repeats belongs to the scene that
 * the turn reaches, and any other to the scene that it left.
 */
function mediaTracker(engine: Engine, onMedia: OnMedia): (turn: Turn, leftScene?: string) => void {
  const seen = new Set<string>();
  return ([state, output], leftScene) => {
    for (const name of mediaIn(output).filter((each) => !seen.has(each))) {
      const { prompt, ending } = engine.view(state);
      const isRepeated = mediaIn(engine.step(state, { type: 'look' })[1]).includes(name);
      onMedia(name, (isRepeated ? undefined : leftScene) ?? ending?.id ?? prompt?.id ?? null);
      seen.add(name);
    }
  };
}

export function startKitCheck(
  { engine, id: story }: OpenStory,
  limits: Limits,
  {
    onEdge,
    onMedia,
    keepsRoutes: _,
    ...options
  }: FormatCheckOptions & { readonly declarations?: Declarations; readonly always?: Always },
): Exploration {
  // Any `onExample` switches random play off, so there is none unless it is needed.
  if (!onMedia) return startExploring({ ...options, engine, story, onExample: onEdge });
  const track = mediaTracker(engine, onMedia);
  try {
    withTimeout(stepTimeoutMs(limits), () => {
      for (const seed of [options.seed ?? 1].flat()) track(engine.start({ seed, story }));
    });
  } catch {
    // The check reports an opening that fails.
  }
  return startExploring({
    ...options,
    engine,
    story,
    onExample(turn) {
      onEdge?.(turn);
      track([turn.after, turn.output], turn.prompt.id);
    },
  });
}

/** The format of the built-in stories. A kit story file adds its files to this. */
export const KIT_FORMAT: StoryFormat = {
  run: withTimeout,
  startCheck: startKitCheck,
  text: kitText,
  describeFault: ({ message }) => withAdvice(message),
};

/** The same, for a check that also proves a built-in story's own rules. */
export const KIT_FORMAT_WITH_RULES: StoryFormat = {
  ...KIT_FORMAT,
  startCheck: (story, limits, options) => startKitCheck(story, limits, { ...options, always: rulesOf(story.id) }),
};
