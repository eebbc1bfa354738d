import type { Script } from '../../authoring';
import { alibi, inTheDock, killer } from './case';
import { CLUES, found, isSolvable } from './clues';
import { dinner } from './dinner';
import { hit, lastLegs } from './doll';
import { kit, type Part, type Stay } from './kit';
import { portrait } from './pictures';
import { SUSPECTS } from './suspects';

const { change, goTo, heading, menu, narrate, notice, option, returnTo, say, set } = kit;

const nextDay: Script<Stay> = [
  set({ turn: 0, searched: false }),
  change({ days: -1 }),
  ({ days }) => goTo(days === 0 ? 'out-of-time' : 'morning'),
];

/** The end of a day, on either kind of night. On the last there is no choice but to vote. */
export function nightfall(words: Script<Stay>, rule: string, toVote: Script<Stay>, hint: Part['hint']): Part {
  return {
    enter: [words, ({ days }) => days === 1 && toVote, notice('system', rule)],
    look: [narrate('You are at dinner. Everyone looks at you.'), notice('system', rule)],
    hint,
    ask: () => menu('Call the vote?', [option('vote', 'Vote now', toVote), option('sleep', 'Sleep on it', nextDay)]),
  };
}

export const evening = nightfall(dinner, 'You can accuse only once.', goTo('vote'), (stay) =>
  [
    ...found(stay).map(({ nudge }) => nudge),
    isSolvable(stay) ? 'You have enough to vote.' : 'You still need another clue.',
  ].join(' '),
);

const lastChance: Script<Stay> = ({ turn, days }) =>
  turn === SUSPECTS.length - 1 &&
  days === 1 &&
  notice('warning', 'This is the last one. Pass, and the killer goes free.');

const stepUp: Script<Stay> = [(stay) => portrait(inTheDock(stay), stay.later), lastChance];

function next({ turn }: Stay): Script<Stay> {
  if (turn === SUSPECTS.length - 1) return [narrate('You point at nobody.'), nextDay];
  return [change({ turn: +1 }), stepUp, returnTo('vote')];
}

interface Ballot {
  /** The clues in hand, as they were seen. */
  readonly clues: (stay: Stay) => readonly string[];
  /** What the suspect in the dock has said, if anything. */
  readonly story: (stay: Stay) => string | false;
  /** What follows if the accused is the killer. */
  readonly onRight: Script<Stay>;
  readonly hint: Part['hint'];
}

/** Goes through the four in turn, on either kind of night. */
export function ballot({ clues, story, onRight, hint }: Ballot): Part {
  const summingUp: Script<Stay> = (stay) => [
    heading(stay.days === 1 ? 'THE LAST VOTE' : 'THE VOTE'),
    narrate('You stand on a chair. You get one accusation.'),
    clues(stay).map((clue) => notice('system', clue)),
    stepUp,
  ];
  return {
    enter: summingUp,
    look: summingUp,
    hint,
    ask: (stay) => {
      const { name } = inTheDock(stay);
      const told = story(stay);
      return menu(`Was it ${name}?${told ? ` ‘${told}’` : ''}`, [
        option('accuse', `Accuse ${name}`, [
          narrate(`You point at ${name}. The room goes quiet.`),
          inTheDock(stay) === killer(stay) ? onRight : goTo('wrong-vote'),
        ]),
        option('next', stay.turn < SUSPECTS.length - 1 ? 'Next' : 'Accuse nobody', next),
      ]);
    },
  };
}

export const vote = ballot({
  // Each suspect's story is told again when their turn comes.
  clues: (stay) => found(stay).flatMap((clue) => (clue === CLUES.stories ? [] : clue.text(stay))),
  story: (stay) => stay.stories && alibi(stay, inTheDock(stay)).claim,
  onRight: goTo('showdown'),
  hint: (stay) =>
    [
      ...found(stay).map(({ meaning }) => meaning(stay)),
      isSolvable(stay) ? 'Only one person fits.' : 'More than one person fits.',
    ].join(' '),
});

/** The killer owns up. */
export const confession: Script<Stay> = (stay) => [
  say(killer(stay).name, `Yes, it was me! ${killer(stay).motive} Get that kid, Chuckles!`),
  say('Chuckles', stay.rude ? 'I remember that tongue!' : 'You waved! So I’ll be quick!'),
];

const rush: Script<Stay> = ({ scissors }) =>
  scissors
    ? narrate('He runs at you. A spring pokes out of his chest. You have the scissors.')
    : [narrate('He runs at you, ticking hard. His hammer is a blur. Your hands are empty.'), lastLegs];

export const showdown: Part = {
  enter: [confession, rush],
  look: (stay) => [narrate(`It was ${killer(stay).name}. Now Chuckles is loose.`), rush],
  hint: ({ scissors }) => (scissors ? 'This is what the scissors are for.' : 'With no scissors, get out of his way.'),
  ask: ({ scissors }) =>
    menu('Quick!', [
      scissors
        ? option('stab', 'Stab the doll', [goTo('doll-destroyed')])
        : option('grab', 'Grab the doll', [
            narrate('It is like hugging a lawnmower.'),
            hit('No cuddles!'),
            goTo('killer-caught'),
          ]),
      option('dodge', 'Jump on the table', [narrate('You jump. Chuckles shoots under it.'), goTo('killer-caught')]),
    ]),
};
