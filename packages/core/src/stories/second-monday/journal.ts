import { contents } from './first-journal';
import { kit, type Monday, type PlaceId } from './kit';

interface Evidence {
  readonly label: string;
  /** What was seen, and never what it proves. */
  readonly text: string | ((monday: Monday) => string);
  readonly isFound: (monday: Monday) => boolean;
}

const seen = (place: PlaceId) => (monday: Monday) => monday[place] !== 'no';
const dug = (place: PlaceId) => (monday: Monday) => monday[place] === 'dug';

const EVIDENCE = {
  ruler: {
    label: 'Half a ruler',
    text: 'Nought to fourteen. You gave the long end away in Year 3.',
    isFound: () => true,
  },
  photo: {
    label: 'The photo',
    text: 'Last year’s Royal Show. You’re getting a piggyback from nothing at all.',
    isFound: ({ photos }) => photos !== 'deleted',
  },
  message: {
    label: 'Your voice message',
    text: ({ heard }) => `‘So that was funny. No rush.’ ${heard ? 'Played forty times last Monday.' : 'Never played.'}`,
    isFound: () => true,
  },
  slip: {
    label: 'Friday’s slip',
    text: '‘Nobody sits there’, and two boxes. In the second, the pen’s gone through the paper.',
    isFound: ({ stage }) => stage === 'slip',
  },
  handprints: {
    label: 'The handprints',
    text: 'The journal has a drawing of two small hands in the kerb, dated Year 4.',
    isFound: ({ handprintsPage }) => handprintsPage,
  },
  boat: {
    label: 'A bad boat',
    text: 'Out of your locker today: ‘You’ve got sauce on your collar.’',
    isFound: seen('lockers'),
  },
  reply: {
    label: 'A worse boat',
    text: '‘I’ve been next to you in every class today. It helps.’',
    isFound: dug('lockers'),
  },
  drill: {
    label: 'The fire drill',
    text: 'Lunchtime today. Ms Rahman counted 28 heads, three times.',
    isFound: seen('office'),
  },
  'old-roll': {
    label: 'Last term’s roll',
    text: 'Line four has fifty ticks and no name.',
    isFound: ({ office, roll }) => office !== 'no' && roll === 'old',
  },
  accident: {
    label: 'The accident book',
    text: 'Year 5, under your tooth: no name, not injured, crying.',
    isFound: dug('office'),
  },
  dog: {
    label: 'Biscuit',
    text: 'He only hates one person. Today he barked at the air on your left.',
    isFound: seen('corner'),
  },
  tally: {
    label: 'The page',
    text: 'Sixty-three green strokes since February, one for each bad hello.',
    isFound: dug('corner'),
  },
  shirt: {
    label: 'The shirt',
    text: 'Size 14, ironed over and over in a house with no children.',
    isFound: seen('theirs'),
  },
  shoebox: {
    label: 'The shoebox',
    text: 'Every note you ever folded, from Year 3 to the one with yoghurt on it.',
    isFound: dug('theirs'),
  },
  rice: {
    label: 'The rice',
    text: 'Mum takes the sultanas out of one corner. Your family loves sultanas.',
    isFound: seen('home'),
  },
  takes: {
    label: 'The other takes',
    text: 'Eight of shouting, and one of ‘I signed it too, you know.’',
    isFound: dug('home'),
  },
} as const satisfies Record<string, Evidence>;

export type EvidenceId = keyof typeof EVIDENCE;

export const IDS = Object.keys(EVIDENCE) as EvidenceId[];

export function holds(monday: Monday, id: EvidenceId): boolean {
  const { isFound }: Evidence = EVIDENCE[id];
  return monday.stage !== 'morning' && monday.stage !== 'paid' && isFound(monday);
}

/** An entry on one line. */
export function lineOf(id: EvidenceId, monday: Monday): string {
  const { label, text }: Evidence = EVIDENCE[id];
  return `${label}: ${typeof text === 'string' ? text : text(monday)}`;
}

const isOpen = ({ stage }: Monday): boolean => stage !== 'morning' && stage !== 'paid';

export const journal = {
  friend: kit.entry({
    label: ({ friend }) => friend,
    text: 'Your opposite. Fourth on the roll, and sits on your left. Spotless, except for what worry and half a ruler do to a shirt. Hates to be a bother. Three goes, for cake. Best when nobody’s looking.',
    when: isOpen,
  }),
  pages: kit.entry({ label: 'Last Monday’s journal', text: contents, when: isOpen }),
  ...Object.fromEntries(
    IDS.map((id) => [
      id,
      kit.entry({ label: EVIDENCE[id].label, text: EVIDENCE[id].text, when: (monday) => holds(monday, id) }),
    ]),
  ),
};
