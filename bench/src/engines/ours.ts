import type { Action, Turn } from '@emptydesk/core';
import { createEngine, createKit } from '@emptydesk/core/authoring';
import { type Contender, DIG, dig, LOW_SANITY, MENUS, NAME, type Place, REST, rest, STREET } from '../script';

const { change, ending, goTo, menu, narrate, option, scene, stat, story, text, wording } = createKit<
  { name: string; memory: number; sanity: number },
  Place
>();

const engine = createEngine([
  story({
    id: 'bench',
    title: 'Bench',
    start: 'hub',
    variables: {
      name: wording(text(NAME)),
      memory: stat('Memory', { start: 100, max: 100 }),
      sanity: stat('Sanity', { start: 100, max: 100 }),
    },
    scenes: {
      hub: scene({
        ask: menu(MENUS.hub.label, [
          option('dig', 'Dig', ({ name }) => [narrate(dig(name)), change(DIG)]),
          option('rest', 'Rest', ({ name }) => [narrate(rest(name)), change(REST)]),
          option('leave', 'Leave', [goTo('street')]),
        ]),
      }),
      street: scene({
        ask: menu(MENUS.street.label, [
          option('left', 'Left', [narrate(STREET[0]), goTo('night')]),
          option('right', 'Right', [narrate(STREET[1]), goTo('night')]),
        ]),
      }),
      night: scene({
        ask: menu(MENUS.night.label, [
          option('yes', 'Yes', ({ sanity }) => goTo(sanity < LOW_SANITY ? 'keep' : 'trade')),
          option('no', 'No', [goTo('forget')]),
        ]),
      }),
      forget: ending('Forget', []),
      keep: ending('Keep', []),
      trade: ending('Trade', []),
    },
  }),
]);

const opening = engine.start({ seed: 1 });
const KEYS = ['1', '2', '3'];
const typed = (position: number): Action => ({ type: 'input', text: KEYS[position] ?? '' });

export const ours: Contender<Turn> = {
  name: 'Empty Desk',
  start: () => opening,
  choose: (turn, position) => engine.step(turn[0], typed(position)),
  save: (turn) => engine.serialize(turn[0]),
  load: (save) => [engine.deserialize(save), []],
  read([state, output]) {
    const [memory = 0, sanity = 0] = engine.view(state).stats.map(({ value }) => value);
    return { lines: output.map(({ text }) => text), memory, sanity };
  },
};
