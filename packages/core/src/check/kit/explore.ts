import { quote } from '../../engine/clean-text';
import type { Engine, StoryInfo } from '../../engine/contract';
import { type Exploration, startCheck } from '../check';
import type { Report } from '../report';
import { type KitOptions, kitStory } from './kit-story';

export interface Subject {
  /** Default: the built-in engine. */
  readonly engine?: Engine;
  /** Default: the engine's first. */
  readonly story?: string;
}

export interface ExploreOptions extends Subject, KitOptions {
  /** Asked often. Once it gives true, the search ends with what it has. */
  readonly shouldStop?: () => boolean;
}

/** The story to test. Throws a `RangeError` if the engine does not have it. */
export function findStory(engine: Engine, { story }: Subject): StoryInfo {
  const info = engine.stories.find(({ id }) => id === (story ?? id));
  if (!info) throw new RangeError(`Unknown story: ${quote(story)}.`);
  return info;
}

export function startExploring(engine: Engine, options: ExploreOptions): Exploration {
  const info = findStory(engine, options.from ? engine.view(options.from) : options);
  return startCheck(kitStory(engine, info, options), options);
}

export function explore(engine: Engine, options: ExploreOptions): Report {
  const { step, report } = startExploring(engine, options);
  while (step() && !options.shouldStop?.());
  return report();
}
