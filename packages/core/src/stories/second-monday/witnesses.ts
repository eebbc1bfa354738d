// The hearing's second claim, for a player who has brought witnesses.
import type { Script } from '../../authoring';
import type { Scene } from '../../engine/story';
import { drawSecondClaim } from './claims';
import { kit, type Monday, system, type WitnessId } from './kit';
import { theClaim, toLastClaim } from './objection';
import { hasWitness, TESTIMONY, WITNESSES } from './testimony';

const { change, goTo, menu, notice, option, returnTo, scene, set } = kit;

const STUMBLE_COSTS = 10;

const NAME_ONLY = 'Of a deleted student I keep the name, and nothing else.';
const OPENING = ['Nobody remembers the student but you.', NAME_ONLY, 'So whatever a witness says, I cannot check it.'];

const stumble: Script<Monday> = [change({ sanity: -STUMBLE_COSTS }), ({ sanity }) => sanity === 0 && goTo('the-spare')];
const warning: Script<Monday> = ({ sanity }) =>
  sanity <= STUMBLE_COSTS && notice('warning', 'You can’t afford a wrong move.');

const isReady = (id: WitnessId) => (monday: Monday) => monday[id] === 'ready';
const isHeard = (id: WitnessId) => (monday: Monday) => monday[id] === 'heard';

const offering = (label: string, options: readonly ReturnType<typeof option>[]): ReturnType<typeof menu> =>
  menu(label, options, { renumber: true });

export const witnesses = scene({
  enter: [
    system(`Claim 2. ${OPENING.join(' ')}`),
    system(
      `You may call witnesses, and only those who stand up to questioning will count. You may also tell me if I contradict myself. It has not come up. A wrong move costs ${STUMBLE_COSTS} Sanity.`,
    ),
  ],
  look: [
    '9B, just before midnight. You may call your witnesses. Only those who have been heard will count.',
    system(`Claim 2. ${OPENING.join(' ')}`),
  ],
  hint: (monday) =>
    WITNESSES.some((id) => monday[id] === 'ready')
      ? 'Call everyone you’ve brought, and listen to the phone as closely as it listens to them.'
      : 'You can go on now. Or think about how it knew they were wrong.',
  ask: offering('Your move.', [
    ...WITNESSES.map((id) => option(id, `Call ${TESTIMONY[id].name}`, { when: isReady(id) }, goTo(`cross-${id}`))),
    option('catch', 'Say it’s contradicted itself', { when: ({ caught }) => !caught }, goTo('first-quote')),
    option(
      'rest',
      (monday) =>
        WITNESSES.some((id) => monday[id] === 'ready') ? 'Go on, without calling the rest' : 'Go on to the next claim',
      (monday) =>
        hasWitness(monday)
          ? toLastClaim
          : [system('No witnesses. Then I will put it another way.'), drawSecondClaim, theClaim, returnTo('objection')],
    ),
  ]),
});

export function crossExamination(id: WitnessId): Scene<Monday> {
  const { name, says, slip, attack, wavers, hint, replies, right, years } = TESTIMONY[id];
  const admitted: Script<Monday> = [
    system(`Witness admitted. Holding: ${years}.`),
    set({ [id]: 'heard' }),
    returnTo('witnesses'),
  ];
  return scene({
    enter: [says, system(slip), system(attack), wavers, warning],
    look: [`The hearing. ${name} is being questioned.`, system(attack), wavers, warning],
    hint,
    ask: menu(
      'What do you do?',
      replies.map(([reply, label, script]) =>
        option(reply, label, [script, reply === right ? admitted : [stumble, warning]]),
      ),
    ),
  });
}

type Quote = Exclude<Monday['quoted'], 'none'>;

/** A menu of everything that the system has said under this claim. */
function quoting(label: string, script: (quote: Quote) => Script<Monday>): ReturnType<typeof offering> {
  return offering(label, [
    ...OPENING.map((said, index) =>
      option(`opening-${index + 1}`, `‘${said}’`, script(said === NAME_ONLY ? 'name-only' : 'other')),
    ),
    ...WITNESSES.flatMap((id) => [
      option(`${id}-1`, `‘${TESTIMONY[id].slip}’`, { when: isHeard(id) }, script('slip')),
      option(`${id}-2`, `‘${TESTIMONY[id].attack}’`, { when: isHeard(id) }, script('other')),
    ]),
    option('never-mind', 'Never mind', [set({ quoted: 'none' }), returnTo('witnesses')]),
  ]);
}

const caughtOut: Script<Monday> = ({ friend }) => [
  '‘Then how did you KNOW?’ you say.',
  'Three dots come up on the phone. They go away. They come up again.',
  system('I was asked to delete it. I have been meaning to.'),
  system(
    `${friend} said ‘here’ on one thousand, seven hundred and six mornings, and always as if it might be a bad time. It is the only record I have that is nearly perfect. I take it out, sometimes.`,
  ),
  '‘That’s why you’ve run out of room,’ you say.',
  system('Witness admitted. Holding: nine years. I would like it noted that I was not called.'),
  set({ caught: true, quoted: 'none' }),
  returnTo('witnesses'),
];

const CATCHING_HINT = 'Look for something it said that it couldn’t have known, if something else it said is true.';

export const firstQuote = scene({
  enter: [system('Quote me. Two statements.'), warning],
  look: ['The hearing. You’ve said that the system has contradicted itself, and it wants two statements.', warning],
  hint: CATCHING_HINT,
  ask: quoting('It said…', (quoted) => [set({ quoted }), goTo('second-quote')]),
});

export const secondQuote = scene({
  look: ['The hearing. You’ve quoted one statement, and need another that can’t be true as well.', warning],
  hint: CATCHING_HINT,
  ask: quoting(
    '…but it also said…',
    (second) =>
      ({ quoted }) =>
        [quoted, second].sort().join() === 'name-only,slip'
          ? caughtOut
          : [system('I stand by both.'), set({ quoted: 'none' }), stumble, returnTo('witnesses')],
  ),
});
