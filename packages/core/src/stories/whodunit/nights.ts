import { dealKiller, nth } from './case';
import { kit, type SceneId, type Stay } from './kit';

const { goTo, menu, narrate, option, pause, scene, set, title } = kit;

const ART = [
  '       .-"""""-.',
  '      /  O   o  \\     W I N D',
  '     |     ^     |',
  '      \\  \\_____/ /    M E',
  "       '-.___.-'   _",
  '        /|   |\\===(_)  U P',
  '         |_|_|',
];

type Night = readonly [label: string, start: SceneId];

export const NIGHTS: readonly [Night, Night, Night] = [
  ['Night one: The Doll Did It', 'doll'],
  ['Night two: The Bolted Door', 'second-doll'],
  ['Night three: Ready or Not', 'crossing'],
];

function begin(night: number): ReturnType<typeof option> {
  const [label, start] = nth(NIGHTS, night - 1);
  return option(`night-${night}`, label, [set({ night }), dealKiller, goTo(start)]);
}

const shape = narrate('Three nights. Three cases. They make one story, best told in order.');

export const night = scene({
  enter: [title('WIND ME UP', ART), pause(1000), shape],
  look: shape,
  hint: 'The first option is the night that comes next for you.',
  ask: (stay) => menu('Which night?', [begin(stay.night), option('other', 'A different night', goTo('other-nights'))]),
});

const eachTime = narrate('Any night can be played again. The killer changes.');

export const otherNights = scene({
  enter: eachTime,
  look: eachTime,
  hint: 'A later night gives away what the earlier ones hide.',
  ask: (stay) => menu('Which of the others?', [1, 2, 3].filter((each) => each !== stay.night).map(begin)),
});

/** A win leads on to the next night, and a loss to the same one. The third is won only when Charlie is found. */
export function nightAfter(ending: string, { night, found }: Pick<Stay, 'night' | 'found'>): number {
  if (night === NIGHTS.length) return found ? 1 : night;
  return ending === 'doll-destroyed' || ending === 'killer-caught' ? night + 1 : night;
}
