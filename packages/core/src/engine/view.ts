import { lastOutput } from './ask';
import type { View } from './contract';
import { blameScene } from './errors';
import type { IndexedStory } from './index-story';
import { type GameState, openRun, type Run, resolve, visible } from './run';

/** The entries that are in the journal now. */
export function journalOf(run: Run): View['journal'] {
  return run.story.journal
    .filter(([, { when }]) => !when || when(visible(run), run.seed))
    .map(([id, { label, text }]) => ({ id, label: resolve(run, label), text: resolve(run, text) }));
}

/** What the player may know of a state. */
export function viewState(story: IndexedStory, state: GameState): View {
  const run = openRun(story, state);
  const stats: View['stats'][number][] = [];
  for (const [id, { stat, range }] of story.variables) {
    if (!stat) continue;
    const { label } = stat;
    const value = Number(state.variables[id]);
    stats.push(stat.meter && range ? { id, label, value, max: range.max } : { id, label, value });
  }
  try {
    const last = lastOutput(run);
    return {
      story: state.story,
      seed: state.seed,
      stats,
      journal: journalOf(run),
      prompt: last.type === 'prompt' ? last.prompt : null,
      ending: last.type === 'ending' ? { id: last.id, title: last.title } : null,
      ...(state.dropped && { isAltered: true }),
    };
  } catch (error) {
    throw blameScene(error, state.scene);
  }
}
