import type { Script } from '../../authoring';
import { DAYS, kit, type Scene, type SceneId, type Stay } from './kit';
import { chuckles } from './pictures';

// What the nights' days have in common. Each night builds scenes of its own from these.

const { change, goTo, heading, menu, narrate, option, scene, set } = kit;

export const JAR_GOLD = 3;

/** The story so far, and then a first look at Chuckles. */
export function meetChuckles(words: Script<Stay>, morning: SceneId): Scene {
  return scene({
    enter: [
      words,
      chuckles,
      narrate('Right now he has run down. Under his curls, one eye is stuck in a wink.'),
      set({ met: true }),
    ],
    look: narrate(
      'You are shut in a toy museum with four people. One winds up Chuckles, the killer doll. He is winking at you.',
    ),
    hint: 'He has run down, so both are safe. He will remember, though.',
    ask: menu('What do you do?', [
      option('wave', 'Wave', [narrate('You wave. You blink. The shelf is empty.'), goTo(morning)]),
      option('tongue', 'Stick out your tongue', [
        narrate('That felt good. You blink. The shelf is empty.'),
        set({ rude: true }),
        goTo(morning),
      ]),
    ]),
  });
}

/** By the days left. */
const WEATHER = [
  'The last day. You can hear an engine, far off.',
  'The water is up to the second step. The dolls have all turned round.',
  'Rain taps on the roof. A hundred dolls watch you eat toast.',
];

export const dayHeading: Script<Stay> = ({ days }) => heading(`DAY ${DAYS - days + 1}`);

export const daybreak: Script<Stay> = [dayHeading, ({ days }) => narrate(WEATHER[days - 1] ?? '')];

export const today: Script<Stay> = ({ days }) => narrate(`It is day ${DAYS - days + 1} in the museum.`);

export type Errand = readonly [isOpen: (stay: Stay) => boolean, errand: ReturnType<typeof option>];

/** Offers the first two errands that are open. Staying in bed comes last, and leads to `afterBed`. */
export function chooseErrand(errands: readonly Errand[], afterBed: Script<Stay>): Scene['ask'] {
  const bed = option('bed', 'Stay in bed', [narrate('You learn a lot about your blanket.'), afterBed]);
  return (stay) => {
    const open = [];
    for (const [isOpen, errand] of errands) if (open.length < 2 && isOpen(stay)) open.push(errand);
    return menu('You have time for one job.', [...open, bed].slice(0, 2));
  };
}

/** A search of the workshop, and then the tip jar. */
export function tipJar(search: Script<Stay>, then: Script<Stay>): Scene {
  const jar = narrate(`Mr Pym’s tip jar holds ${JAR_GOLD} gold. A row of teddies is watching.`);
  return scene({
    enter: [search, jar],
    look: jar,
    hint: 'The gold is safe to take. Only the teddies will know.',
    ask: menu('Take the gold?', [
      option('take', 'Take it', [
        narrate('One teddy slowly shakes its head.'),
        change({ gold: JAR_GOLD }),
        set({ thief: true }),
        then,
      ]),
      option('leave', 'Leave it', [narrate('The teddies look proud of you.'), then]),
    ]),
  });
}

export const nextDay = (morning: SceneId): Script<Stay> => [
  set({ turn: 0, searched: false }),
  change({ days: -1 }),
  ({ days }) => goTo(days === 0 ? 'out-of-time' : morning),
];
