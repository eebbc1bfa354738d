// The story that every engine plays: a looping hub, a second menu, a yes or no, and three endings.

export const NAME = 'Sam';

export const dig = (name: string): string =>
  `You go back through the drawer again, ${name}, and under the string and the old receipts there is a photograph with one corner folded down, and you almost know why.`;

export const rest = (name: string): string =>
  `You sit on the stairs for a while, ${name}, and listen to the house cooling down, until whatever you were looking for seems like something that could wait until morning.`;

export const DIG = { memory: +5, sanity: -10 };
export const REST = { memory: -10, sanity: +5 };
export const LOW_SANITY = 70;

export const MENUS = {
  hub: { label: 'What now?', options: ['Dig', 'Rest', 'Leave'] },
  street: { label: 'Which way?', options: ['Left', 'Right'] },
  night: { label: 'Do you want to know?', options: ['Yes', 'No'] },
} as const;

export const STREET = ['You turn left.', 'You turn right.'] as const;

export type Place = keyof typeof MENUS | 'forget' | 'keep' | 'trade';

/** Ten choices each, by position, and one for each ending. */
export const PLAYTHROUGHS: readonly (readonly number[])[] = [
  [0, 1, 0, 1, 0, 1, 1, 2, 0, 1],
  [0, 0, 0, 1, 0, 0, 0, 2, 1, 0],
  [1, 1, 0, 1, 1, 0, 1, 2, 0, 0],
];

export const clamp = (value: number): number => Math.min(100, Math.max(0, value));

/** The lines that show a change to the two stats. */
export function statLines({ memory, sanity }: typeof DIG): string[] {
  return [`[${memory > 0 ? '+' : ''}${memory} MEMORY]`, `[${sanity > 0 ? '+' : ''}${sanity} SANITY]`];
}

export function menuText(label: string, options: readonly string[]): string {
  return [label, ...options.map((option, index) => `${index + 1}. ${option}`)].join('\n');
}

/** The last line of a turn that stops at each place. */
export const CLOSING: Readonly<Record<Place, string>> = {
  hub: menuText(MENUS.hub.label, MENUS.hub.options),
  street: menuText(MENUS.street.label, MENUS.street.options),
  night: menuText(MENUS.night.label, MENUS.night.options),
  forget: 'ENDING: FORGET',
  keep: 'ENDING: KEEP',
  trade: 'ENDING: TRADE',
};

/** An engine that plays the story. A `Game` is whatever it gives back for a turn. */
export interface Contender<Game = unknown> {
  readonly name: string;
  start(): Game;
  choose(game: Game, position: number): Game;
  save(game: Game): string;
  load(save: string): Game;
  /** The last turn's text and the stats. It is used to check the engines against each other, and is not timed. */
  read(game: Game): { readonly lines: readonly string[]; readonly memory: number; readonly sanity: number };
}
