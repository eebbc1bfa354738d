import type { Script } from '../../authoring';
import { checkBattery, lowBattery, zapped } from './duels';
import { type Job, kit } from './kit';
import { currentSafe } from './locks';
import { open } from './on-site';
import type { Question } from './tickets';

const { menu, notice, option, returnTo, say, scene, set } = kit;

function question(job: Job): Question {
  const [first, second] = currentSafe(job).ticket.questions;
  return (job.halfway && second) || first;
}

const asking: Script<Job> = (job, seed) => say(currentSafe(job).name, question(job).says(seed));

const onWrong: Script<Job> = [
  (job) => say(currentSafe(job).name, currentSafe(job).ticket.wrong),
  set({ halfway: false, stumped: true }),
  (job) => zapped(currentSafe(job)),
  checkBattery,
  asking,
];

const onHalfway: Script<Job> = [set({ halfway: true }), asking];

const onSolved: Script<Job> = [
  (job) => say(currentSafe(job).name, currentSafe(job).ticket.solved),
  ({ special }) => !special && notice('system', 'Your special move is ready again.'),
  set({ halfway: false, special: true }),
  open('talk'),
];

const notes: Script<Job> = notice('system', 'A wrong answer gets a zap. Your notes are in the journal.');

export const ticket = scene({
  enter: [({ method }) => (method === 'none' || method === 'force') && notes, asking],
  look: [notes, lowBattery, asking],
  hint: (job) =>
    currentSafe(job)
      .ticket.hints.slice(0, job.stumped ? 2 : 1)
      .join(' '),
  ask: (job, seed) => {
    const { label, questions } = currentSafe(job).ticket;
    const { answers, right } = question(job);
    const onRight = job.halfway || !questions[1] ? onSolved : onHalfway;
    return menu(label, [
      ...answers(seed).map((answer, index) =>
        option(`answer-${index + 1}`, answer, (_, drawn) => (answer === right(drawn) ? onRight : onWrong)),
      ),
      option('fight', 'Hang up and fight', [set({ halfway: false }), returnTo('safe')]),
    ]);
  },
});
