import type { Script } from '../../authoring';
import { type Job, kit, type ToolId } from './kit';
import { TOOLS } from './tools';

const { askText, goTo, heading, menu, narrate, notice, option, scene, set } = kit;

export const name = scene({
  enter: [
    heading('2. AT HOME'),
    narrate(
      'The cat is asleep on the router, where she has been throttling the whole building since May. Her name is Admin.',
    ),
    narrate(
      'On the fridge are the rent, the vet’s bill and a letter from work. In recognition of six years’ service, you may choose a mug.',
    ),
    narrate('By night you are a feared hacker, in the sense that you have picked a name for it.'),
  ],
  look: narrate('Your flat. The cat is on the router. Every hacker needs a name.'),
  hint: 'Any name will do, or none, to be called Player. Somebody is going to say it in a French accent.',
  ask: askText('What do they call you?', { samples: ['Zero', ''] }, (typed) => [
    set({ name: typed || 'Player' }),
    goTo('tool'),
  ]),
});

function choose(tool: ToolId, remark: string): Script<Job> {
  const { move, rule } = TOOLS[tool];
  return [
    narrate(remark),
    notice('system', `Special move: ${move}, once for each lock. ${rule}`),
    set({ tool, stage: 'equipped' }),
    goTo('phone'),
  ];
}

export const tool = scene({
  enter: ({ name }) => narrate(`‘${name},’ you say. Admin opens one eye and denies the request.`),
  look: narrate('Your flat. Three things in it could be called equipment.'),
  hint: 'Each can finish the job. The laptop hits hard, the toaster rewards timing, and the phone forgives mistakes.',
  ask: menu('What do you hack with?', [
    option('laptop', 'A laptop (hits hard)', choose('laptop', 'It weighs four kilos and is mostly stickers.')),
    option(
      'toaster',
      'A smart toaster (hits back)',
      choose('toaster', 'It has more computing power than the moon landing, and uses it to burn one side.'),
    ),
    option(
      'brick',
      'Nan’s brick phone (recharges)',
      choose('brick', 'She last charged it in 2004. It is down to three bars.'),
    ),
  ]),
});
