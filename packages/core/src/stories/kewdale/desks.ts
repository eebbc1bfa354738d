import { at, lazyPicture } from '../svg';
import { board, GREEN, line, rubbedOut, shade, tint, YELLOW } from './chalk';
import { DESK, FAN, WINDOW } from './things';

/** The two desks under the fan, with the sun across them. */
function twoDesks(isLeftGone = false): string {
  return (
    tint(YELLOW, shade('M240 18l-110 100 80 12 90-58z', 0.1)) +
    at(240, 18, WINDOW) +
    at(70, 22, FAN) +
    line('M8 104h62M234 104h78') +
    tint(YELLOW, at(113, 66, isLeftGone ? rubbedOut(DESK) : DESK)) +
    tint(GREEN, at(188, 66, DESK))
  );
}

export const DESKS = lazyPicture(() =>
  board(
    'Two desks side by side. Sun from the window falls on the right-hand one.',
    [
      '    o            \\  \\  +--+--+',
      '  _/|\\__   ______ \\    |--+--|',
      ' |______| |______|     +--+--+',
      ' |      | |      |',
    ],
    twoDesks(),
  ),
);

export const SWAPPED_DESKS = lazyPicture(() =>
  board(
    'Two desks side by side. The left-hand one has been nearly rubbed out.',
    [
      '              o      +--+--+',
      '  . . . .   _/|\\__   |--+--|',
      ' : . . . : |______|  +--+--+',
      ' :       : |      |',
    ],
    twoDesks(true),
  ),
);
