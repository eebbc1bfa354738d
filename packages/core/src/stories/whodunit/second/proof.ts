import type { Script } from '../../../authoring';
import { inTheDock, killer } from '../case';
import { laterDinner } from '../dinner';
import { kit, type Part, type Stay } from '../kit';
import { PRIZES } from '../prizes';
import { SUSPECTS } from '../suspects';
import { ballot, nightfall } from '../vote';
import { detail, hasConfessed, rivalWay, roomOf, storyOf, wayIn } from './case';
import { LATER_CLUES } from './clues';

const { change, goTo, menu, narrate, option, say, set } = kit;

const { price } = PRIZES.scissors;

/** Whether you know the way in, and who was at the top of it: they said so, or the other three were elsewhere. */
function canProve(stay: Stay): boolean {
  const silent = SUSPECTS.filter((suspect) => !hasConfessed(stay, suspect));
  return stay.prints && stay.tray && (silent.length === 1 || !silent.includes(killer(stay)));
}

const printsMean = (stay: Stay): string => `The prints were ${wayIn(stay).prints === 'wet' ? 'wet' : 'sooty'}.`;
const clicksMean = (stay: Stay): string => `The clicks made ${wayIn(stay).hops} hops and one swing.`;

/** What the clues in hand mean. */
function meanings(stay: Stay): string {
  return [stay.prints && printsMean(stay), stay.tray && clicksMean(stay), 'Which way fits? Who was at its other end?']
    .filter(Boolean)
    .join(' ');
}

/** Shows how the clues point to the killer. */
export const laterReasoning: Script<Stay> = (stay) =>
  narrate(
    `${printsMean(stay)} ${clicksMean(stay)} Only the ${wayIn(stay).name} fits both. Only ${killer(stay).name} was in the ${wayIn(stay).room}.`,
  );

export const evening = nightfall(
  laterDinner,
  'You can accuse only once. You must prove how he got in, and who was there.',
  ({ gold, scissors }) => goTo(gold >= price && !scissors ? 'machine' : 'vote'),
  (stay) =>
    canProve(stay)
      ? 'You can prove it. Compare the plan with the footprints and the recording.'
      : 'You can’t prove it yet.',
);

const lastPrize = narrate('On the way to the vote, the prize machine lights up. It has one prize left.');

export const machine: Part = {
  enter: lastPrize,
  look: lastPrize,
  hint: () => PRIZES.scissors.use,
  ask: () =>
    menu('The scissors?', [
      option('buy', `Buy (${price} gold)`, [change({ gold: -price }), set({ scissors: true }), goTo('vote')]),
      option('skip', 'Skip', goTo('vote')),
    ]),
};

const ask = (stage: Stay['stage']): Script<Stay> => [set({ stage }), goTo('vote')];

const accusation = ballot({
  clues: (stay) => [
    ...[LATER_CLUES.plan, LATER_CLUES.prints, LATER_CLUES.recording].flatMap(({ when, text }) =>
      when(stay) ? text(stay) : [],
    ),
    ...SUSPECTS.map(
      (suspect) =>
        `${suspect.name} ${hasConfessed(stay, suspect) ? `was in the ${roomOf(stay, suspect)}` : 'is still lying'}.`,
    ),
  ],
  story: (stay) => storyOf(stay, inTheDock(stay)),
  onRight: (stay) => (canProve(stay) ? ask('how') : goTo('wrong-vote')),
  hint: meanings,
});

/** One step of the proof. The killer scoffs, and a wrong answer lets them go. */
function step(scoff: (stay: Stay) => string, hint: Part['hint'], question: Part['ask']): Part {
  const words: Script<Stay> = (stay) => say(killer(stay).name, scoff(stay));
  return { enter: words, look: words, hint, ask: question };
}

const how = step(
  () => 'Prove it. The door was bolted!',
  meanings,
  (stay) => {
    const ways = [wayIn(stay), rivalWay(stay)];
    return menu(
      'How did Chuckles get in?',
      (detail(stay, 'order', [true, false]) ? ways : ways.reverse()).map((way, index) =>
        option(`way-${index + 1}`, `By the ${way.name}`, way === wayIn(stay) ? ask('why') : goTo('wrong-vote')),
      ),
    );
  },
);

const why = step(
  (stay) => `The ${wayIn(stay).name}? It could just as well be the ${rivalWay(stay).name}.`,
  () => 'Would those two ways leave different prints? Or take different numbers of hops?',
  (stay) => {
    const isByPrints = rivalWay(stay).prints !== wayIn(stay).prints;
    const cite = (isRight: boolean): Script<Stay> =>
      isRight ? goTo('showdown') : [narrate('But that fits both ways.'), goTo('wrong-vote')];
    return menu(`Which clue rules out the ${rivalWay(stay).name}?`, [
      option('prints', LATER_CLUES.prints.label, cite(isByPrints)),
      option('recording', LATER_CLUES.recording.label, cite(!isByPrints)),
    ]);
  },
);

export const vote = ({ stage }: Stay): Part => (stage === 'how' ? how : stage === 'why' ? why : accusation);
