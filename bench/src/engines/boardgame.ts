import { createRequire } from 'node:module';
import type { Game, State } from 'boardgame.io';
import type { Contender } from '../script';
import { FIRST, type Plain, reduce } from './floor';

// The package has no exports map, so an ES module cannot import this part of it.
const { CreateGameReducer, InitializeGame }: typeof import('boardgame.io/internal') = createRequire(import.meta.url)(
  'boardgame.io/internal',
);

interface Table {
  readonly state: Plain;
  readonly lines: readonly string[];
}

/** Its moves are plain functions, so it runs the hand-written reducer as its one move. */
export function boardgame(hasUndo: boolean): Contender<State<Table>> {
  const game: Game<Table> = {
    setup: () => ({ state: FIRST, lines: [] }),
    disableUndo: !hasUndo,
    moves: {
      choose({ G }, position: number) {
        const [state, lines] = reduce(G.state, position);
        return { state, lines };
      },
    },
  };
  const reducer = CreateGameReducer({ game });
  const opening = InitializeGame({ game, numPlayers: 1 });
  return {
    name: hasUndo ? 'boardgame.io, with undo' : 'boardgame.io',
    start: () => opening,
    choose: (state, position) =>
      reducer(state, {
        type: 'MAKE_MOVE',
        payload: { type: 'choose', args: [position], playerID: '0' },
      }),
    save: (state) => JSON.stringify(state),
    load: (save) => JSON.parse(save),
    read: ({ G }) => ({ lines: G.lines, memory: G.state.memory, sanity: G.state.sanity }),
  };
}
