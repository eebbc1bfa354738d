import type { Script } from '../../authoring';
import { type EvidenceId, holds } from './journal';
import { kit, type Monday } from './kit';

type Replies = Readonly<Partial<Record<EvidenceId, string>>>;

export interface Claim {
  readonly says: string;
  readonly hint: string;
  /** The entries that answer it, with what you say as you show each. */
  readonly answers: Replies;
  /** The entries that look as if they might, with what the system says to each. */
  readonly misses: Replies;
}

const ABOUT_YOUR_FRIEND: readonly Claim[] = [
  {
    says: 'You made this friend up, during a difficult year. You have nothing from any year before it.',
    hint: 'This one is about dates.',
    answers: {
      ruler: 'Year 3! Who snaps a perfectly good ruler for NO ONE?',
      photo: 'LAST year. Look at my feet. What do you think I’m sitting on?',
      handprints: 'Two hands, in Year 4 concrete. They can’t both be mine. Look at the THUMBS.',
      accident: 'Year 5, in the nurse’s handwriting. Did I make her up too?',
      shoebox: 'Six years of them, all dated, and that’s not my pencil.',
    },
    misses: {
      'old-roll': 'Last term was this year.',
      tally: 'February of this year. As I say, a difficult one.',
      boat: 'Written this afternoon. You are making my point.',
      dog: 'That was today. The dog keeps no earlier records.',
    },
  },
  {
    says: 'A deleted student does not attend. No such person has been on school grounds today.',
    hint: 'It names a place and a day. You need both.',
    answers: {
      boat: 'Then who’s in the wall, reading my collar? That sauce is from TODAY.',
      reply: 'Every class. That’s better attendance than mine.',
      drill: 'Twenty-eight on the oval. She counted three times. She’s a TEACHER.',
    },
    misses: {
      dog: 'The dog is not on school grounds.',
      shirt: 'The shirt stayed at home.',
      'old-roll': 'That was last term. I said today.',
      accident: 'That was Year 5. I said today.',
    },
  },
  {
    says: 'My deletions are clean. No parent shows the least sign of one.',
    hint: 'Look for a habit that has outlived its reason, and at whose habit it is.',
    answers: {
      shirt: 'She’s ironed it so much you can see through it. Go and tell HER it’s clean.',
      rice: 'With a TEASPOON. And it’s not even her kid.',
    },
    misses: {
      drill: 'Ms Rahman is a teacher. She is paid to count.',
      dog: 'The dog is not a parent.',
      shoebox: 'The parents do not know it is there.',
      ruler: 'You are not a parent.',
    },
  },
  {
    says: 'The student has not once come within reach of you today.',
    hint: 'Being somewhere is not enough. What could only have happened within arm’s length of you?',
    answers: {
      boat: 'It’s a very small bit of sauce. You’d have to be THIS close.',
      reply: 'Read it. ‘Next to you.’ Read the next bit, too.',
      dog: 'Half a metre to my left, the whole length of the fence. Biscuit’s never been wrong.',
    },
    misses: {
      drill: 'That puts the student on an oval with the entire school. It does not put the student near you.',
      photo: 'That is very near. It is also last year.',
      message: 'That is not from today.',
      rice: 'The rice was prepared. Nobody came for it.',
    },
  },
  {
    says: 'The student was tired of you. Nothing that you have said or written this year was wanted, or kept.',
    hint: 'You need words of your own, and what became of them.',
    answers: {
      shoebox: 'Went back. After everyone had gone, went back to the BIN, and got it out, and wiped it.',
      message: 'Forty times. I wouldn’t listen to me forty times.',
    },
    misses: {
      message: 'It was never played. I had been meaning to bring that up myself.',
      accident: 'People are fond of all sorts of things in Year 5.',
      tally: 'Thank you. I will add that to my side.',
      ruler: 'That was Year 3, and it was you who kept it.',
      boat: 'Those are the student’s words. I asked about yours.',
      reply: 'Those are the student’s words. I asked about yours.',
    },
  },
];

/** The last claim. Friday's slip answers either, and you always have that. */
const ABOUT_YOU: readonly Claim[] = [
  {
    says: 'Only an injured party may object. You took it all as a joke. You have never once been hurt or angry.',
    hint: 'You’ve been very careful with what you say. Where did it show anyway?',
    answers: {
      slip: 'Hold it up to the light. Go on. That’s not how you sign a joke.',
      tally: 'Sixty-three. I can tell you what I was wearing for each one.',
      takes: 'Play take four. No, turn it up.',
    },
    misses: {
      message: '‘So that was funny. No rush.’ That is my evidence, not yours.',
      accident: 'I did not mean your tooth.',
      ruler: 'That was broken kindly.',
    },
  },
  {
    says: 'The student deleted a classmate, and did it alone. That is why it is the student who must go.',
    hint: 'Who else had a hand in it? You won’t enjoy this.',
    answers: {
      slip: 'There’s two boxes. That one’s me. She said I could come in and sit down.',
      takes: 'Take ten. That’s me. I signed it, and I cut that bit out.',
    },
    misses: {
      message: 'That mentions only one culprit. I have always thought that it left something out.',
      tally: 'That is a motive. I asked about the deed.',
      'old-roll': 'That shows a deletion. It does not show who made it.',
      drill: 'Ms Rahman was not there that day.',
    },
  },
];

export const CLAIMS = 3;

/** What you say as you show an entry, if it answers the claim. */
export function answerTo({ answers }: Claim, id: EvidenceId, monday: Monday): string | undefined {
  return id === 'message' && !monday.heard ? undefined : answers[id];
}

export const ALL_CLAIMS = [...ABOUT_YOUR_FRIEND, ...ABOUT_YOU];

export function claimOf({ claim }: Monday): Claim {
  const found = ALL_CLAIMS[claim];
  if (!found) throw new RangeError(`There is no claim ${claim}.`);
  return found;
}

export function isFair(monday: Monday, claim: Claim | undefined): boolean {
  const ids = Object.keys(claim?.answers ?? {}) as EvidenceId[];
  return claim !== undefined && ids.some((id) => holds(monday, id) && answerTo(claim, id, monday));
}

export const FIRST_CLAIMS = [...ABOUT_YOUR_FRIEND.keys()];
export const lastClaim = (seed: string): number =>
  ABOUT_YOUR_FRIEND.length + kit.pick(seed, 'last claim', [...ABOUT_YOU.keys()]);

const following: Script<Monday> = ({ claim }) => kit.set({ claim: (claim + 1) % ABOUT_YOUR_FRIEND.length });

/** Passes over any claim that your journal could not answer. Half a ruler answers the first, so this ends. */
const firstFair: Script<Monday> = FIRST_CLAIMS.map(
  () => (monday: Monday) => !isFair(monday, claimOf(monday)) && following,
);

/** The seed picks where the claims about your friend begin. */
export const drawFirstClaim: Script<Monday> = [
  (_, seed) => kit.set({ claim: kit.pick(seed, 'first claim', FIRST_CLAIMS) }),
  firstFair,
];
export const drawSecondClaim: Script<Monday> = [following, firstFair];
export const drawLastClaim: Script<Monday> = (_, seed) => kit.set({ claim: lastClaim(seed) });
