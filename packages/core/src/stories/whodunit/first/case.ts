import type { Script } from '../../../authoring';
import { deal, killer, nth } from '../case';
import { kit, type Stay } from '../kit';
import { SUSPECTS, type Suspect } from '../suspects';

const { pick, set } = kit;

interface Alibi {
  readonly thing: string;
  readonly claim: string;
  /** What the repair book says if this is the killer's. It does not name the thing. */
  readonly repair: string;
}

const ALIBIS: readonly [Alibi, ...Alibi[]] = [
  { thing: 'toy train', claim: 'I was riding the toy train.', repair: 'Took up all the rails.' },
  { thing: 'puppet show', claim: 'I was working the puppets.', repair: 'Cut off all the old strings.' },
  { thing: 'music box', claim: 'I was playing the music box.', repair: 'Took the tune out for cleaning.' },
  { thing: 'robot', claim: 'I was dancing with the robot.', repair: 'Unscrewed both tin legs.' },
];

/** With the four killers, this makes 64 cases. */
export const dealCase: Script<Stay> = [
  deal('alibis', ALIBIS.length),
  (_, seed) => set({ tapeShows: pick(seed, 'tape-shows', ['height', 'head'] as const) }),
  (_, seed) => set({ tapeRoom: pick(seed, 'tape-room', ['cellar', 'office'] as const) }),
];

export const alibi = ({ alibis }: Stay, suspect: Suspect): Alibi => nth(ALIBIS, SUSPECTS.indexOf(suspect) + alibis);

/** The trait of the killer that the tape gives away. */
export const onTape = (stay: Stay): Suspect['height' | 'head'] => killer(stay)[stay.tapeShows];

/** The clue in a shut room. */
export const hiddenIn = ({ tapeRoom }: Stay, room: Stay['tapeRoom']): 'tape' | 'book' =>
  tapeRoom === room ? 'tape' : 'book';

/** Which of two places the doll is in today. It moves with the case and the day, and says nothing of the killer. */
export const lair = <T>({ alibis, days }: Stay, places: readonly [T, T]): T => nth(places, alibis + days);
