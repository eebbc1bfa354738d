import type { Script } from '../../authoring';
import { inTheDock } from './case';
import { nextDay } from './day';
import { kit, type Scene, type SceneId, type Stay } from './kit';
import { SUSPECTS } from './suspects';

const { change, goTo, heading, menu, narrate, notice, option, returnTo, scene } = kit;

interface Dinner {
  readonly words: Script<Stay>;
  /** What it will take to convict. */
  readonly rule: string;
  readonly toVote: Script<Stay>;
  readonly morning: SceneId;
  readonly hint: Scene['hint'];
}

/** The end of a day. On the last there is no choice but to vote. */
export function nightfall({ words, rule, toVote, morning, hint }: Dinner): Scene {
  return scene({
    enter: [words, ({ days }) => days === 1 && toVote, notice('system', rule)],
    look: [narrate('You are at dinner. Everyone looks at you.'), notice('system', rule)],
    hint,
    ask: menu('Call the vote?', [option('vote', 'Vote now', toVote), option('sleep', 'Sleep on it', nextDay(morning))]),
  });
}

interface Ballot {
  /** The id of the scene that this makes. */
  readonly id: SceneId;
  /** The clues in hand, as they were seen. */
  readonly clues: Script<Stay>;
  /** Shows the suspect in the dock. */
  readonly present?: Script<Stay>;
  /** What follows if the accused is the killer, and if nobody is accused. */
  readonly onRight: Script<Stay>;
  readonly onPass: Script<Stay>;
  readonly hint: Scene['hint'];
}

const isLast = ({ turn }: Stay): boolean => turn === SUSPECTS.length - 1;

const lastChance: Script<Stay> = (stay) =>
  isLast(stay) && stay.days === 1 && notice('warning', 'This is the last one. Pass, and the killer goes free.');

/** Goes through the four in turn. */
export function ballot({ id, clues, present, onRight, onPass, hint }: Ballot): Scene {
  const summingUp = [
    heading('THE VOTE'),
    narrate('You stand on a chair. You get one accusation.'),
    clues,
    present,
    lastChance,
  ];
  const verdict: Script<Stay> = ({ turn, killer }) => (turn === killer ? onRight : goTo('wrong-vote'));
  return scene({
    enter: summingUp,
    look: summingUp,
    hint,
    ask: (stay) => {
      const { name } = inTheDock(stay);
      return menu(`Is it ${name}?`, [
        option('accuse', `Accuse ${name}`, [narrate(`You point at ${name}. The room goes quiet.`), verdict]),
        isLast(stay)
          ? option('next', 'Accuse nobody', [narrate('You point at nobody.'), onPass])
          : option('next', 'Next', [change({ turn: +1 }), present, lastChance, returnTo(id)]),
      ]);
    },
  });
}
