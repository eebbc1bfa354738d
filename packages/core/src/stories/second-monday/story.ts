import { raspberry, theName, wasItBad, zoo } from './abdullah';
import { afterSchool, STOPS } from './after-school';
import { shirt } from './aunty';
import { ALL_CLAIMS, CLAIMS } from './claims';
import { allPresent, fridayAgain, noRush, theSpare, yourTurn } from './endings';
import { carry } from './first-journal';
import { door, slip } from './friday';
import { asking, haggle, MOST_HAGGLES } from './haggle';
import { journal } from './journal';
import { kit } from './kit';
import { longDivision } from './long-division';
import { migrate } from './migrate';
import { distort, refusals, START } from './mind';
import { offer, secondOffer, step, table } from './mum';
import { objection } from './objection';
import { monday } from './opening';
import { FRIDAY } from './pictures';
import { corner, home, lockers, office, theirs } from './places';
import { lastWord, price, replyTo } from './price';
import { headCount, staffroom } from './teacher';
import { crossExamination, firstQuote, secondQuote, witnesses } from './witnesses';

const { count, flag, oneOf, stat, story, text, wording } = kit;

const visit = oneOf('no', 'seen', 'dug', 'spared');
const standing = oneOf('no', 'lost', 'ready', 'heard');

export const secondMonday = story({
  id: 'second-monday',
  title: 'Second Monday',
  part: 'Part Two',
  blurb: 'A week later, from the other desk. This time you can object, and there is a way to win. About 20 minutes.',
  cover: FRIDAY,
  ambience: 'sanity',
  version: 2,
  migrate,
  follows: 'empty-desk',
  carry,
  start: 'monday',
  variables: {
    memory: stat('Memory', { start: START, max: 100 }),
    sanity: stat('Sanity', { start: START, max: 100 }),
    you: wording(oneOf('Husain', 'Fatima')),
    friend: wording(text('Sam')),
    before: wording(oneOf('exchange', 'copy', 'keeper', 'bliss')),
    heard: flag(true),
    roll: oneOf('no', 'signed', 'old'),
    photos: oneOf('no', 'deleted', 'studied'),
    argued: wording(flag()),
    // Without a first game, the journal is a middling one.
    pencil: oneOf('clear', 'faint', 'gone'),
    notePage: flag(true),
    jokePage: flag(),
    rollPage: flag(),
    handprintsPage: flag(),
    housePage: flag(true),
    stage: oneOf('morning', 'pockets', 'slip', 'paid'),
    reaction: wording(oneOf('bowed', 'spoke', 'waited')),
    lockers: visit,
    office: visit,
    corner: visit,
    theirs: visit,
    home: visit,
    stops: count({ max: STOPS }),
    threads: count({ max: 3 }),
    mark: oneOf('none', 'sauce', 'cuff', 'grass', 'collar', 'ink', 'boat'),
    isPatient: flag(),
    abdullah: standing,
    aunty: standing,
    mum: standing,
    teacher: standing,
    answered: count({ max: CLAIMS - 1 }),
    claim: count({ max: ALL_CLAIMS.length - 1 }),
    quoted: oneOf('none', 'name-only', 'slip', 'other'),
    caught: flag(),
    haggles: wording(count({ max: MOST_HAGGLES })),
    isShared: flag(),
  },
  scenes: {
    monday,
    door,
    slip,
    'after-school': afterSchool,
    lockers,
    office,
    corner,
    theirs,
    home,
    shirt,
    table,
    step,
    offer,
    'second-offer': secondOffer,
    staffroom,
    count: headCount,
    raspberry,
    zoo,
    'was-it-bad': wasItBad,
    'the-name': theName,
    objection,
    witnesses,
    'cross-abdullah': crossExamination('abdullah'),
    'cross-aunty': crossExamination('aunty'),
    'cross-mum': crossExamination('mum'),
    'cross-teacher': crossExamination('teacher'),
    'first-quote': firstQuote,
    'second-quote': secondQuote,
    price,
    haggle,
    asking,
    'last-word': lastWord,
    'all-present': allPresent,
    'no-rush': noRush,
    'your-turn': yourTurn,
    'friday-again': fridayAgain,
    'the-spare': theSpare,
    'long-division': longDivision,
  },
  journal,
  distort,
  refusals,
  replyTo,
});
