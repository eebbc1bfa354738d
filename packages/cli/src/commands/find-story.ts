import type { Engine } from '@emptydesk/core';
import * as builtInEngine from '@emptydesk/core';
import { suggest } from '@emptydesk/core/player';
import { EXIT, Failure } from '../failure';

export interface ChosenStory {
  readonly engine: Engine;
  readonly id: string;
}

/** The story that an argument names. Without one it is the engine's first. */
export async function findStory(name: string | undefined): Promise<ChosenStory> {
  const ids = builtInEngine.stories.map(({ id }) => id);
  const id = name ?? ids[0] ?? '';
  if (ids.includes(id)) return { engine: builtInEngine, id };
  const meant = suggest(id, ids);
  const advice = meant ? `Did you mean ${meant}?` : `The stories are: ${ids.join(', ')}.`;
  throw new Failure(`There is no story "${id}". ${advice}`, EXIT.wrongCall);
}
