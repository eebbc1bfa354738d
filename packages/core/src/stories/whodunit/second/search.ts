import type { Script } from '../../../authoring';
import { chooseErrand, daybreak, meetChuckles, tipJar, today } from '../day';
import { kit, type Stay } from '../kit';
import { lineUp } from '../pictures';
import { SUSPECTS } from '../suspects';
import { dealCase, lieOf } from './case';
import { CLUES } from './clues';
import { SPRING, standOff } from './spring';

const { goTo, narrate, notice, option, say, scene, set } = kit;

function show(id: keyof typeof CLUES): Script<Stay> {
  return (stay) => notice('success', CLUES[id].text(stay));
}

export const doll = meetChuckles(
  [
    dealCase,
    narrate(
      'The museum is a wind-up toy too. Something has wound it back. The flood is here again. So is everyone else. Only you remember.',
    ),
    narrate('Mr Pym died at nine, again. This time, his workshop was bolted from inside. You ask where the four were.'),
    lineUp,
    (stay) => SUSPECTS.map((suspect) => say(suspect.name, lieOf(stay, suspect).claim)),
    narrate('All four are lying. Three are just ashamed. One sent Chuckles in, and thinks you can’t tell from where.'),
    notice('system', `Find out how he got in, and who was really where. ${SPRING}`),
  ],
  'second-morning',
);

export const morning = scene({
  enter: daybreak,
  look: today,
  hint: 'The workshop and the office show how he got in. The cellar and the office break stories.',
  ask: chooseErrand(
    [
      [({ prints }) => !prints, option('workshop', 'Search the workshop', goTo('second-workshop'))],
      [({ box }) => !box, option('cellar', 'Search the cellar', goTo('second-cellar'))],
      [({ tray }) => !tray, option('office', 'Search the office', goTo('second-office'))],
    ],
    goTo('second-evening'),
  ),
});

export const workshop = tipJar(
  [narrate('The bolt hangs off the workshop door.'), show('prints'), show('plan'), set({ prints: true })],
  goTo('second-evening'),
);

export const cellar = standOff(
  'The cellar is full of spare heads.',
  ['He hops off a shelf.', 'He skips across the floor.', 'He jumps on a box of junk.'],
  'box',
  'Thunder booms.',
  [narrate('You tip out the box.'), show('box'), set({ box: true, turn: 0 }), goTo('challenge')],
);

export const office = standOff(
  'Mr Pym’s chair is still rocking.',
  ['He slides down the curtain.', 'He rolls under the chair.', 'He climbs the desk.', 'He sits in a tray.'],
  'tray',
  'The clock coughs.',
  [
    narrate('A little tape drops out of his back.'),
    show('recording'),
    narrate('You go through the tray.'),
    show('tray'),
    set({ tray: true, turn: 2 }),
    goTo('challenge'),
  ],
);
