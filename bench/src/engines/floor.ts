import {
  CLOSING,
  type Contender,
  clamp,
  DIG,
  dig,
  LOW_SANITY,
  NAME,
  type Place,
  REST,
  rest,
  STREET,
  statLines,
} from '../script';

export interface Plain {
  readonly place: Place;
  readonly name: string;
  readonly memory: number;
  readonly sanity: number;
}

type Turn = readonly [Plain, readonly string[]];

export const FIRST: Plain = { place: 'hub', name: NAME, memory: 100, sanity: 100 };

function go({ name, memory, sanity }: Plain, place: Place, line?: string): Turn {
  return [{ place, name, memory, sanity }, line ? [line, CLOSING[place]] : [CLOSING[place]]];
}

/** The story as a reducer written by hand, which checks nothing. */
export function reduce(state: Plain, position: number): Turn {
  const { place, name, memory, sanity } = state;
  if (place === 'street') return go(state, 'night', STREET[position]);
  if (place === 'night') return go(state, position === 1 ? 'forget' : sanity < LOW_SANITY ? 'keep' : 'trade');
  if (position === 2) return go(state, 'street');
  const amounts = position === 0 ? DIG : REST;
  const lines = statLines(amounts);
  return [
    { place, name, memory: clamp(memory + amounts.memory), sanity: clamp(sanity + amounts.sanity) },
    [(position === 0 ? dig : rest)(name), lines[0] ?? '', lines[1] ?? '', CLOSING.hub],
  ];
}

export const floor: Contender<Turn> = {
  name: 'Hand-written (the floor)',
  start: () => [FIRST, []],
  choose: (turn, position) => reduce(turn[0], position),
  save: (turn) => JSON.stringify(turn[0]),
  load: (save) => [JSON.parse(save), []],
  read: ([{ memory, sanity }, lines]) => ({ lines, memory, sanity }),
};
