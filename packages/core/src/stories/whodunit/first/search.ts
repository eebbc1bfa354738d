import type { Script } from '../../authoring';
import { alibi, hiddenIn, lair } from './case';
import { find, isSolvable } from './clues';
import { FULL_HEALTH, hit, trap } from './doll';
import { DAYS, kit, type Part, type Stay } from './kit';
import { afternoon, canShop, canSpare, onlyGuessing } from './prizes';
import { SUSPECTS } from './suspects';

const { change, goTo, heading, menu, narrate, option, say, set } = kit;

export const JAR_GOLD = 3;
const COCOA_PRICE = 1;
const SOUP_HEALS = 30;

const WEATHER = [
  'The last day. You can hear the boat, far off.',
  'The water is up to the second step. The dolls have all turned round.',
  'Rain taps on the roof. A hundred dolls watch you eat toast.',
];

type Errand = readonly [isOpen: (stay: Stay) => boolean, errand: ReturnType<typeof option>];

/** The start of a day, on either kind of night. The first two errands that are open make the menu. */
export function daybreak(errands: readonly Errand[], hint: Part['hint']): Part {
  return {
    enter: ({ days, friends, health }) => [
      heading(`DAY ${DAYS - days + 1}`),
      narrate(WEATHER[days - 1] ?? ''),
      friends &&
        health < FULL_HEALTH && [
          narrate('Someone has left you soup. ‘Thanks for the cocoa.’'),
          change({ health: SOUP_HEALS }),
        ],
    ],
    look: ({ days, later }) => [
      narrate(`It is day ${DAYS - days + 1} in the museum.`),
      days < DAYS && !later && onlyGuessing,
    ],
    hint,
    ask: (stay) =>
      menu(
        'You have time for one job.',
        errands.flatMap(([isOpen, errand]) => (isOpen(stay) ? errand : [])).slice(0, 2),
      ),
  };
}

/** The errand that is always open. */
export const stayInBed = (then: Script<Stay>): Errand => [
  () => true,
  option('bed', 'Stay in bed', [narrate('You learn a lot about your blanket.'), then]),
];

export const morning = daybreak(
  [
    [
      (stay) => stay.torch && !stay[hiddenIn(stay, 'cellar')],
      option('cellar', 'Take the torch to the cellar', [goTo('cellar')]),
    ],
    [(stay) => stay.key && !stay[hiddenIn(stay, 'office')], option('office', 'Unlock the office', [goTo('office')])],
    [({ trace }) => !trace, option('workshop', 'Search where Mr Pym died', [goTo('workshop')])],
    [({ stories }) => !stories, option('lounge', 'Question the four', [goTo('lounge')])],
    [canShop, option('machine', 'Visit the prize machine first', [goTo('machine')])],
    stayInBed(afternoon),
  ],
  (stay) =>
    isSolvable(stay)
      ? 'Two of your clues fit together. Read your journal.'
      : 'Look in a new place each day. The cellar and the office each hide a clue.',
);

/** The workshop, on either kind of night: a search, and then the tip jar. */
export function tipJar(search: Script<Stay>, then: Script<Stay>): Part {
  const jar = narrate(`Mr Pym’s tip jar holds ${JAR_GOLD} gold. A row of teddies is watching.`);
  return {
    enter: [search, jar],
    look: jar,
    hint: () => 'The gold is safe to take. Only the teddies will know.',
    ask: () =>
      menu('Take the gold?', [
        option('take', 'Take it', [
          narrate('One teddy slowly shakes its head.'),
          change({ gold: JAR_GOLD }),
          set({ thief: true }),
          then,
        ]),
        option('leave', 'Leave it', [narrate('The teddies look proud of you.'), then]),
      ]),
  };
}

export const workshop = tipJar(
  [
    narrate('The workshop smells of glue. Tiny footprints cross the dust. Beside them, something shines.'),
    find('trace'),
  ],
  afternoon,
);

export const lounge: Part = {
  enter: (stay) => [
    narrate('The four sit far apart in the lounge. You ask where they were at nine.'),
    SUSPECTS.map((suspect) => say(suspect.name, alibi(stay, suspect).claim)),
    set({ stories: true, news: 'stories' }),
    narrate('One of them is lying. They all look cold.'),
    !canSpare(stay, COCOA_PRICE) && afternoon,
  ],
  look: narrate('You are in the lounge with the four. One of them is lying. They all look cold.'),
  hint: () => 'Friends will look after you if you get hurt.',
  ask: () =>
    menu('Make some friends?', [
      option('cocoa', `Buy them cocoa (${COCOA_PRICE} gold)`, [
        narrate('Four people smile. Three of them mean it.'),
        change({ gold: -COCOA_PRICE }),
        set({ friends: true }),
        afternoon,
      ]),
      option('leave', 'Keep your gold', [narrate('You leave. Eight eyes follow you out.'), afternoon]),
    ]),
};

const FINDS = { tape: 'Inside is the camera tape. You play it.', book: 'Inside is the repair book.' };

/** A shut room with two places to look. The clue is in one, and Chuckles is in the other. */
function shutRoom(room: 'cellar' | 'office', places: readonly [string, string], sight: (lair: string) => string): Part {
  const open = (stay: Stay, place: string): Script<Stay> => [
    lair(stay, places) === place && [
      narrate('Up pops a smile.'),
      hit('Peekaboo!'),
      narrate('He skips off. You try the other one.'),
    ],
    narrate(FINDS[hiddenIn(stay, room)]),
    find(hiddenIn(stay, room)),
    afternoon,
  ];
  return trap(
    (stay) => narrate(sight(lair(stay, places))),
    (stay) =>
      menu(
        'Which do you open?',
        places.map((place) => option(place, `The ${place}`, () => open(stay, place))),
      ),
  );
}

export const cellar = shutRoom(
  'cellar',
  ['crate', 'trunk'],
  (lair) =>
    `Your torch finds a shelf of spare heads. A crate ${lair === 'crate' ? 'ticks under a sheet' : 'drips something red'}. A trunk ${lair === 'trunk' ? 'ticks in the corner' : 'is covered in bite marks'}. The air tastes of mould.`,
);

export const office = shutRoom(
  'office',
  ['drawer', 'cupboard'],
  (lair) =>
    `Mr Pym’s chair is still rocking. The drawer ${lair === 'drawer' ? 'sounds like a small clock' : 'buzzes with flies'}. The cupboard ${lair === 'cupboard' ? 'sounds like a small clock' : 'has hair caught in its hinge'}. A moth bats at the lamp.`,
);
