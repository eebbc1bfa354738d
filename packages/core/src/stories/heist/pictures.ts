import type { Step } from '../../engine/story';
import { box, line, shape } from '../shapes';
import { at, lazyPicture, svg } from '../svg';
import { kit } from './kit';

// Caper posters, in a printer's four inks.
const [BLACK, PAPER, CYAN, MAGENTA, YELLOW] = ['#1b1b24', '#fbf3df', '#12b5d6', '#e23c82', '#ffd23f'];

const CAT = at(
  110,
  0,
  shape(BLACK, 'M-12 0q-2-18 4-24v-16l6 6h6l6-6v16q6 8 4 24') +
    line(BLACK, 4, 'M12-2q16 0 12-18') +
    line(YELLOW, 3, 'M-3-28h0m8 0h0'),
);

/** A lock, drawn standing on the origin, against a disc of ink that is printed slightly off. */
function poster(ink: string, lock: string, description: string, [top, eyes, front]: readonly string[]): Step {
  const backdrop =
    box(PAPER, 0, 0, 320, 140) +
    shape(`${ink}33`, 'M0 0h70l90 124L250 0h70v50l-160 74L0 50') +
    line(ink, 124, 'M166 70h0') +
    box(BLACK, 0, 124, 320, 16) +
    [CYAN, MAGENTA, YELLOW].map((each, index) => box(each, 10 + index * 10, 129, 6, 6)).join('');
  const art = [`  ${top}  `, `|  ${eyes}  |`, `|  ${front}  |`, "'-o-------o-'"];
  return kit.picture(svg(320, 140, backdrop + at(160, 124, lock)), description, art);
}

/** A safe's body and feet. */
const cabinet = (colour: string, half: number, height: number): string =>
  line(BLACK, 10, `M${10 - half} 0v-6M${half - 10} 0v-6`) +
  box(BLACK, -half, -height, half * 2, height - 6, 7) +
  box(colour, 4 - half, 4 - height, half * 2 - 8, height - 14, 4);

/** Two eyes, and a path for the eyebrows and mouth that go with them. */
const face = (y: number, features: string): string =>
  at(
    0,
    y,
    line(BLACK, 17, 'M-13 0h0M13 0h0') +
      line(PAPER, 13, 'M-13 0h0M13 0h0') +
      line(BLACK, 6, 'M-12 1h0M12 1h0') +
      line(BLACK, 3, features),
  );

const dial = (x: number, y: number): string =>
  at(x, y, line(BLACK, 20, 'M0 0h0') + line(PAPER, 2, 'M-7 0H7M0-7V7M-5-5L5 5M5-5L-5 5') + line(MAGENTA, 7, 'M0 0h0'));

const FROWN = 'M-23-14l18 7M23-14l-18 7';

export const gateway = lazyPicture(() =>
  poster(
    CYAN,
    box(BLACK, -36, -108, 72, 108, 4) +
      box(MAGENTA, -30, -102, 60, 102) +
      face(-76, 'M-23-12h18M23-16L6-12M-8 18H8') +
      box(BLACK, 8, -48, 16, 26, 2) +
      line(YELLOW, 5, 'M16-41h0') +
      line(BLACK, 2, 'M16-26c0 40-50-6-90 22') +
      box(BLACK, -104, -20, 32, 20, 3) +
      box(CYAN, -100, -16, 24, 10),
    'A door with a suspicious face. Your cable is in its card reader.',
    ['_________', ' o   O ', '  --- #'],
  ),
);

export const pettyCash = lazyPicture(() =>
  poster(
    MAGENTA,
    cabinet('#dcc49a', 36, 68) +
      face(-46, 'M-4 0h8M-22 0h-10M22 0h10M-5 13q5 4 10 0') +
      dial(-18, -22) +
      shape(YELLOW, 'M0-68l16-26 8 26') +
      line(CYAN, 7, 'M16-94h0') +
      CAT,
    'A little beige safe, in glasses and a party hat.',
    ['____/\\___', '(o)-(o)', '@  \\_/ '],
  ),
);

export const middleManager = lazyPicture(() =>
  poster(
    YELLOW,
    cabinet(CYAN, 44, 96) +
      face(-70, 'M-22-12h16M6-14q8-6 16 0M-10 15q12 6 22-3') +
      shape(PAPER, 'M-16-48L0-42l16-6-6 12h-20') +
      shape(MAGENTA, 'M-4-44h8l4 26-8 7-8-7') +
      [0, 1, 2].map((row) => line(BLACK, 4, `M20 ${row * 7 - 34}h0m7 0h0m7 0h0`)).join('') +
      CAT,
    'A smirking safe in a tie.',
    ['_________', ' o   ^ ', '  >V< :'],
  ),
);

export const subscription = lazyPicture(() =>
  poster(
    CYAN,
    cabinet(MAGENTA, 48, 98) +
      face(-72, 'M-22-13q8-6 16 0M6-13q8-6 16 0') +
      shape(PAPER, 'M-30-58h60q-30 34-60 0') +
      line(BLACK, 1, 'M-15-58v11M0-58v16M15-58v11') +
      box(YELLOW, -32, -34, 64, 16, 8) +
      shape(BLACK, 'M-4-31l10 5-10 5') +
      CAT,
    'A safe with far too wide a smile, and one big button.',
    ['_________', ' $   $ ', '\\_____/'],
  ),
);

export const legalDepartment = lazyPicture(() =>
  poster(
    MAGENTA,
    cabinet('#a8683a', 48, 98) +
      line(BLACK, 19, 'M-50-50v-36q0-16 20-16h60q20 0 20 16v36') +
      line(PAPER, 15, 'M-50-50v-36q0-16 20-16h60q20 0 20 16v36') +
      line(BLACK, 1, 'M-56-60h12m-12-12h12m-12-12h12M44-60h12m-12-12h12m-12-12h12') +
      face(-70, `${FROWN}M-9 19q9-5 18 0`) +
      dial(0, -27) +
      CAT,
    'An oak safe in a judge’s wig.',
    ['@@@@@@@@@', '@o\\ /o@', '@  -  @'],
  ),
);

export const inkwell = lazyPicture(() =>
  poster(
    YELLOW,
    box(BLACK, -38, -118, 76, 30) +
      box(PAPER, -35, -115, 70, 30) +
      line(CYAN, 2, 'M-26-108h52m0 7h-52') +
      cabinet('#9aa0b0', 72, 94) +
      face(-66, FROWN) +
      line(MAGENTA, 6, 'M-12-65h0M12-65h0M56-78h0') +
      box(BLACK, -52, -46, 104, 26, 4) +
      shape(PAPER, `M-48-43${'l6 12 6-12'.repeat(8)}`) +
      line(CYAN, 5, 'M-34-22v10M-24-22v20M-46 0h36') +
      CAT,
    'A huge printer with paper teeth. It is drooling cyan.',
    ['_|_____|_', ' \\o o/ ', 'VVVVVVV'],
  ),
);
