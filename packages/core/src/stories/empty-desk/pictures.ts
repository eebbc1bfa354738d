import { board, GREEN, line, ring, rubbedOut, shade, solid, times, tint, words, YELLOW } from '../kewdale/chalk';
import { BOAT, CHAIR, HAND, lockers, MOON, PHONE, ruler, STREET, WINDOW } from '../kewdale/things';
import { at, lazyPicture } from '../svg';

export const LOCKERS = lazyPicture(() =>
  board(
    'Lockers 112, 113, 114, 116 and 117. A paper boat pokes out of 114.',
    [
      '.-----.-----.-----.-----.-----.',
      '| 112 | 113 | 114 | 116 | 117 |',
      '| === | === | \\^/ | === | === |',
      '|____.|____.|____.|____.|____.|',
    ],
    lockers([112, 113, 114, 116, 117]),
    tint(GREEN, at(160, 62, BOAT, 0.9, -12)),
  ),
);

export const SUBURBIA = lazyPicture(() =>
  board(
    'A street of identical houses under a plane. Two small handprints are set in the footpath.',
    [
      '                 --o--',
      '  ____  @@  ____  @@  ____  @@',
      ' /____\\ || /____\\ || /____\\ ||',
      ' |[] _| || |[] _| || |[] _| ||',
      '=============== m m ===========',
    ],
    STREET,
    tint(YELLOW, solid(ring(278, 26, 11), 0.6), at(148, 115, `<g transform='scale(-1 1)'>${HAND}</g>`, 0.85)),
    tint(GREEN, at(172, 115, HAND, 0.85)),
    at(110, 26, solid('M-22 0q2-4 10-4h26l7-8h4l-3 11q-20 4-44 1zM-4-1l14 10h4L5-1', 0.5), 1, -5),
  ),
);

const SHOES = solid('M0 0v-7h5q2 3 9 4v3zM18 0v-7h5q2 3 9 4v3z', 0.5);

export const DOORSTEP = lazyPicture(() =>
  board(
    'The flyscreen door of number 28. The shoe rack has five shelves, and one is bare.',
    [
      ' 28 .------.  |_oo_|',
      '    |######|  |_oo_|',
      '    |#####o|  |____|',
      '    |######|  |_oo_|',
      '____|######|__|_oo_|__',
    ],
    tint(YELLOW, shade('M104 22h52v94h-52z'), shade('M104 118h52l22 14H84z', 0.12), words(76, 46, 16, 28)),
    line('M98 118V16h64v102M104 22h52v94h-52zM104 70h52M149 64v12M8 118h304'),
    `<g opacity='.35'>${line(times(8, (n) => `M104 ${22 + n * 11}l52 17M156 ${22 + n * 11}l-52 17`))}</g>`,
    line(`M186 118V40M236 118V40${times(5, (n) => `M186 ${54 + n * 15}h50`)}`),
    times(5, (n) => at(196, 53 + n * 15, n === 2 ? tint(GREEN, rubbedOut(SHOES)) : SHOES, n > 2 ? 0.7 : 1)),
    line('M20 70h26M30 78h34M18 86h22M262 30h30M274 38h26M256 92h28'),
  ),
);

export const NIGHT = lazyPicture(() =>
  board(
    'A phone glows in a dark bedroom. It shows 11.51 and two messages.',
    [
      '+--+--+     .-------.',
      '| (|  |     | 11.51 |',
      '|--+--|     | (___) |',
      '+--+--+     | (__)  |',
      "            '-------'",
    ],
    at(26, 24, WINDOW + at(15, 13, MOON) + line('M44 10v.1M52 18v.1M12 40v.1M40 36v.1')),
    tint(
      '#9cd0f5',
      shade(ring(190, 68, 58), 0.07),
      shade(ring(190, 68, 44), 0.07),
      at(
        190,
        68,
        PHONE + words(0, -14, 10, '11.51') + solid('M-15-6h26v9h-23l-3 3zM-15 10h19v9h-16l-3 3z', 0.5),
        1.4,
        6,
      ),
    ),
    line('M8 118q50-22 110-6M232 116q40-14 80-2M30 128q30-12 70-5'),
  ),
);

export const SHORT_RULER = lazyPicture(() =>
  board(
    'A ruler that stops at sixteen, and a pencil line that needs to go further.',
    [
      '________________________ _ _ _ _ _',
      "|''|''|''|''|''|''|''|''|",
      '|0____4_____8____12___16|',
      '                            .    .',
      '                            .    .',
    ],
    tint(YELLOW, at(32, 52, ruler(0, 16), 1.25)),
    line('M32 42h168'),
    tint(
      GREEN,
      rubbedOut(line('M204 42h90'), at(204, 52, solid('M0 0h90v27H0z', 0.06))),
      shade(ring(226, 102, 2) + ring(274, 102, 2) + ring(218, 120, 3) + ring(282, 120, 3), 0.8),
    ),
  ),
);

export const WARD = lazyPicture(() =>
  board(
    'A hospital bed by a window. A chair is drawn up close to it.',
    ['  +--+--+', '  +--+--+     .--.', ' |o_______.   |__|', ' |========|  /____\\', ' o        o  |    |'],
    at(130, 14, WINDOW + shade('M1 53V44q8-12 16-2q10-14 20-2q12-10 22 2v11z', 0.35), 0.9),
    tint(YELLOW, solid('M36 86q0-14 22-12q8 2 8 8q40-14 104 0v14H36z'), line('M32 58v62M174 76v44M32 102h142')),
    line(`${ring(32, 123, 3) + ring(174, 123, 3)}M8 127h304M256 92h44v35M256 92v35`),
    tint(GREEN, at(216, 64, CHAIR), solid('M262 92v-5h32v5zM264 87v-5h32v5zM260 82v-5h32v5z'), at(277, 70, BOAT, 0.6)),
  ),
);
