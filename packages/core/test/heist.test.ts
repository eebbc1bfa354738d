import { describe, expect, test } from 'vitest';
import {
  breakIn,
  HAND_OVER,
  hidingPlaces,
  keepTheSwitch,
  readTheTell,
  rightExit,
  specialFirst,
  talkItOpen,
} from './heist-player';
import { countWords, Game, proseOf, seeds } from './play';

const TOOLS = ['1', '2', '3'];
const atWork = () => new Game({ seed: 7, story: 'heist' });
const atTheOffer = () => atWork().type('4', '', '1', '1');

/** The number of rounds in each duel. */
const roundsIn = ({ shown }) =>
  Object.values(
    shown
      .map(({ prompt }) => /^(.+): strength/.exec(prompt?.label)?.[1])
      .filter(Boolean)
      .reduce((counts, lock) => Object.assign(counts, { [lock]: (counts[lock] ?? 0) + 1 }), {}),
  );

describe.each(TOOLS)('with tool %s', (tool) => {
  test.each([2, 3, 4, 5])(
    'a player who fights two safes and talks to the rest gets away clean with %i safes',
    (safes) => {
      for (const seed of seeds(20)) {
        const game = breakIn({ seed, tool, safes }).type(rightExit, HAND_OVER);
        expect(game.at).toBe('clean-getaway');
        expect(game.view.stats[1].value).toBe([1750, 3750, 7250, 13_250][safes - 2]);
        expect(roundsIn(game)).toSatisfy((all) => all.every((n) => n <= 4));
        expect(game.shown.filter(({ stat, value }) => stat === 'battery' && value % 5 !== 0)).toEqual([]);
        expect(countWords(proseOf(game.shown))).toSatisfy((words) => words >= 1200 && words <= 2200);
      }
    },
  );

  test('a player who only attacks never opens all five, and is warned before the battery dies', () => {
    for (const seed of seeds(100)) {
      const game = breakIn({ seed, tool, safes: 5, fight: () => 'Attack' });
      expect([game.at, game.view.stats[0].value]).toEqual(['locked-out', 0]);
      expect(game.shown.slice(0, -game.last.length).some(({ text }) => text.startsWith('Battery low'))).toBe(true);
    }
  });

  test('the battery does not pay for every fight', () => {
    expect(breakIn({ tool, safes: 5, fight: readTheTell }).at).toBe('locked-out');
  });

  test('the special move is spent until a safe is talked open', () => {
    const offers = (fight) =>
      breakIn({ tool, fight }).shown.filter(({ prompt }) => prompt?.options?.some(({ id }) => id === 'special'));
    const specialOnce = (shown) => (shown.at(-1).prompt.id === 'gateway' ? specialFirst(shown) : talkItOpen(shown));
    expect([offers(specialFirst).length, offers(specialOnce).length]).toEqual([1, 2]);
  });
});

test('each tool plays differently', () => {
  const after = TOOLS.map((tool) => {
    const game = atWork().type('4', '', tool, '1', '1');
    // Against an opening, the toaster only makes toast.
    while (readTheTell(game.shown) === 'Guard') game.type('Guard');
    return `${game.type('3').view.prompt.label} ${game.stats}`;
  });
  expect(new Set(after).size).toBe(3);
});

test('work and the phone keep asking, with a new joke each time', () => {
  const game = atWork();
  const jokes = [...'123123123'].map((key) => game.type(key).last[0].text);
  expect([new Set(jokes).size, game.at]).toEqual([9, 'work']);
  game.send({ type: 'choose', id: 'restart' }).type('Zero', '2');
  expect(new Set([...'222'].map((key) => game.type(key).last[0].text)).size).toBe(3);
  expect(game.send({ type: 'choose', id: 'answer' }).lastText).toMatch(/Zero\? I am Jacques[\s\S]*A toaster/);
});

test('an empty name is Player, and refusing ends the game', () => {
  const game = atTheOffer().send({ type: 'choose', id: 'refuse' });
  expect([game.at, game.lastText]).toEqual(['declined', expect.stringContaining('I understand, Player.')]);
});

test.each([
  ['16.15', '16.15% of $1,750 is $282.63'],
  ['12,5%', '12.5% of $1,750 is $218.75'],
  ['0', '0% of $1,750 is $0.00'],
  ['0.57', '0.57% of $1,750 is $9.98'],
  ['30', '30% of $1,750 is $525.00'],
  ['30.01', '12.5% of $1,750 is $218.75'],
])('asking for %s pays %s', (cut, pay) => {
  expect(breakIn({ deal: ['Haggle', cut] }).type(rightExit, HAND_OVER).lastText).toContain(pay);
});

test('Jacques does not state his limit, and names no number of seconds', () => {
  const { transcript } = breakIn({ deal: ['Haggle', '20'] });
  expect(transcript).not.toMatch(/30%|double|twice|\d+ seconds/);
  expect(transcript.match(/if I am honest/g)).toHaveLength(4);
});

test.each([
  ['declined', () => atTheOffer().type('3'), 'there is a boat'],
  ['locked-out', () => breakIn({ safes: 5, fight: () => 'Attack' }), 'keeps the loot'],
  ['caught', () => breakIn({ safes: 4 }).type('2'), 'bags back to Inkwell'],
  ['clean-getaway', () => breakIn({ deal: ['Haggle', '0'] }).type(rightExit, HAND_OVER), 'Jacques keeps the lot'],
])('%s is reached with no timeout and no pay, and says where the loot went', (ending, play, fate) => {
  const game = play();
  expect([game.at, game.lastText]).toEqual([ending, expect.stringContaining(fate)]);
});

test('the cut and the count of safes are bounded', () => {
  const game = atTheOffer().type('Haggle');
  expect(['101', '-1', '1.234'].map((cut) => game.type(cut).last[0].reason)).toEqual([
    'out-of-range',
    'out-of-range',
    'too-precise',
  ]);
  game.type('20');
  while (game.at === 'gateway') game.type(readTheTell(game.shown));
  expect(game.view.prompt).toMatchObject({ kind: 'number', integer: true, min: 2, max: 5 });
});

describe('the getaway', () => {
  test.each([
    [2, 'clean-getaway', 1750],
    [3, 'narrow-escape', 1750],
    [4, 'caught', 7250],
  ])('by the wrong exit with %i bags is %s', (safes, ending, loot) => {
    const game = breakIn({ safes }).type('2');
    if (game.at === 'van') game.type(HAND_OVER);
    expect([game.at, game.view.stats[1].value]).toEqual([ending, loot]);
  });

  test('is on a clock, which like a third dither forces the untimed fallback', () => {
    const game = breakIn();
    expect(game.view.prompt.seconds).toBe(20);
    expect(game.type('Dither', 'Dither').at).toBe('getaway');
    expect(game.type('Dither').view.prompt).toEqual(breakIn().send({ type: 'timeout' }).view.prompt);
    expect([game.at, game.view.prompt.seconds]).toEqual(['fallback', undefined]);
  });

  test.each([
    [5, '1', 'narrow-escape', 6625],
    [2, '2', 'narrow-escape', 1250],
    [3, '2', 'caught', 3750],
  ])('with %i bags, by fallback %s, is %s with no timeout sent', (safes, key, ending, loot) => {
    const game = breakIn({ safes }).type('4', '4', '4', key);
    if (game.at === 'van') game.type(HAND_OVER);
    expect([game.at, game.view.stats[1].value]).toEqual([ending, loot]);
  });
});

describe('the master switch', () => {
  const inTheVan = (options) => breakIn(options).type(rightExit);

  test('is in the one ornament that fits both the notice and the date, and the seed moves it', () => {
    const places = seeds(30).map((seed) => {
      const game = inTheVan({ seed });
      const found = hidingPlaces(game);
      expect([found.length, game.type(keepTheSwitch).at]).toEqual([1, 'terms']);
      return found[0];
    });
    expect(new Set(places).size).toBe(4);
  });

  test('goes to Jacques if another is kept back, and the ending explains', () => {
    const game = inTheVan();
    const [place] = hidingPlaces(game);
    game.type(game.view.prompt.options.findLast(({ label }) => !label.includes(place)).key);
    expect(game.lastText).toMatch(new RegExp(`only the ${place} was there[\\s\\S]*Martinique`));
  });

  test.each([
    ['1', talkItOpen, 'from one thief to another'],
    ['2', talkItOpen, 'How have you been?'],
    ['3', talkItOpen, 'No. Nineteen.'],
    ['3', readTheTell, 'what you do to problems'],
  ])('has its own Monday for terms %s', (key, fight, words) => {
    expect(inTheVan({ fight }).type(keepTheSwitch, key).lastText).toContain(words);
  });
});

test.each([
  [{ fight: talkItOpen }, 'you listen to the problem'],
  [{ fight: readTheTell }, 'wanted to hit one'],
  [{ safes: 3 }, 'some want listening to, and some want hitting'],
])('the ending says how the safes were opened', (options, words) => {
  expect(breakIn(options).type(rightExit, HAND_OVER).lastText).toContain(words);
});
