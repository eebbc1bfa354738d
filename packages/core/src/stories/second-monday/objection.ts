import type { Script } from '../../authoring';
import { newPage } from '../kewdale/roll';
import { answerTo, CLAIMS, claimOf } from './claims';
import { type EvidenceId, evidenceIn, IDS } from './journal';
import { kit, type Monday, system } from './kit';
import { HEARING } from './pictures';

const { change, goTo, menu, notice, option, say, scene, think } = kit;

const MISTAKE_COSTS = 30;

const theClaim: Script<Monday> = [
  (monday, seed) => system(`Claim ${monday.answered + 1}. ${claimOf(monday, seed).says}`),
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

const AFTER_EACH: readonly Script<Monday>[] = [
  [system('Withdrawn.'), 'You do a small lap of the desk.'],
  [system('Withdrawn. The last claim concerns you.'), think('Me? I’m fine. I’m always fine.')],
];

function showing(id: EvidenceId): Script<Monday> {
  return (monday, seed) => {
    const claim = claimOf(monday, seed);
    const answer = answerTo(claim, id, monday);
    if (answer === undefined)
      return [system(claim.misses[id] ?? 'That is true. It has nothing to do with what I said.'), mistake];
    const isLast = monday.answered === CLAIMS - 1;
    return [
      say(monday.you, answer),
      isLast ? [admission, goTo('price')] : [AFTER_EACH[monday.answered], change({ answered: +1 }), theClaim],
    ];
  };
}

/** Made once, so that the checker learns each only once, and not for each menu. */
const SHOWING = new Map(IDS.map((id) => [id, showing(id)]));

export const objection = scene({
  enter: (monday) => [
    newPage('THE OBJECTION', HEARING),
    `9B, nine minutes to midnight. ${monday.witness ? 'Abdullah’s here. His dad and yours are in the corridor, in slippers, being good about it.' : 'The cleaner’s let you in, and Dad’s in the corridor, in slippers, being good about it.'} You stand your phone on the teacher’s desk, empty both socks, and sit down in your own seat with your left elbow tucked in.`,
    think('I’m fine. I just miss my best friend.'),
    system(
      `Answer each claim with one entry from your journal. Attend to my exact words. A wrong answer costs ${MISTAKE_COSTS} Sanity, and at nought you will not be heard.`,
    ),
    theClaim,
  ],
  look: ['9B, just before midnight. The system is waiting for your evidence.', theClaim],
  hint: (monday, seed) => claimOf(monday, seed).hint,
  ask: (monday) =>
    menu(
      'What proves it wrong?',
      evidenceIn(monday).map(({ id, line }) => option(id, line, SHOWING.get(id))),
    ),
});
