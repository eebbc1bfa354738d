import { assign, initialTransition, type SnapshotFrom, setup, transition } from 'xstate';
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

interface Context {
  readonly name: string;
  readonly memory: number;
  readonly sanity: number;
}

const saying = (lines: (context: Context) => string[]) =>
  ({ type: 'say', params: ({ context }: { context: Context }) => lines(context) }) as const;

const machine = setup({
  types: { context: {} as Context },
  actions: {
    // `transition` hands this back as an effect, with its lines, and does not run it.
    say: (_, _lines: string[]) => {},
    change: assign(({ context }, { memory, sanity }: typeof DIG) => ({
      memory: clamp(context.memory + memory),
      sanity: clamp(context.sanity + sanity),
    })),
  },
}).createMachine({
  initial: 'hub',
  context: { name: NAME, memory: 100, sanity: 100 },
  states: {
    hub: {
      on: {
        0: { actions: [saying(({ name }) => [dig(name), ...statLines(DIG)]), { type: 'change', params: DIG }] },
        1: { actions: [saying(({ name }) => [rest(name), ...statLines(REST)]), { type: 'change', params: REST }] },
        2: 'street',
      },
    },
    street: {
      on: {
        0: { target: 'night', actions: saying(() => [STREET[0]]) },
        1: { target: 'night', actions: saying(() => [STREET[1]]) },
      },
    },
    night: {
      on: { 0: [{ guard: ({ context }) => context.sanity < LOW_SANITY, target: 'keep' }, 'trade'], 1: 'forget' },
    },
    forget: {},
    keep: {},
    trade: {},
  },
});

type Turn = readonly [SnapshotFrom<typeof machine>, readonly { readonly params?: unknown }[]];

const opening = initialTransition(machine);
const TYPES = ['0', '1', '2'];

export const xstate: Contender<Turn> = {
  name: 'XState',
  start: () => opening,
  choose: (turn, position) => transition(machine, turn[0], { type: TYPES[position] ?? '' }),
  save: ([{ value, context }]) => JSON.stringify({ value, context }),
  load: (save) => [machine.resolveState(JSON.parse(save)), []],
  read: ([{ value, context }, effects]) => ({
    lines: [...effects.flatMap(({ params }) => params).map(String), CLOSING[value satisfies Place]],
    memory: context.memory,
    sanity: context.sanity,
  }),
};
