import type { Script } from '../../../authoring';
import { kit, type Stay } from '../kit';
import { opening } from '../opening';
import { lineUp } from '../pictures';
import { daybreak, stayInBed, tipJar } from '../search';
import { SUSPECTS } from '../suspects';
import { lieOf } from './case';
import { LATER_CLUES } from './clues';
import { SPRING, standOff } from './spring';

const { goTo, narrate, notice, option, say, set } = kit;

function show(id: keyof typeof LATER_CLUES): Script<Stay> {
  return (stay) => notice('success', LATER_CLUES[id].text(stay));
}

export const doll = opening((stay) => [
  narrate('The museum is a wind-up toy too. Someone has wound it back. The flood is here again. So is everyone else.'),
  narrate('Mr Pym died at nine, again. This time, his workshop was bolted from inside. You ask where the four were.'),
  lineUp,
  SUSPECTS.map((suspect) => say(suspect.name, lieOf(stay, suspect).claim)),
  narrate('All four are lying. Three are just ashamed. One sent Chuckles in, and thinks you can’t tell from where.'),
  notice('system', `Find out how he got in, and who was really where. ${SPRING}`),
]);

export const morning = daybreak(
  [
    [({ prints }) => !prints, option('workshop', 'Search the workshop', goTo('workshop'))],
    [({ box }) => !box, option('cellar', 'Search the cellar', goTo('cellar'))],
    [({ tray }) => !tray, option('office', 'Search the office', goTo('office'))],
    stayInBed(goTo('evening')),
  ],
  () => 'The workshop and the office show how he got in. The cellar and the office break stories.',
);

export const workshop = tipJar(
  [narrate('The bolt hangs off the workshop door.'), show('prints'), show('plan'), set({ prints: true })],
  goTo('evening'),
);

export const cellar = standOff(
  'The cellar is full of spare heads.',
  ['He hops off a shelf.', 'He skips across the floor.', 'He jumps on a box of junk.'],
  'box',
  'Thunder booms.',
  [narrate('You tip out the box.'), show('box'), set({ box: true, turn: 0 }), goTo('lounge')],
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
    goTo('lounge'),
  ],
);
