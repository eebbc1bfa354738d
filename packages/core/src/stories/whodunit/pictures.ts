import type { Script } from '../../authoring';
import type { Step } from '../../engine/story';
import { box, line, shape } from '../shapes';
import { at, lazyPicture, svg } from '../svg';
import { kit, type Stay } from './kit';
import { SUSPECTS, type Suspect } from './suspects';

// Cut paper by lamplight.
const [INK, WALL, LAMP, CREAM, RED, TEAL, BROWN] = [
  '#140d24',
  '#2a1d47',
  '#f2b84b',
  '#fbeedb',
  '#c8384d',
  '#3d9c94',
  '#8a5230',
];

/** A picture of the museum: striped wallpaper, a pool of light and a floor. */
function inMuseum(body: string, description: string, art: readonly string[]): Step {
  const room =
    box(WALL, 0, 0, 320, 140) +
    line('#0002', 12, `M10 0${'v140m30-140'.repeat(11)}`) +
    shape('#f2b84b22', 'M130 0h60l100 140H30') +
    box(INK, 0, 128, 320, 12);
  return kit.picture(svg(320, 140, room + body), description, art);
}

interface Costume {
  readonly coat: string;
  readonly skin: string;
  /** Drawn over the face, around its middle. */
  readonly head: string;
  /** The top of the head, for a terminal. */
  readonly crown: string;
}

const COSTUMES: Readonly<Record<Suspect['id'], Costume>> = {
  moss: {
    coat: '#35589e',
    skin: '#e0a47c',
    head:
      shape(CREAM, 'M-13 3q13 6 26 0q0 22-13 22t-13-22M-13-10l-5-10q18-7 36 0l-5 10') +
      line(INK, 4, 'M-14-9h28') +
      line(INK, 2, 'M-3 11h6') +
      line(LAMP, 5, 'M0-16h0'),
    crown: '_[=o=]_',
  },
  quill: {
    coat: TEAL,
    skin: '#b0754d',
    head:
      shape(RED, 'M-18 0q0-18 18-18t18 18Q4-4 0-12Q-4-4-18 0') +
      line(RED, 9, 'M-14-2v16M14-2v16') +
      line(LAMP, 1, 'M-10-3h8v6h-8zM2-3h8v6H2z'),
    crown: ' ///\\\\ ',
  },
  bell: {
    coat: '#9a5aa8',
    skin: '#f3c9a8',
    head:
      line('#aab', 8, 'M-13-4v6M13-4v6') +
      shape(LAMP, 'M-13-8q0-18 13-18t13 18') +
      line(RED, 4, 'M-11-13h22M-4 15l8-2v4l-8-4') +
      line(LAMP, 5, 'M-22-6q22-6 44 0') +
      line(CREAM, 7, 'M9-15h0'),
    crown: '_/~*~\\_',
  },
  fig: {
    coat: CREAM,
    skin: '#d9a066',
    head: line('#aab', 6, 'M-14-3v5M14-3v5') + line(CREAM, 2, 'M2-11l5 2') + line(INK, 3, 'M-5 6q5-3 10 0'),
    crown: ' .---. ',
  },
};

const SWEETS = {
  mint: line(CREAM, 11, 'M0 0h0') + line(TEAL, 2, 'M-3-3l6 6M-3 3l6-6'),
  toffee: shape(LAMP, 'M-10-4v8l20-8v8') + box(BROWN, -5, -5, 10, 10, 2),
};

/** A suspect, standing on the origin, with a sweet in one hand. */
function figure({ id, height, sweet }: Suspect): string {
  const { coat, skin, head } = COSTUMES[id];
  const neck = height === 'tall' ? -88 : -36;
  return (
    line(INK, 6, 'M-6-12V0h-4M6-12V0h4') +
    shape(coat, `M-19-10L-12 ${neck + 4}q12-8 24 0L19-10`) +
    line('#0005', 3, `M0 ${neck + 12}h0m0 8h0`) +
    at(
      0,
      neck,
      line(coat, 6, 'M-11 6l-9 16M11 6l10 12 7-8') + line(skin, 6, 'M-20 23h0M28 9h0') + at(30, 1, SWEETS[sweet]),
    ) +
    at(0, neck - 12, line(skin, 27, 'M0 0h0') + line(INK, 3, 'M-5 0h0M6 0h0') + line(INK, 1, 'M-3 8h6') + head)
  );
}

/** The door gives the portraits their scale. */
const DOOR =
  box(INK, 76, 26, 58, 102) +
  box(BROWN, 81, 31, 48, 97) +
  box('#0003', 88, 38, 34, 34) +
  box('#0003', 88, 88, 34, 32) +
  line(LAMP, 6, 'M123 80h0');

/** The doll, sitting on the origin. */
const DOLL =
  line(LAMP, 4, 'M16-20h18m0 0c14-22 14 22 0 0') +
  line(BROWN, 3, 'M-30-14l-8-30') +
  line('#aab', 11, 'M-47-42l16-5') +
  box(RED, -18, -34, 36, 34, 9) +
  line(RED, 8, 'M-16-26l-14 8') +
  line(CREAM, 8, 'M-9-2v16M9-2v16M-31-18h0M-14-33h28') +
  line(INK, 10, 'M-9 17h-4M9 17h4') +
  line(RED, 20, 'M-22-70h0M22-70h0M-10-81h20') +
  line(CREAM, 50, 'M0-58h0') +
  line('#e99', 8, 'M-17-55h0M17-55h0') +
  line(INK, 13, 'M-9-65h0') +
  line(INK, 8, 'M10-65h0') +
  line(LAMP, 3, 'M-8-65h0M10-65h0') +
  shape(INK, 'M-16-52q16 7 32 0q-16 26-32 0') +
  line(CREAM, 2, 'M-11-49l4 3 3-2 4 3 4-3 3 2 4-3') +
  line(INK, 1, 'M4-83l-3 6 4 3-2 4');

const EYES_IN_THE_DARK = line(LAMP, 2, 'M24 60h0m6 0h0M290 36h0m6 0h0M270 96h0m6 0h0');

/** Another doll, in shadow. */
const SHADOW = line(INK, 22, 'M0-34h0M0-14v4') + line(LAMP, 2, 'M-4-35h0m8 0h0');

export const chuckles = lazyPicture(() =>
  inMuseum(
    [36, 76, 244, 284].map((x) => at(x, 102, SHADOW)).join('') + box(BROWN, 12, 102, 296, 6) + at(160, 102, DOLL),
    'Chuckles grins on a shelf. He has a key in his back, and a hammer.',
    ['  _     (O o)   ', ' [_]-.  \\vvv/  o', '      `-/| |\\-<|', '========d===b==o'],
  ),
);

/** A suspect in five rows of text, for a terminal. */
function sketch({ id, height }: Suspect): string[] {
  const person = [COSTUMES[id].crown, ' (o o) ', ' /| |\\*', '  | |  ', '  | |  '];
  return (height === 'tall' ? person : ['', '', ...person.slice(0, 3)]).map((row) => row.padEnd(7));
}

const DOOR_SKETCH = ['     ', '.---.', '|   |', '|  o|', '|   |'];

export const lineUp = lazyPicture(() =>
  inMuseum(
    SUSPECTS.map((suspect, index) => at(55 + index * 68, 128, figure(suspect))).join(''),
    'Four grown-ups, in a row. Each holds a sweet.',
    DOOR_SKETCH.map((_, row) => SUSPECTS.map((suspect) => sketch(suspect)[row]).join('   ')),
  ),
);

/** A suspect by the door. It shows all that they were seen to be, and its description says the same. */
export function portrait(suspect: Suspect): Script<Stay> {
  return lazyPicture(() =>
    inMuseum(
      EYES_IN_THE_DARK + DOOR + at(180, 128, figure(suspect)),
      suspect.seen,
      sketch(suspect).map((row, index) => `${DOOR_SKETCH[index]}   ${row}`),
    ),
  );
}
