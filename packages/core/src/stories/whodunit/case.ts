import type { Stay } from './kit';

export interface Suspect {
  readonly id: string;
  readonly name: string;
  readonly height: 'tall' | 'short';
  readonly head: 'a hat' | 'no hat';
  readonly sweet: 'mint' | 'toffee';
  readonly quirk: string;
  readonly motive: string;
  readonly protest: string;
}

/** Each of height, head and sweet splits the four into two pairs, and any two of them pick out one suspect. */
export const SUSPECTS: readonly [Suspect, Suspect, Suspect, Suspect] = [
  {
    id: 'moss',
    name: 'Captain Moss',
    height: 'tall',
    head: 'a hat',
    sweet: 'mint',
    quirk: 'He is scared of water.',
    motive: 'He sank my toy boat. In 1974!',
    protest: 'Mutiny! And me so seasick!',
  },
  {
    id: 'quill',
    name: 'Miss Quill',
    height: 'tall',
    head: 'no hat',
    sweet: 'toffee',
    quirk: 'She never blinks.',
    motive: 'He folded the corners of my books.',
    protest: 'Me? Look, you have made me blink.',
  },
  {
    id: 'bell',
    name: 'Nan Bell',
    height: 'short',
    head: 'a hat',
    sweet: 'toffee',
    quirk: 'She knits very fast.',
    motive: 'He said my scones were dry.',
    protest: 'And I was knitting you a scarf.',
  },
  {
    id: 'fig',
    name: 'Doctor Fig',
    height: 'short',
    head: 'no hat',
    sweet: 'mint',
    quirk: 'He only treats teddies.',
    motive: 'He put a bear in the washing machine.',
    protest: 'Me? I faint at the sight of stuffing!',
  },
];

interface Alibi {
  readonly thing: string;
  readonly claim: string;
}

const ALIBIS: readonly [Alibi, ...Alibi[]] = [
  { thing: 'toy train', claim: 'I was riding the toy train.' },
  { thing: 'puppet show', claim: 'I was watching the puppet show.' },
  { thing: 'music box', claim: 'I was playing the music box.' },
  { thing: 'robot', claim: 'I was dancing with the robot.' },
];

/** 4 killers × 4 ways to share out the alibis × 2 things that the tape can show × 2 hiding places. */
export const CASES = 64;

function digit({ deal }: Stay, place: number, base: number): number {
  return Math.floor(deal / place) % base;
}

function nth<T>(items: readonly [T, ...T[]], index: number): T {
  return items[index % items.length] ?? items[0];
}

export const killer = (stay: Stay): Suspect => nth(SUSPECTS, digit(stay, 1, 4));

/** The suspect whom the vote has reached. */
export const inTheDock = ({ turn }: Stay): Suspect => nth(SUSPECTS, turn);

export const alibi = (stay: Stay, suspect: Suspect): Alibi =>
  nth(ALIBIS, SUSPECTS.indexOf(suspect) + digit(stay, 4, 4));

/** How the tape shows the killer. */
export function figure(stay: Stay): string {
  return digit(stay, 16, 2) === 0 ? `someone ${killer(stay).height}` : `someone with ${killer(stay).head}`;
}

/** The clue in a shut room. */
export function hiddenIn(stay: Stay, room: 'cellar' | 'office'): 'tape' | 'book' {
  return (digit(stay, 32, 2) === 0) === (room === 'cellar') ? 'tape' : 'book';
}

/** Which of two places the doll is in today. It moves with the case and the day, and says nothing of the killer. */
export function lair<T>(stay: Stay, places: readonly [T, T]): T {
  return nth(places, digit(stay, 4, 2) + stay.days);
}
