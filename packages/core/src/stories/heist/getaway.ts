import type { Script } from '../../authoring';
import { geraldRings, odds, oneMore } from './gerald';
import { type Job, kit, type SceneId, type ToolId } from './kit';
import { LOSSES } from './money';
import { TOOLS } from './tools';

const { change, goTo, heading, menu, narrate, notice, option, pause, say, scene, set } = kit;

/** By an exit that does not suit your tool, this many bags get out whole. With one more, you drop one. */
const BAGS_FOR_ANY_EXIT = 2;
const SECONDS = 20;

interface Exit {
  readonly suits: ToolId;
  readonly withTool: string;
  readonly travellingLight: string;
  readonly droppingOne: string;
  readonly caught: string;
}

const LOBBY: Exit = {
  suits: 'laptop',
  withTool:
    'You cross the lobby with the laptop open, sighing. The guard holds the door, and asks if you could look at his email some time.',
  travellingLight: 'Two bags could be anybody’s gym things. The guard doesn’t look up from his crossword.',
  droppingOne: 'The third bag jams in the revolving door. So, a moment later, does the guard. You leave them together.',
  caught: 'You get into the revolving door with all of the bags. It stops revolving.',
};

const ALARM: Exit = {
  suits: 'toaster',
  withTool:
    'You set the toaster to six. Nine seconds later a firefighter carries you out, and goes back for your bags.',
  travellingLight:
    'You have nothing to burn, so you shout ‘Fire’. The cleaners leave, and with only two bags you pass for one.',
  droppingOne: 'You have nothing to burn but the third bag. It makes a lovely smoke. You leave with the cleaners.',
  caught:
    'You shout ‘Fire’, and try to stroll out under the bags. The fire warden has a clipboard, and you’re not on it.',
};

const CAR_PARK: Exit = {
  suits: 'brick',
  withTool: 'Nan’s phone sings eleven notes. The gate hasn’t heard that song since it was young. It rises, trembling.',
  travellingLight: 'The gate stays down. You post two bags under it and follow them, like a letter.',
  droppingOne:
    'The gate stays down. You wedge it up with the third bag and roll through. It’s a very good wedge, and it stays.',
  caught: 'The gate stays down. You’re still posting bags under it when somebody on the other side starts helping.',
};

/** These no longer matter once you have left, and forgetting them keeps the story small enough to search in full. */
const leave = (scene: SceneId): Script<Job> => [set({ dithers: 0, target: 2, special: true }), goTo(scene)];

const lose = (loss: Job['loss']): Script<Job> => [({ bags }) => change({ loot: -LOSSES[loss](bags) }), set({ loss })];

function leaveBy(exit: Exit): Script<Job> {
  return ({ tool, bags }) => {
    if (tool === exit.suits) return [narrate(exit.withTool), leave('van')];
    if (bags <= BAGS_FOR_ANY_EXIT) return [narrate(exit.travellingLight), leave('van')];
    if (bags > BAGS_FOR_ANY_EXIT + 1) return [narrate(exit.caught), leave('caught')];
    return [narrate(exit.droppingOne), lose('last-bag'), leave('van')];
  };
}

const DITHERS = [
  'You make a short list of pros and cons. Out of pity, the countdown starts again.',
  'You colour-code the list. The countdown starts again, for the last time. Dither once more and the exits will close.',
];
export const LAST_DITHER = DITHERS.length;

const tooLate = [notice('error', 'The beeping stops. Shutters come down over every sensible exit.'), leave('fallback')];

const carrying = ({ bags, tool }: Job): string => `You have ${bags} bags and a ${TOOLS[tool].noun}.`;

export const getaway = scene({
  enter: (job) => [
    heading('6. THE GETAWAY'),
    narrate(
      `Something starts beeping, slowly. It would be quicker, but Admin has found Inkwell’s router. ${carrying(job)}`,
    ),
    say('Jacques', `That is the lockdown, ${job.name}. Quickly. You remember what I said about the exits?`),
    geraldRings,
    odds,
    pause(),
  ],
  look: (job) => [
    narrate(`The basement. The lockdown is beeping. ${carrying(job)}`),
    odds,
    job.dithers > 0 && narrate(DITHERS[job.dithers - 1] ?? ''),
  ],
  hint: 'Jacques told you each exit’s weakness, and it is in your journal. Which one is your tool made for?',
  seconds: SECONDS,
  timeout: tooLate,
  ask: menu('Which way out?', [
    option('lobby', 'Stroll through the lobby', leaveBy(LOBBY)),
    option('alarm', 'Set off the smoke alarm', leaveBy(ALARM)),
    option('car-park', 'Try the car park gate', leaveBy(CAR_PARK)),
    option('dither', 'Dither', ({ dithers }) =>
      dithers < LAST_DITHER ? [narrate(DITHERS[dithers] ?? ''), change({ dithers: +1 })] : tooLate,
    ),
    oneMore,
  ]),
});

const lastResorts: Script<Job> = ({ bags }) =>
  narrate(
    `There’s still a rubbish chute, wide enough for you and half the money, and a pot plant, wide enough for you and two bags. You have ${bags}.`,
  );

export const fallback = scene({
  enter: lastResorts,
  look: [narrate('The shutters are down.'), lastResorts],
  hint: 'The chute always gets you out, with half. The plant costs less, but hides only two bags.',
  ask: menu('Which is less bad?', [
    option('chute', 'Go down the rubbish chute', [
      narrate(
        'It goes sideways for longer than you expected. You land in the lane, in what Inkwell has done with its customer feedback.',
      ),
      lose('half'),
      leave('van'),
    ]),
    option('plant', 'Hide behind the pot plant', ({ bags }) =>
      bags > BAGS_FOR_ANY_EXIT
        ? [narrate('The plant hides you perfectly. The bags stand around it like presents.'), leave('caught')]
        : [
            narrate('At six a cleaner waters you. You come to an arrangement, and she wheels you out with the towels.'),
            lose('bribe'),
            leave('van'),
          ],
    ),
  ]),
});
