export interface Suspect {
  readonly id: 'moss' | 'quill' | 'bell' | 'fig';
  readonly name: string;
  readonly height: 'tall' | 'short';
  readonly head: 'a hat' | 'no hat';
  readonly sweet: 'mint' | 'toffee';
  /** Shows the three traits above, and names none of them. */
  readonly seen: string;
  readonly protest: string;
}

/** Something that each of the four has their own version of. */
export type ForEach<T> = Readonly<Record<Suspect['id'], T>>;

/** Each of height, head and sweet splits the four into two pairs, and any two of them pick out one suspect. */
export const SUSPECTS: readonly [Suspect, Suspect, Suspect, Suspect] = [
  {
    id: 'moss',
    name: 'Captain Moss',
    height: 'tall',
    head: 'a hat',
    sweet: 'mint',
    seen: 'Captain Moss ducks under the door. It still bumps his cap. He sucks a sweet, and smells of toothpaste.',
    protest: 'Mutiny! And me so seasick!',
  },
  {
    id: 'quill',
    name: 'Miss Quill',
    height: 'tall',
    head: 'no hat',
    sweet: 'toffee',
    seen: 'Miss Quill dusts the top of the door, without stretching. Dust lands all over her hair. A sweet has glued her teeth together.',
    protest: 'Me? I’ve never even had a library fine.',
  },
  {
    id: 'bell',
    name: 'Nan Bell',
    height: 'short',
    head: 'a hat',
    sweet: 'toffee',
    seen: 'Nan Bell is eye to eye with the door knob. She tugs at her bonnet. She chews and chews on something brown.',
    protest: 'And I was knitting you a scarf.',
  },
  {
    id: 'fig',
    name: 'Doctor Fig',
    height: 'short',
    head: 'no hat',
    sweet: 'mint',
    seen: 'Doctor Fig hops to reach the coat hook. The lamp shines on his bald patch. He crunches something white. His breath is like frost.',
    protest: 'Me? I faint at the sight of stuffing!',
  },
];
