import type { Engine, State } from '../engine/contract';

/** Opens a save for a story to start after. Throws if it is not a finished game of the story that this one follows. */
export function readFinishedGame(engine: Engine, story: string, save: string): State {
  const { follows } = engine.stories.find(({ id }) => id === story) ?? {};
  if (follows === undefined) throw new RangeError(`The story ${story} does not follow another.`);
  if (!engine.stories.some(({ id }) => id === follows))
    throw new RangeError(
      `The story ${story} follows ${follows}, which its file does not export. Export both, in a list.`,
    );
  const game = engine.deserialize(save);
  const { story: played, ending } = engine.view(game);
  if (played !== follows) throw new RangeError(`It is a save of ${played}, and ${story} follows ${follows}.`);
  if (!ending) throw new RangeError('That game has not reached an ending. Finish it first, with --load and --save.');
  return game;
}
