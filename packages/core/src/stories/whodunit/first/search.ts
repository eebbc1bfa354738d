import type { Script } from '../../../authoring';
import { chooseErrand, daybreak, tipJar, today } from '../day';
import { FULL_HEALTH, hit } from '../hammer';
import { DAYS, kit, type Scene, type Stay } from '../kit';
import { SUSPECTS } from '../suspects';
import { alibi, hiddenIn, lair } from './case';
import { find, isSolvable } from './clues';
import { afternoon, canShop, canSpare, onlyGuessing } from './prizes';
import { trap } from './traps';

const { change, goTo, menu, narrate, option, say, scene, set } = kit;

const COCOA_PRICE = 1;
const SOUP_HEALS = 30;

const soup: Script<Stay> = (stay) =>
  stay.friends &&
  stay.health < FULL_HEALTH && [
    narrate('Someone has left you soup. ‘Thanks for the cocoa.’'),
    change({ health: SOUP_HEALS }),
  ];

export const morning = scene({
  enter: [daybreak, soup],
  look: [today, ({ days }) => days < DAYS && onlyGuessing],
  hint: (stay) =>
    isSolvable(stay)
      ? 'Two of your clues fit together. Read your journal.'
      : 'Look in a new place each day. The cellar and the office each hide a clue.',
  ask: chooseErrand(
    [
      [
        (stay) => stay.torch && !stay[hiddenIn(stay, 'cellar')],
        option('cellar', 'Take the torch to the cellar', goTo('cellar')),
      ],
      [(stay) => stay.key && !stay[hiddenIn(stay, 'office')], option('office', 'Unlock the office', goTo('office'))],
      [({ trace }) => !trace, option('workshop', 'Search where Mr Pym died', goTo('workshop'))],
      [({ stories }) => !stories, option('lounge', 'Question the four', goTo('lounge'))],
      [canShop, option('machine', 'Visit the prize machine first', goTo('machine'))],
    ],
    afternoon,
  ),
});

export const workshop = tipJar(
  [
    narrate('The workshop smells of glue. Tiny footprints cross the dust. Beside them, something shines.'),
    find('trace'),
  ],
  afternoon,
);

export const lounge = scene({
  enter: [
    narrate('The four sit far apart in the lounge. You ask where they were at nine.'),
    (stay) => SUSPECTS.map((suspect) => say(suspect.name, alibi(stay, suspect).claim)),
    set({ stories: true, news: 'stories' }),
    narrate('One of them is lying. They all look cold.'),
    (stay) => !canSpare(stay, COCOA_PRICE) && afternoon,
  ],
  look: narrate('You are in the lounge with the four. One of them is lying. They all look cold.'),
  hint: 'Friends will look after you if you get hurt.',
  ask: menu('Make some friends?', [
    option('cocoa', `Buy them cocoa (${COCOA_PRICE} gold)`, [
      narrate('Four people smile. Three of them mean it.'),
      change({ gold: -COCOA_PRICE }),
      set({ friends: true }),
      afternoon,
    ]),
    option('leave', 'Keep your gold', [narrate('You leave. Eight eyes follow you out.'), afternoon]),
  ]),
});

const FINDS = { tape: 'Inside is the camera tape. You play it.', book: 'Inside is the repair book.' };

/** A shut room with two places to look. The clue is in one, and Chuckles is in the other. */
function shutRoom(
  room: Stay['tapeRoom'],
  places: readonly [string, string],
  tell: string,
  sight: (lair: string) => string,
): Scene {
  const ambush = [narrate('Up pops a smile.'), hit('Peekaboo!'), narrate('He skips off. You try the other one.')];
  const open = (place: string): Script<Stay> => [
    (stay) => lair(stay, places) === place && ambush,
    (stay) => [narrate(FINDS[hiddenIn(stay, room)]), find(hiddenIn(stay, room))],
    afternoon,
  ];
  return trap(
    (stay) => narrate(sight(lair(stay, places))),
    tell,
    menu(
      'Which do you open?',
      places.map((place) => option(place, `The ${place}`, open(place))),
    ),
  );
}

const sound = (isChuckles: boolean): string => (isChuckles ? 'tick, tick, tick' : 'tick, tock, tick');

export const cellar = shutRoom(
  'cellar',
  ['crate', 'trunk'],
  'He never tocks.',
  (lair) =>
    `Your torch finds a shelf of spare heads. A crate drips something red. It goes ${sound(lair === 'crate')}. A trunk is covered in bite marks. It goes ${sound(lair === 'trunk')}.`,
);

export const office = shutRoom(
  'office',
  ['drawer', 'cupboard'],
  'He went the way that his toes point.',
  (lair) =>
    `Twenty clocks tick in the office. Your ears are no use here. One line of tiny footprints joins the drawer and the cupboard. The heels are at the ${lair === 'drawer' ? 'cupboard' : 'drawer'} end.`,
);
