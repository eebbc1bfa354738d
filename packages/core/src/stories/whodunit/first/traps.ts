import type { Script } from '../../../authoring';
import { HIT, hit, lastLegs, plainerIfHurt } from '../hammer';
import { DAYS, kit, type Scene, type Stay } from '../kit';
import { lair } from './case';

const { goTo, menu, narrate, option, say, scene } = kit;

/** The opening teaches this, and the journal keeps it. */
export const TICKING = `When Chuckles is wound up, he ticks. He never tocks. His hammer takes ${HIT} health.`;

/** The doll's try for the day. */
export const danger: Script<Stay> = ({ days }) => goTo(days === DAYS ? 'stairs' : days === 1 ? 'parcel' : 'bedroom');

/** A scene in which one of the two options may lead to Chuckles. `tell` is the hint for a player who has been hurt. */
export function trap(words: Script<Stay>, tell: string, ask: Scene['ask']): Scene {
  const sight = [words, lastLegs];
  return scene({
    enter: sight,
    look: sight,
    hint: plainerIfHurt('Never mind what looks scary. Where is he?', tell),
    ask,
  });
}

export const stairs = trap(
  narrate(
    'Two ways lead down to dinner. The stairs are bright, and dotted with coins. A coat ticks on the banister. The slide is pitch black. Wind moans inside it.',
  ),
  'Coats do not tick.',
  menu('Which way?', [
    option('stairs', 'Take the stairs', [
      narrate('The coat has a hammer in it.'),
      hit('Tag! You’re it!'),
      goTo('evening'),
    ]),
    option('slide', 'Take the slide', [
      narrate('You slide down. Above you, something small says a bad word.'),
      goTo('evening'),
    ]),
  ]),
);

const HIDING_PLACES = ['wardrobe', 'toy chest'] as const;

const hideIn = (place: (typeof HIDING_PLACES)[number]): Script<Stay> => [
  (stay) =>
    lair(stay, HIDING_PLACES) === place
      ? [narrate('You shut yourself in. A tiny hand holds yours.'), hit('No! I’m hiding! You’re meant to LOOK!')]
      : narrate(
          'You hold your breath. Across the room, he is holding his. An hour goes by. Then little shoes walk slowly away.',
        ),
  goTo('evening'),
];

export const bedroom = trap(
  [
    narrate('The lights go out in your room. The door locks itself.'),
    say('Chuckles', 'Let’s play hide and seek!'),
    (stay) =>
      narrate(
        `The ticking seems to come from everywhere. With each tick, ${lair(stay, HIDING_PLACES) === 'wardrobe' ? 'bits of wire chime on a rail' : 'marbles shiver against a drum'}.`,
      ),
  ],
  'Think where those things are kept.',
  menu('Where do you hide?', [
    option('wardrobe', 'In the wardrobe', hideIn('wardrobe')),
    option('chest', 'In the toy chest', hideIn('toy chest')),
  ]),
);

const isInParcel = (stay: Stay): boolean => lair(stay, [true, false]);

export const parcel = trap(
  (stay) =>
    narrate(
      `A parcel waits on your bed. The tag says, ‘From a friend.’ You put your ear to the bow. ${isInParcel(stay) ? 'Tick, tick, tick, tick.' : 'Tick, tock, tick, tock.'}`,
    ),
  'He never tocks.',
  menu('What do you do?', [
    option('window', 'Drop it out of the window', [
      (stay) =>
        narrate(
          isInParcel(stay)
            ? 'Splash. Later, something wet climbs the drainpipe.'
            : 'Splash. It sinks. You will never know what it was.',
        ),
      goTo('evening'),
    ]),
    option('open', 'Open the parcel', [
      (stay) =>
        isInParcel(stay)
          ? [narrate('The paper rips from the inside.'), hit('Surprise!')]
          : narrate(
              'It is Mr Pym’s watch. In the lid is a photo of six children. The smallest has been worn white by a thumb.',
            ),
      goTo('evening'),
    ]),
  ]),
);
