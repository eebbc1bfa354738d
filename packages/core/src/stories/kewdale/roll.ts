import type { Step } from '../../engine/story';
import { clear, heading, notice, pause } from '../../kit/lines';
import { at, lazyPicture } from '../svg';
import { board, GREEN, line, ring, rubbedOut, solid, times, tint, words, YELLOW } from './chalk';

const COLUMNS = 7;
const OTHER_STUDENTS = 26;
/** The two desks that the stories are about are the last two of the third row. The friend's is by the window. */
const [WITNESS, FRIEND] = [19, 20];

type Seat = 'taken' | 'empty' | 'removed';

interface Roll {
  /** The desk of whoever plays The Empty Desk. */
  readonly witness: Seat;
  readonly friend: Seat;
  readonly witnesses: number;
}

const ART: Readonly<Record<Seat, string>> = { taken: '[o]', empty: '[ ]', removed: ' . ' };

function seatingPlan({ witness, friend }: Roll, desks: number, students: number): Step {
  const seatOf = (n: number): Seat => (n === WITNESS ? witness : n === FRIEND ? friend : 'taken');
  const desk = (n: number): string => {
    const top = solid('M0 0h22v11H0z', n === WITNESS || n === FRIEND ? 0.45 : 0.08);
    const marks = { taken: top + solid(ring(11, 17, 3.5), 0.7), empty: top, removed: rubbedOut(line('M0 0h22v11H0z')) };
    const drawn = at(20 + (n % COLUMNS) * 28, 17 + Math.floor(n / COLUMNS) * 28, marks[seatOf(n)]);
    return n === WITNESS || n === FRIEND ? tint(n === FRIEND ? GREEN : YELLOW, drawn) : drawn;
  };
  const told = (place: string, seat: Seat): string => (seat === 'taken' ? '' : ` The ${place} is ${seat}.`);
  return board(
    `A seating plan, four rows of seven.${told('window desk in row three', friend)}${told('second desk from the window', witness)}`,
    [0, 1, 2, 3].map((row) => `${times(COLUMNS, (n) => `${ART[seatOf(row * COLUMNS + n)]} `)}|`),
    times(4 * COLUMNS, desk),
    line('M220 14v112M223 14v112M244 58h54'),
    words(270, 50, 30, '9B'),
    words(270, 84, 12, `${desks} desks`),
    words(270, 104, 12, `${students} students`),
  );
}

/** The attendance system's report, which opens each story and returns in every ending. */
export function rollCall(roll: Roll, verdict: string): readonly Step[] {
  const seats = [roll.witness, roll.friend];
  const desks = OTHER_STUDENTS + seats.filter((seat) => seat !== 'removed').length;
  const students = OTHER_STUDENTS + seats.filter((seat) => seat === 'taken').length;
  return [
    lazyPicture(() => seatingPlan(roll, desks, students)),
    notice('system', `Class 9B. Desks: ${desks}. Students: ${students}.`),
    pause(500),
    notice('system', `Witnesses remaining: ${roll.witnesses}.`),
    pause(500),
    notice('system', verdict, { pace: 2 }),
  ];
}

/** Waits for the reader and clears the screen. Then it shows the chapter's name, if it has one, and its picture. */
export function newPage(name: string | undefined, picture: Step): readonly Step[] {
  return [pause(), clear(), ...(name === undefined ? [] : [heading(name)]), picture];
}
