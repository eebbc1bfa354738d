import type { Script } from '../../authoring';
import { newPage } from '../kewdale/roll';
import { answerTo, CLAIMS, claimOf, drawFirstClaim, drawLastClaim, drawSecondClaim } from './claims';
import { type EvidenceId, holds, IDS, lineOf } from './journal';
import { kit, type Monday, system } from './kit';
import { HEARING } from './pictures';
import { listOf, TESTIMONY, WITNESSES } from './testimony';

const { change, goTo, menu, notice, option, returnTo, say, scene, set, think } = kit;

const MISTAKE_COSTS = 30;

export const theClaim: Script<Monday> = [
  (monday) => system(`Claim ${monday.answered + 1}. ${claimOf(monday).says}`),
  ({ sanity }) => sanity <= MISTAKE_COSTS && notice('warning', 'You can’t afford a wrong answer.'),
];

const mistake: Script<Monday> = [
  change({ sanity: -MISTAKE_COSTS }),
  ({ sanity }) => (sanity > 0 ? theClaim : goTo('the-spare')),
];

const ON_FRIDAY: Readonly<Record<Monday['reaction'], string>> = {
  bowed: 'You took a BOW.',
  spoke: 'You said you were right there, and then you signed to say you weren’t.',
  waited: 'You stood there waving.',
};

const admission: Script<Monday> = ({ friend, reaction }) => [
  `And then it just keeps coming. You were angry! You’ve been angry since FEBRUARY! You’ve been going round writing ‘it’s OK if you were busy’, so that ${friend} would never have to know, and never get the chance to stop. ${ON_FRIDAY[reaction]}`,
  'You’re saying all this to an empty desk. The chair behind it creaks, like somebody turning to face you.',
];

const present = (monday: Monday): string[] =>
  WITNESSES.filter((id) => monday[id] === 'ready').map((id) => TESTIMONY[id].name);

const toSecondClaim: Script<Monday> = [
  system('Withdrawn.'),
  'You do a small lap of the desk.',
  set({ answered: 1 }),
  (monday) => (present(monday).length > 0 ? goTo('witnesses') : [drawSecondClaim, theClaim]),
];

export const toLastClaim: Script<Monday> = [
  system('Withdrawn. The last claim concerns you.'),
  think('Me? I’m fine. I’m always fine.'),
  set({ answered: CLAIMS - 1 }),
  drawLastClaim,
  theClaim,
  returnTo('objection'),
];

const AFTER_EACH: readonly Script<Monday>[] = [toSecondClaim, toLastClaim, [admission, goTo('price')]];

function arrivals(monday: Monday): string {
  const names = present(monday);
  if (names.length === 0)
    return 'The cleaner’s let you in, and your dad’s in the corridor, in slippers, being good about it.';
  return `You’ve brought ${listOf(names)}. Your dad drove you. He’s in the corridor, in slippers, being good about it.`;
}

function showing(id: EvidenceId): Script<Monday> {
  return (monday) => {
    const claim = claimOf(monday);
    const answer = answerTo(claim, id, monday);
    if (answer === undefined)
      return [system(claim.misses[id] ?? 'That is true. It has nothing to do with what I said.'), mistake];
    return [say(monday.you, answer), AFTER_EACH[monday.answered]];
  };
}

export const objection = scene({
  enter: [
    newPage('THE OBJECTION', HEARING),
    (monday) => `9B, nine minutes to midnight. ${arrivals(monday)}`,
    'You stand your phone on the teacher’s desk, empty both socks, and sit down in your own seat with your left elbow tucked in.',
    think('I’m fine. I just miss my best friend.'),
    system(
      `Answer with one entry from your journal. Attend to my exact words. A wrong answer costs ${MISTAKE_COSTS} Sanity, and at nought you will not be heard.`,
    ),
    drawFirstClaim,
    theClaim,
  ],
  look: ['9B, just before midnight. The system is waiting for your evidence.', theClaim],
  hint: (monday) => claimOf(monday).hint,
  ask: menu(
    'What proves it wrong?',
    IDS.map((id) => option(id, (monday) => lineOf(id, monday), { when: (monday) => holds(monday, id) }, showing(id))),
    { renumber: true },
  ),
});
