import { board, GREEN, line, PINK, ring, rubbedOut, shade, solid, times, tint, words, YELLOW } from '../kewdale/chalk';
import { BOAT, CHAIR, clock, DESK, HAND, lockers, MOON, PHONE, ruler, STREET, WINDOW } from '../kewdale/things';
import { at, lazyPicture } from '../svg';

const DOOR_ART = ['  .-.    .-------.', ' ( / )   |  [9B] |', "  '-'    |      o|", '_________|_______|____'];
const DOOR =
  line('M128 122V14h66v108M8 122h304') +
  solid('M128 14l46 8v106l-46-6z', 0.12) +
  line(`M138 32l26 4v26l-26-2z${ring(167, 80, 2)}`) +
  words(151, 53, 12, '9B') +
  tint(YELLOW, shade('M175 22l19-8v108l56 12h-60l-15-6z', 0.3));
const BAG = solid('M-14 0q-3-34 14-34t14 34z', 0.3) + line('M-8-4v-12h16v12M-5-34q5-8 10 0');

export const FRIDAY = lazyPicture(() =>
  board(
    'The door of 9B, ajar. The clock says 8.34, and a green bag stands outside.',
    DOOR_ART,
    DOOR,
    at(70, 48, clock(8, 34), 1.2),
    tint(GREEN, at(100, 122, BAG)),
  ),
);

export const FRIDAY_AGAIN = lazyPicture(() =>
  board(
    'The same door, and clock after clock, all saying 8.34.',
    DOOR_ART.map((row, index) => (index < 3 ? row + row.slice(0, 7).repeat(2) : row)),
    DOOR,
    at(70, 48, clock(8, 34), 1.2),
    times(3, (n) => `<g opacity='${0.7 - n * 0.2}'>${at(226 + n * 34, 48, clock(8, 34), 0.9 - n * 0.22)}</g>`),
    tint(GREEN, at(100, 122, BAG)),
  ),
);

export const AFTER_SCHOOL = lazyPicture(() =>
  board(
    'The street of identical houses. The footpath has one handprint, and room for another.',
    [
      '  ____  @@  ____  @@  ____  @@',
      ' /____\\ || /____\\ || /____\\ ||',
      ' |[] _| || |[] _| || |[] _| ||',
      '=============== . m ===========',
    ],
    STREET,
    tint(
      PINK,
      solid('M30 50a14 14 0 0 1 28 0z', 0.6),
      line('M44 30v-8M26 38l-6-6M62 38l6-6M96 30h40M116 36h44M220 24h50'),
    ),
    tint(YELLOW, rubbedOut(line(ring(148, 114, 8)))),
    tint(GREEN, at(172, 115, HAND, 0.85)),
  ),
);

export const LOCKERS = lazyPicture(() =>
  board(
    'Lockers 112, 113, 115, 116 and 117. A paper boat pokes out of 115.',
    [
      '.-----.-----.-----.-----.-----.',
      '| 112 | 113 | 115 | 116 | 117 |',
      '| === | === | \\^/ | === | === |',
      '|____.|____.|____.|____.|____.|',
    ],
    lockers([112, 113, 115, 116, 117]),
    tint(YELLOW, at(160, 62, BOAT, 0.9, 14)),
  ),
);

const ICY_POLE = solid('M-11 0v-40q0-12 11-12t11 12V0z', 0.45) + line('M-3 0v16q3 4 6 0V0M-4-38v28M4-38v28');

export const ICY_POLES = lazyPicture(() =>
  board(
    'Three icy poles: cola, lime and raspberry. Behind them are the masjid and the moon.',
    [
      '  (      _     .-.  .-.  .-.',
      "   |   .' '.   | |  | |  | |",
      '   |  |_____|  |_|  |_|  |_|',
      '  _|__|_| |_|_  |    |    |',
    ],
    solid('M54 116V82h76v34zM66 82q-6-26 26-38q32 12 26 38zM26 116V44h12v72zM23 44h18l-9-20z', 0.1),
    line('M92 44v-9M84 116v-14q8-14 16 0v14M8 116h304'),
    at(136, 28, MOON),
    tint('#d9a876', at(192, 92, ICY_POLE, 1.1, -9)),
    tint(GREEN, at(232, 88, ICY_POLE, 1.1)),
    tint(PINK, at(272, 92, ICY_POLE, 1.1, 9), shade('M268 104q-5 8 0 9q5-1 0-9', 0.8)),
  ),
);

export const HEARING = lazyPicture(() =>
  board(
    'A phone stands upright on a desk in the dark classroom. The clock says nine minutes to midnight.',
    [
      '  .-.      .---.     +--+--+',
      ' ( \\|)     |(_)|     |  | (|',
      "  '-'   ___|___|___  +--+--+",
      '       |           |',
    ],
    at(52, 46, clock(11, 51), 1.2),
    at(236, 20, WINDOW + at(45, 13, MOON)),
    solid('M112 92h96l14 18H98z', 0.12),
    line('M104 110v22M216 110v22'),
    tint(
      '#9cd0f5',
      shade(ring(160, 62, 48), 0.08),
      at(160, 62, PHONE + solid('M-15-20h28v9h-25l-3 3zM-15-4h22v9h-19l-3 3zM-15 12h26v9h-23l-3 3z', 0.5), 1.1),
    ),
  ),
);

export const TWO_HALVES = lazyPicture(() =>
  board(
    'A new ruler, snapped in two at the fourteen.',
    [
      ' ______________    ________________',
      "|'|'|'|'|'|'|'|>  >|'|'|'|'|'|'|'|'|",
      '|0___________14>  >_______________30|',
    ],
    tint(GREEN, at(28, 72, ruler(0, 14, 'end'), 1.05, -7)),
    tint(YELLOW, at(162, 57, ruler(14, 30, 'start'), 1.05, 7)),
    line('M155 44V28M142 46l-8-12M168 46l8-12M150 94l-4 10M162 94l4 10'),
  ),
);

export const PIECES = lazyPicture(() =>
  board(
    'One ruler in several pieces, each a different colour.',
    [
      ' ______   _______   _______   _______',
      "|'|'|'|> >|'|'|'|> >|'|'|'|> >|'|'|'|'|",
      '|0_____> >_______> >_______> >______30|',
    ],
    tint(GREEN, at(24, 62, ruler(0, 8, 'end'), 0.9, -6)),
    tint(PINK, at(96, 54, ruler(8, 16, 'start'), 0.9, 5)),
    tint('#9cd0f5', at(168, 62, ruler(16, 24, 'start'), 0.9, -4)),
    tint(YELLOW, at(240, 55, ruler(24, 30, 'start'), 0.9, 7)),
  ),
);

export const BOATS = lazyPicture(() =>
  board(
    'Paper boats, green and yellow by turns, sail away in a line.',
    ['    /|\\', '  \\-----/     /|\\', '   \\___/     \\---/    \\^/   v  .', '~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~'],
    times(6, (n) => {
      const scale = 1.8 * 0.68 ** n;
      const boat = tint(n % 2 ? YELLOW : GREEN, BOAT) + line('M-30 14q5 4 10 0t10 0 10 0 10 0 10 0 10 0');
      return at(Math.round(330 - 145 * scale), Math.round(38 + 28 * scale), boat, scale);
    }),
    at(44, 26, MOON),
  ),
);

export const ONE_CHAIR = lazyPicture(() =>
  board(
    'One chair, with two arrows chasing each other around it.',
    ['    .-->--.', '   /  |_|  \\', '   \\ /___\\ /', "    '--<--'"],
    at(160, 36, CHAIR, 1.15),
    tint(YELLOW, line('M126 22q-60 10-60 48t66 48l-11-9m11 9-13 5')),
    tint(GREEN, line('M194 118q60-10 60-48t-66-48l11 9m-11-9 13-5')),
  ),
);

export const SPARE_DESK = lazyPicture(() =>
  board(
    'A desk with a school bag dumped on it.',
    ['    ___', '  _(___)__', ' |________|', ' |        |'],
    at(236, 18, WINDOW),
    line('M8 108h100M196 108h116'),
    at(152, 66, DESK),
    tint(GREEN, at(166, 60, BAG, 1, 12)),
  ),
);
