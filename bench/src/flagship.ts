import { deserialize, type State, serialize, start, step } from '@emptydesk/core';
import { figure, printTable, rates } from './timing';

const TO_THE_HALLWAY = ['1', 'Sam', '2', '', '0', '0', '0'];
/** The locker, the crowd, the street, and on to an ending. Every one of these turns has thoughts in it. */
const FROM_THE_HALLWAY = ['1', '2', '3', '3', '2', '1', '3', '2'];

function play(from: State, answers: readonly string[]): State {
  return answers.reduce((state, text) => step(state, { type: 'input', text })[0], from);
}

function withStats(state: State, value: number): State {
  return deserialize(serialize(state).replace(/"(memory|sanity)":\d+/g, `"$1":${value}`));
}

/** The Empty Desk's own step rate. Each turn is played from a state with its stats pinned, high or at zero. */
export async function timeFlagship(): Promise<void> {
  const hallway = play(start({ seed: 7 })[0], TO_THE_HALLWAY);
  const turnsAt = (value: number): (() => unknown) => {
    const states = FROM_THE_HALLWAY.map((_, count) =>
      withStats(play(hallway, FROM_THE_HALLWAY.slice(0, count)), value),
    );
    return () => states.map((state, index) => step(state, { type: 'input', text: FROM_THE_HALLWAY[index] ?? '' }));
  };
  const [clean = 0, distorted = 0] = await rates([turnsAt(100), turnsAt(0)]);
  printTable('The Empty Desk', [
    ['Text', 'Steps a second'],
    ['Clean', figure(clean * FROM_THE_HALLWAY.length)],
    ['Fully distorted', figure(distorted * FROM_THE_HALLWAY.length)],
  ]);
}
