// What your friend noticed on the first Monday, and what it lets you do on the second.
import type { Script } from '../../authoring';
import type { Values } from '../../engine/story';
import { CLEAR_PAGES, FAINT_BELOW_MEMORY, FAINT_PAGES, legibilityAt, type PageId } from '../kewdale/pages';
import { kit, type Monday } from './kit';

const { notice, say } = kit;

const PAGES = Object.keys(CLEAR_PAGES) as PageId[];

export function carry({ ending, variables }: { ending: string; variables: Values }): Partial<Monday> {
  const { name, missing, truth, roll, photos, house, memory, locker, chatter, curb } = variables;
  const before =
    ending === 'the-keeper' ? 'keeper' : ending === 'ignorance-is-bliss' ? 'bliss' : truth ? 'exchange' : 'copy';
  const pencil = legibilityAt(Number(memory));
  const isKept = pencil !== 'gone';
  // The engine checks each value against its variable.
  return {
    you: missing,
    friend: name,
    before,
    heard: truth,
    roll,
    photos,
    argued: house === 'argued',
    pencil,
    notePage: isKept && locker !== 0,
    jokePage: isKept && chatter !== 0,
    rollPage: isKept && roll === 'old',
    handprintsPage: isKept && curb,
    housePage: isKept && house !== 'no',
  } as Partial<Monday>;
}

/** A faint page can be read by someone who remembers enough to fill in the gaps. */
export const canRead = (monday: Monday, page: PageId): boolean =>
  monday[`${page}Page`] && (monday.pencil === 'clear' || monday.memory >= FAINT_BELOW_MEMORY);

/** The rules of an option that needs a page. */
export function needing(page: PageId): { when: (monday: Monday) => boolean; locked: (monday: Monday) => string } {
  return {
    when: (monday) => canRead(monday, page),
    locked: (monday) =>
      monday[`${page}Page`] ? `too faint to read, below ${FAINT_BELOW_MEMORY} Memory` : 'that page is blank',
  };
}

const page =
  (id: PageId): Script<Monday> =>
  (monday) =>
    monday[`${id}Page`] && say('Pencil', (monday.pencil === 'clear' ? CLEAR_PAGES : FAINT_PAGES)[id]);

function blanks(monday: Monday): Script<Monday> {
  const count = PAGES.filter((id) => !monday[`${id}Page`]).length;
  if (monday.pencil === 'gone')
    return 'Five pages, and not a word on any of them. If you tilt it you can see the dents, where somebody pressed quite hard and then stopped minding.';
  if (count === PAGES.length)
    return 'Five pages, each with a margin ruled, all blank. A whole day to look for you in, and that’s what got found.';
  if (count === 0)
    return 'Five pages, and every one’s full. All over Kewdale, in that heat, looking for YOU. You have to read a fire notice for a bit.';
  return `That’s all there is. ${['One page has', 'Two pages have', 'Three pages have', 'Four pages have'][count - 1]} a margin ruled and nothing in ${count === 1 ? 'it' : 'them'}.`;
}

export const throughTheLocker: Script<Monday> = [
  ({ friend }) =>
    `At recess there’s an exercise book sticking out of your locker vent, from the inside. It’s been there a while. Anyone else would have banged on the metal, but this is ${friend}, who once stood outside the staffroom for a whole lunchtime in case it was a bad moment. It’s last Monday’s journal.`,
  PAGES.map(page),
  blanks,
  ({ pencil }) =>
    pencil === 'faint' && [
      'The pencil’s gone the colour of breath. You could fill in the gaps, if you remembered enough yourself.',
      notice('warning', `A faint page takes ${FAINT_BELOW_MEMORY} Memory to use.`),
    ],
];

const TITLES: Readonly<Record<PageId, string>> = {
  note: 'your note',
  joke: 'Friday’s joke',
  roll: 'last term’s roll',
  handprints: 'the handprints',
  house: 'your house',
};

/** The journal's own entry. */
export function contents(monday: Monday): string {
  const titles = PAGES.filter((id) => monday[`${id}Page`]).map((id) => TITLES[id]);
  if (titles.length === 0) return 'Five blank pages.';
  return `${monday.pencil === 'clear' ? 'Clear' : 'Faint'} pages on ${titles.join(', ')}.`;
}
