import type { Stay } from '../kit';
import { describe, LIES, WAYS, wayIn } from './case';
import { clicks } from './spring';

const PRINTS = {
  black: 'Tiny footprints end at the chair. They come off black on your finger.',
  wet: 'Tiny footprints end at the chair. Each one is a little puddle.',
};

/** The things that bear on two of the lies. They are listed so that no pair stands together. */
function things(stay: Stay, first: number): string {
  const lies = LIES.slice(first, first + 2);
  return ([0, 1] as const).flatMap((side) => lies.map((lie) => describe(stay, lie, lie.things[side]))).join(' ');
}

interface Clue {
  readonly label: string;
  readonly when: (stay: Stay) => boolean;
  readonly text: (stay: Stay) => string;
}

/** What can be found on the second night, as it was seen. */
export const CLUES = {
  plan: {
    label: 'The plan',
    when: ({ prints }) => prints,
    text: () =>
      `A plan shows four ways in, for a doll. ${WAYS.map(({ name, room, hops }) => `The ${name} is ${hops} hops from the ${room}.`).join(' ')}`,
  },
  prints: { label: 'The footprints', when: ({ prints }) => prints, text: (stay) => PRINTS[wayIn(stay).prints] },
  box: { label: 'The cellar box', when: ({ box }) => box, text: (stay) => things(stay, 0) },
  tray: { label: 'The office tray', when: ({ tray }) => tray, text: (stay) => things(stay, 2) },
  recording: {
    label: 'The recording',
    when: ({ tray }) => tray,
    text: (stay) =>
      `His voice box recorded the murder. ${clicks(wayIn(stay).hops + 1)} Muffled hops. One swing of the hammer. Then he runs down.`,
  },
} as const satisfies Record<string, Clue>;
