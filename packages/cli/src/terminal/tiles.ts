import type { Board, Mark } from '@emptydesk/core';
import type { ChalkInstance } from 'chalk';
import type { Span } from './screen';

/** Each mark has brackets of its own as well as a colour, so that tiles can be told apart without colour. */
function tile(chalk: ChalkInstance, letter: string, mark: Mark | undefined): Span {
  if (mark === 'correct') return [`[${letter}]`, chalk.black.bgGreen];
  return mark === 'present' ? [`(${letter})`, chalk.black.bgYellow] : [`-${letter}-`, chalk.whiteBright.bgBlackBright];
}

/** A guess as a row of tiles. */
export function tileRow(chalk: ChalkInstance, { guess, marks }: Board['rows'][number]): Span[] {
  return [...guess].flatMap((letter, index): Span[] => [tile(chalk, letter, marks[index]), [' ']]).slice(0, -1);
}

/** The key to the tiles. */
export function tileKey(chalk: ChalkInstance): Span[] {
  const marks: Mark[] = ['correct', 'present', 'absent'];
  return marks.flatMap((mark): Span[] => [
    tile(chalk, 'A', mark),
    [` ${mark}${mark === 'absent' ? '' : '  '}`, chalk.dim],
  ]);
}
