import type { Script } from '../../../authoring';
import { nightfall } from '../ballot';
import { PRIZES } from '../first/prizes';
import { kit, type Stay } from '../kit';
import { canProve } from './case';

const { change, goTo, menu, narrate, option, say, scene, set } = kit;

const { price } = PRIZES.scissors;

/** By the days left. */
const DINNERS: readonly Script<Stay>[] = [
  narrate('It is the last night. Somewhere in the walls, Chuckles is knocking. Nobody gets up.'),
  [
    narrate('Miss Quill has pushed the piano against the door.'),
    say(
      'Captain Moss',
      'He only hits when he’s wound too tight. Left alone, he climbs into things. Then he knocks, and waits.',
    ),
    narrate('You ask what he waits for. They all pass you the salt.'),
  ],
  [
    narrate('It is beans again. You ask why a doll needs a hammer.'),
    say('Doctor Fig', 'It was never for hitting. Pym made it for knocking. So that next time, we’d hear—'),
    say('Miss Quill', 'Eat your beans, Fig.'),
  ],
];

export const evening = nightfall({
  words: ({ days }) => DINNERS[days - 1],
  rule: 'You can accuse only once. You must prove how he got in, and who was there.',
  toVote: ({ scissors }) => goTo(scissors ? 'second-vote' : 'second-machine'),
  morning: 'second-morning',
  hint: (stay) =>
    canProve(stay)
      ? 'You can prove it. Compare the plan with the footprints and the recording.'
      : 'You can’t prove it yet.',
});

const lastPrize = narrate(
  'On the way to the vote, the prize machine lights up. It has one prize left. Nothing else can stop Chuckles for good.',
);

export const machine = scene({
  enter: lastPrize,
  look: lastPrize,
  hint: 'There is nothing else to save for.',
  ask: menu('The scissors?', [
    option('buy', `Buy (${price} gold)`, [change({ gold: -price }), set({ scissors: true }), goTo('second-vote')]),
    option('skip', 'Skip, and let him get away', goTo('second-vote')),
  ]),
});
