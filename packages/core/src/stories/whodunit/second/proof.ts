import type { Script } from '../../../authoring';
import { ballot } from '../ballot';
import { eitherOrder, hasConfessed, killer } from '../case';
import { nextDay } from '../day';
import { kit, type Stay } from '../kit';
import { SUSPECTS } from '../suspects';
import { canProve, rivalWay, roomOf, wayIn } from './case';
import { CLUES } from './clues';

const { goTo, menu, narrate, notice, option, say, scene } = kit;

const WHICH_WAY = 'What would each way leave on his feet? How many clicks would it take? The hammer needs one too.';

export const vote = ballot({
  id: 'second-vote',
  clues: [
    [CLUES.plan, CLUES.prints, CLUES.recording].map(
      ({ when, text }) =>
        (stay: Stay) =>
          when(stay) && notice('system', text(stay)),
    ),
    SUSPECTS.map(
      (suspect) => (stay: Stay) =>
        notice(
          'system',
          `${suspect.name} ${hasConfessed(stay, suspect) ? `was in the ${roomOf(stay, suspect)}` : 'is still lying'}.`,
        ),
    ),
  ],
  onRight: (stay) => goTo(canProve(stay) ? 'how' : 'wrong-vote'),
  onPass: nextDay('second-morning'),
  hint: `${WHICH_WAY} Then see who was at the other end.`,
});

const bolted: Script<Stay> = (stay) => say(killer(stay).name, 'Prove it. The door was bolted!');

export const how = scene({
  enter: bolted,
  look: bolted,
  hint: WHICH_WAY,
  ask: (stay, seed) =>
    menu(
      'How did Chuckles get in?',
      eitherOrder(seed, 'way', wayIn(stay), rivalWay(stay, seed)).map((way, index) =>
        option(`way-${index + 1}`, `By the ${way.name}`, goTo(way === wayIn(stay) ? 'why' : 'wrong-vote')),
      ),
    ),
});

const justAsWell: Script<Stay> = (stay, seed) =>
  say(killer(stay).name, `The ${wayIn(stay).name}? It could just as well be the ${rivalWay(stay, seed).name}.`);

const cite = (isRight: boolean): Script<Stay> =>
  isRight ? goTo('second-showdown') : [narrate('But that fits both ways.'), goTo('wrong-vote')];

export const why = scene({
  enter: justAsWell,
  look: justAsWell,
  hint: 'Would those two ways leave different prints? Or take different numbers of hops?',
  ask: (stay, seed) => {
    const rival = rivalWay(stay, seed);
    const isByPrints = rival.prints !== wayIn(stay).prints;
    return menu(`Which clue rules out the ${rival.name}?`, [
      option('prints', CLUES.prints.label, cite(isByPrints)),
      option('recording', CLUES.recording.label, cite(!isByPrints)),
    ]);
  },
});
