import type { Script } from '../../authoring';
import { CLUES } from './clues';
import { type Job, kit, type ToolId } from './kit';
import { TOOLS } from './tools';

const { askText, goTo, heading, menu, narrate, notice, option, scene, set } = kit;

export const name = scene({
  enter: [
    heading('2. AT HOME'),
    narrate(
      'Meet the crew. Her name is Admin, and she’s a cat. She sleeps on the router, and throttles the whole building. You haven’t seen your charger since May.',
    ),
    (job, seed) => narrate(CLUES.fridge(job, seed)),
    narrate('By night you’re a feared hacker, in the sense that you’ve picked a name for it.'),
  ],
  look: narrate('Your flat. The cat is on the router. Every hacker needs a name.'),
  hint: 'Any name will do, or none, to be called Player. Somebody is going to say it in a French accent.',
  ask: askText('What do they call you?', { samples: ['Zero', ''] }, (typed) => [
    set({ name: typed || 'Player' }),
    goTo('tool'),
  ]),
});

function choose(tool: ToolId): Script<Job> {
  const { move, remark, rule } = TOOLS[tool];
  return [
    narrate(remark),
    notice('system', `Special move: ${move}. ${rule}`),
    set({ tool, stage: 'equipped' }),
    goTo('phone'),
  ];
}

export const tool = scene({
  enter: ({ name }) => narrate(`‘${name},’ you say. Admin opens one eye and denies the request.`),
  look: narrate('Your flat. Three things in it could be called equipment.'),
  hint: 'Each can finish the job. The laptop hits hard, the toaster rewards timing, and the phone forgives mistakes.',
  ask: menu('What do you hack with?', [
    option('laptop', 'A laptop (hits hard)', choose('laptop')),
    option('toaster', 'A smart toaster (hits back)', choose('toaster')),
    option('brick', 'Nan’s brick phone (recharges)', choose('brick')),
  ]),
});
