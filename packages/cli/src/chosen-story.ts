import { existsSync } from 'node:fs';
import { suggest } from '@emptydesk/core/player';
import type { ChosenStory } from '@emptydesk/tools';
import { UsageFailure } from '@emptydesk/tools/failure';
import type { Host } from './host';
import type { LoadOptions } from './story-file';

/** The story that an argument names: a built-in id, a story file or its folder. Without one it is the first. */
export async function findStory(host: Host, name?: string, options: LoadOptions = {}): Promise<ChosenStory> {
  const builtIn = host.engine.stories.find(({ id }) => id === (name ?? id));
  if (builtIn && options.entries) throw new UsageFailure('--entry is for ink, and this is a built-in story.');
  if (builtIn) return { engine: host.engine, id: builtIn.id, title: builtIn.title };
  const given = name ?? '';
  if (/[/\\.#]/.test(given) || existsSync(given))
    return (await import('./story-file')).openFromDisk(host, given, options);
  const ids = host.engine.stories.map(({ id }) => id);
  const meant = suggest(given, ids);
  const advice = meant ? `Did you mean ${meant}?` : `The stories are: ${ids.join(', ')}.`;
  throw new UsageFailure(`There is no story "${given}". ${advice}`);
}
