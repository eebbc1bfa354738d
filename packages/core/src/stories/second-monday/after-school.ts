import type { Script } from '../../authoring';
import type { Scene } from '../../engine/story';
import { newPage } from '../kewdale/roll';
import { kit, type Monday, type PlaceId, type SceneId } from './kit';
import { dig, letGo, named, tradeWarning } from './mind';
import { AFTER_SCHOOL } from './pictures';

const { change, goTo, menu, option, returnTo, scene, set, think } = kit;

export const STOPS = 3;

/** A grown-up can be worked on only at the stops before Maghrib. */
const STOPS_IN_DAYLIGHT = 2;

export const moveOn: Script<Monday> = [
  change({ stops: +1 }),
  (monday) => {
    if (monday.stops === STOPS) return goTo('raspberry');
    return monday.stops === 1
      ? [
          'Back on the bike. One more stop before Maghrib, and a quick one after.',
          think('I’m fine. Anyone would do this, for a best friend of six years.'),
          returnTo('after-school'),
        ]
      : [
          'Maghrib comes and goes, and the sky turns the colour of a mango. One more stop, and no time to work on anybody.',
          think(`It was only a joke. I’ll tell ${named(monday)} that, and we’ll both laugh.`),
          returnTo('after-school'),
        ];
  },
];

interface Place {
  /** What happens on arriving, up to the moment that its evidence is found. */
  readonly arrival: Script<Monday>;
  /** Where you are, for a player who has come back to the game. */
  readonly where: Script<Monday>;
  /** What sets up the choice. */
  readonly fork: Script<Monday>;
  readonly dig: readonly [label: string, Script<Monday>];
  readonly letGo: readonly [label: string, Script<Monday>];
  /** The scene in which somebody here can be made to remember. */
  readonly witness?: SceneId;
}

/** A stop on the way. It always gives one piece of evidence, and digging gives another. */
export function place(id: PlaceId, parts: Place): Scene<Monday> {
  const { witness } = parts;
  const next: Script<Monday> = ({ stops }) => (witness && stops < STOPS_IN_DAYLIGHT ? goTo(witness) : moveOn);
  return scene({
    enter: [parts.arrival, set({ [id]: 'seen' }), parts.fork, tradeWarning],
    look: [parts.where, parts.fork, tradeWarning],
    hint: 'The first choice digs, and finds more evidence. The second lets go, and buys room for a mistake tonight.',
    ask: menu('Well?', [
      option('dig', parts.dig[0], [parts.dig[1], dig, set({ [id]: 'dug' }), next]),
      option('let-go', parts.letGo[0], [parts.letGo[1], letGo, set({ [id]: 'spared' }), next]),
    ]),
  });
}

const stop = (id: PlaceId, label: string | ((monday: Monday) => string)): ReturnType<typeof option> =>
  option(id, label, { when: (monday) => monday[id] === 'no' }, goTo(id));

export const afterSchool = scene({
  enter: [
    newPage('AFTER SCHOOL', AFTER_SCHOOL),
    'Monday again, and there’s the bell. You’ve got nine hours, minus prayers, minus detention, minus a bike with one pedal. Call it three stops, and then Abdullah.',
    ({ friend }) =>
      `There are three grown-ups who might have some ${friend} left in them: your mum, ${friend}’s mum, and Ms Rahman, who’s staying back near the office for parent-teacher night. But a grown-up takes ages to get through to, so it’ll have to be before Maghrib. That’s your first two stops.`,
  ],
  look: ({ stops }) => [
    `You’re on the bike, looking for evidence and witnesses. Stops left before Abdullah: ${STOPS - stops}.`,
    stops < STOPS_IN_DAYLIGHT
      ? 'There’s a grown-up to work on at the office and at each house, until Maghrib.'
      : 'It’s too late to work on any more grown-ups.',
  ],
  hint: 'Every place has evidence. Only the office and the two houses have a witness, and only at your first two stops.',
  ask: menu('Where to?', [
    stop('lockers', 'The lockers'),
    stop('office', 'The front office'),
    stop('corner', 'The corner by Tomato Lake'),
    stop('theirs', ({ friend }) => `${friend}’s house`),
    stop('home', 'Your house'),
  ]),
});
