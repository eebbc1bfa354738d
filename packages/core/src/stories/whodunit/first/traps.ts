import type { Script } from '../../authoring';
import { lair } from './case';
import { DAYS, kit, type Part, type Stay } from './kit';

const { change, goTo, menu, narrate, notice, option, say, set } = kit;

export const HIT = 60;
export const FULL_HEALTH = 100;

/** The opening teaches this, and the journal keeps it. After that, ticking is one detail among others. */
export const TICKING = `When Chuckles is wound up, he ticks. His hammer takes ${HIT} health.`;

/** Uses the first-aid kit, as soon as there is both a kit and a wound. */
export const patchUp: Script<Stay> = ({ health, firstAid }) =>
  firstAid === 'packed' &&
  health < FULL_HEALTH && [
    narrate('You use the first-aid kit. The plasters have ducks on.'),
    change({ health: HIT }),
    set({ firstAid: 'used' }),
  ];

/** Chuckles strikes. Every option that leads here follows ticking or, on a later night, clicks to count. */
export function hit(taunt: string): Script<Stay> {
  return [say('Chuckles', taunt), change({ health: -HIT }), ({ health }) => health === 0 && goTo('killed'), patchUp];
}

/** Warns that the next hit would be the last. */
export const lastLegs: Script<Stay> = ({ health }) => health <= HIT && notice('warning', 'One more hit will kill you.');

/** The doll's try for the day. */
export const danger: Script<Stay> = ({ days }) => goTo(days === DAYS ? 'stairs' : days === 1 ? 'parcel' : 'bedroom');

/** A scene in which one of the two options leads to Chuckles. */
export function trap(words: Script<Stay>, ask: Part['ask']): Part {
  const sight = [words, lastLegs];
  return { enter: sight, look: sight, hint: () => 'Never mind how things look. Keep away from clockwork.', ask };
}

export const stairs = trap(
  narrate(
    'Two ways lead down to dinner. The stairs are bright, and dotted with coins. A coat ticks on the banister. The slide is pitch black. Wind moans inside it.',
  ),
  () =>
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

function hideIn(place: (typeof HIDING_PLACES)[number]): Script<Stay> {
  return (stay) => [
    lair(stay, HIDING_PLACES) === place
      ? [narrate('You shut yourself in. A tiny hand holds yours.'), hit('Found you!')]
      : narrate('You hold your breath. Little shoes cross the floor. They stop. They go away.'),
    goTo('evening'),
  ];
}

export const bedroom = trap(
  (stay) => [
    narrate('The lights go out in your room. The door locks itself. A giggle comes from everywhere.'),
    say('Chuckles', 'Let’s play hide and seek!'),
    narrate(
      lair(stay, HIDING_PLACES) === 'wardrobe'
        ? 'Hangers tick in the wardrobe, very evenly. The toy chest groans. Rain claws at the glass.'
        : 'Hangers jangle in the wardrobe. The toy chest tick-tocks to itself. Rain claws at the glass.',
    ),
  ],
  () =>
    menu('Where do you hide?', [
      option('wardrobe', 'In the wardrobe', hideIn('wardrobe')),
      option('chest', 'In the toy chest', hideIn('toy chest')),
    ]),
);

export const parcel = trap(
  narrate(
    'A parcel waits on your bed. The tag says, ‘One last clue, from a friend.’ It is heavy, and keeps time like a watch. It has a lovely red bow.',
  ),
  () =>
    menu('What do you do?', [
      option('window', 'Drop it out of the window', [
        narrate('Splash. Later, something wet climbs the drainpipe.'),
        goTo('evening'),
      ]),
      option('open', 'Open the parcel', [
        narrate('The paper rips from the inside.'),
        hit('Surprise!'),
        goTo('evening'),
      ]),
    ]),
);
