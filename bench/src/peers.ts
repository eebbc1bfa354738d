import assert from 'node:assert/strict';
import { boardgame } from './engines/boardgame';
import { floor } from './engines/floor';
import { ink } from './engines/ink';
import { ours } from './engines/ours';
import { xstate } from './engines/xstate';
import { type Contender, PLAYTHROUGHS } from './script';
import { figure, printTable, rates } from './timing';

const PEERS: readonly Contender[] = [xstate, boardgame(false), boardgame(true), ink];
const ALL: readonly Contender[] = [floor, ours, ...PEERS];
const CHOICES = PLAYTHROUGHS.flat().length;

function transcript(engine: Contender, isStateless: boolean): unknown[] {
  return PLAYTHROUGHS.flatMap((choices) => {
    let game = engine.start();
    return choices.map((position) => {
      game = engine.choose(isStateless ? engine.load(engine.save(game)) : game, position);
      return engine.read(game);
    });
  });
}

function inMemory(engine: Contender): () => unknown {
  return () => {
    let game: unknown;
    for (const choices of PLAYTHROUGHS) {
      game = engine.start();
      for (const position of choices) game = engine.choose(game, position);
    }
    return game;
  };
}

function stateless(engine: Contender): () => unknown {
  const first = engine.save(engine.start());
  return () => {
    let save = first;
    for (const choices of PLAYTHROUGHS) {
      save = first;
      for (const position of choices) save = engine.save(engine.choose(engine.load(save), position));
    }
    return save;
  };
}

function afterLooping<Game>(engine: Contender<Game>, choices: number): Game {
  let game = engine.start();
  for (let count = 0; count < choices; count++) game = engine.choose(game, count % 2);
  return game;
}

/** Checks that every engine tells the same story, then times them. */
export async function comparePeers(): Promise<void> {
  for (const engine of ALL) {
    for (const isStateless of [false, true])
      assert.deepEqual(transcript(engine, isStateless), transcript(floor, false), engine.name);
  }
  const measures = [await rates(ALL.map(inMemory)), await rates(ALL.map(stateless))];
  const saveBytes = (engine: Contender, choices: number): string =>
    engine.save(afterLooping(engine, choices)).length.toLocaleString('en');
  printTable('Against the peers', [
    ['Engine', 'Choices a second', 'Stateless turns a second', 'Save after 10 choices (bytes)', 'After 1,000'],
    ...ALL.map((engine, index) => [
      engine.name,
      ...measures.map((each) => figure((each[index] ?? 0) * CHOICES)),
      saveBytes(engine, 10),
      saveBytes(engine, 1000),
    ]),
    [
      'Empty Desk ÷ the best peer',
      ...measures.map(([, mine = 0, ...peers]) => figure(mine / Math.max(...peers))),
      '',
      '',
    ],
  ]);

  const games = [10, 1000].map((choices) => afterLooping(ours, choices));
  const [early = 0, late = 0] = await rates(games.map((game) => () => ours.choose(game, 0)));
  console.log(`\nOur step after 1,000 choices takes ${figure(early / late)} times as long as after 10.`);
}
