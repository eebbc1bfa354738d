/** How much of the first Monday's journal can still be read. */
export type Legibility = 'clear' | 'faint' | 'gone';

export const FAINT_BELOW_MEMORY = 70;
const GONE_BELOW_MEMORY = 30;

export function legibilityAt(memory: number): Legibility {
  if (memory < GONE_BELOW_MEMORY) return 'gone';
  return memory < FAINT_BELOW_MEMORY ? 'faint' : 'clear';
}

/** What is left of each page once it has grown faint. The second Monday finds the same words. */
export const FAINT_PAGES = {
  note: 'A note from somebody who was not angry.',
  joke: 'You were funny on Friday, apparently.',
  roll: 'Some paperwork at the office.',
  handprints: 'Some kids marked the concrete.',
  house: 'A nice lady, at the wrong house.',
} as const;

export const CLEAR_PAGES = {
  note: 'From your locker, in green pen: ‘Not angry. Just check your messages.’',
  joke: 'You said something to the relief teacher, and the whole class laughed.',
  roll: 'Last term, line eleven had fifty ticks and no name.',
  handprints: 'In the kerb by Tomato Lake: your right hand, and a left.',
  house: 'Aunty does not know you. She still washes the lunchbox.',
} as const;

export type PageId = keyof typeof CLEAR_PAGES;
