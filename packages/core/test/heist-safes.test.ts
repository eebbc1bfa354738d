import { describe, expect, test } from 'vitest';
import {
  breakIn,
  crack,
  HAND_OVER,
  keepTheSwitch,
  meaningOfTell,
  readTheTell,
  rightExit,
  solveTicket,
  specialFirst,
  talkItOpen,
} from './heist-player';
import { Game, seeds } from './play';
import { releasedGames, returnTo } from './returning';

const TOOLS = ['1', '2', '3'];
const ALL_THE_LOOT = 13_250;
const battery = ({ view }) => view.stats[0].value;
const loot = ({ view }) => view.stats[1].value;
const optionIds = ({ view }) => view.prompt.options.map(({ key, id }) => `${key} ${id}`);
const hint = ({ engine, state }) => engine.step(state, { type: 'hint' })[1][0].text;

/** Plays by talking, and stops when `isThere`. */
function talkUntil(isThere, seed = 7) {
  const game = new Game({ seed, story: 'heist' }).type('4', 'Zero', '1', '1', '1');
  while (!isThere(game)) game.type(game.at === 'safe-count' ? '5' : talkItOpen(game.shown));
  return game;
}

describe('tells', () => {
  /** Every tell of each safe, with its hint, from guarding for long enough to see them all. */
  const tells = [0, 500, 1750, 3750, 7250].flatMap((lootBefore) => {
    const game = talkUntil((each) => each.at === 'safe' && loot(each) === lootBefore);
    return Array.from({ length: 12 }, () => ({
      safe: lootBefore,
      text: game.type('Guard').last.at(-2).text,
      move: meaningOfTell(game.shown),
      hint: hint(game),
    }));
  });

  test('share no keyword between safes', () => {
    const safesByWord = new Map();
    for (const { safe, move, text } of tells) {
      for (const word of text.toLowerCase().match(/[a-z]{5,}/g) ?? []) {
        safesByWord.set(`${move} ${word}`, new Set(safesByWord.get(`${move} ${word}`)).add(safe));
      }
    }
    expect(safesByWord.size).toBeGreaterThan(30);
    expect([...safesByWord].filter(([, safes]) => safes.size > 1).map(([word]) => word)).toEqual([]);
    expect(tells.filter(({ text }) => /zap|attack|guard|open/i.test(text))).toEqual([]);
  });

  test('are spelt out by a hint', () => {
    const advice = { open: 'so attack', strike: 'a zap is coming', brace: 'an attack is wasted' };
    for (const { move, hint } of tells) expect(hint).toContain(advice[move]);
  });
});

test('each lock has a picture of its own', () => {
  const pictures = breakIn({ safes: 5 }).shown.filter(({ type }) => type === 'picture');
  expect(new Set(pictures.map(({ src }) => src)).size).toBe(6);
  expect(Math.max(...pictures.flatMap(({ art }) => art.map((row) => row.length)))).toBeLessThanOrEqual(48);
});

describe('tickets', () => {
  test.each(TOOLS)('open all five safes for no battery, with tool %s', (tool) => {
    for (const seed of seeds(60)) {
      const game = breakIn({ seed, tool, safes: 5, fight: talkItOpen }).type(rightExit, HAND_OVER);
      expect([game.at, loot(game)]).toEqual(['clean-getaway', ALL_THE_LOOT]);
      expect(game.transcript.split('5. THE SAFES')[1]).not.toContain('BATTERY');
    }
  });

  test('can be solved from the journal alone', () => {
    for (const seed of seeds(10)) {
      const game = talkUntil(({ at }) => at === 'safe', seed);
      while (game.at !== 'getaway') game.type(talkItOpen(returnTo(game).shown));
      expect(loot(game)).toBe(ALL_THE_LOOT);
    }
  });

  test.each([0, 500, 1750, 3750, 7250])('have an answer that the seed varies, at $%i', (lootBefore) => {
    const atTicket = (game) => game.at === 'ticket' && loot(game) === lootBefore;
    expect(new Set(seeds(20).map((seed) => solveTicket(talkUntil(atTicket, seed).shown))).size).toBeGreaterThan(1);
  });

  test('are seldom all solved by trying each answer in turn', () => {
    const wins = seeds(100).filter((seed) => {
      const tries = new Map();
      const inTurn = (shown) => {
        if (shown.at(-1).prompt.id !== 'ticket') return talkItOpen(shown);
        const asked = shown.findLast(({ speaker }) => speaker).text;
        const { key = 1, at } = tries.get(asked) ?? {};
        const wasWrong = at !== undefined && shown[at + 1].tone === 'error';
        tries.set(asked, { key: key + Number(wasWrong), at: shown.length });
        return String(tries.get(asked).key);
      };
      return breakIn({ seed, safes: 5, fight: inTurn }).at === 'getaway';
    });
    expect(wins.length).toBeLessThan(10);
  });

  test('cost a zap for a wrong answer, and start again, until the battery dies', () => {
    const game = talkUntil(({ lastText }) => lastText.includes('WHO TOLD YOU'));
    const before = battery(game);
    expect([battery(game.type('Press Off')), game.lastText]).toEqual([
      before - 30,
      expect.stringContaining('DO NOT TURN OFF'),
    ]);
    expect(game.type('Press Off').lastText).toContain('Battery low');
    expect([game.type('Press Off').at, game.lastText]).toEqual([
      'locked-out',
      expect.stringContaining('keeps the loot'),
    ]);
  });

  test('have a hint that is plainer after a wrong answer', () => {
    const game = talkUntil(({ lastText }) => lastText.includes('DO NOT TURN OFF'));
    expect([hint(game), hint(game.type('Press Off'))].map((text) => text.includes('backwards'))).toEqual([false, true]);
  });

  test('keep their key when the special move is spent, and warn that the fight starts over', () => {
    const game = talkUntil((each) => each.at === 'safe' && loot(each) === 500);
    const { prompt } = game.view;
    expect(optionIds(game.type('3'))).toEqual(['1 attack', '2 guard', '4 talk']);
    expect(game.view.prompt.options.at(-1).label).toContain('gets its strength back');
    expect(game.type('4', 'Hang up and fight').view.prompt.label).toBe(prompt.label);
  });
});

describe('one more safe', () => {
  const oneMore = (options, player) => crack(breakIn({ ...options, fight: talkItOpen }).type('One more safe'), player);

  test('is offered while any are left, and takes no talking', () => {
    expect(optionIds(breakIn({ safes: 5 }))).not.toContain('5 one-more');
    expect(optionIds(breakIn({ safes: 4 }).type('5'))).toEqual(['1 attack', '2 guard', '3 special']);
  });

  test('pays for careful play if the odds that were shown allow it, and otherwise brings the shutters down', () => {
    const results = seeds(30).map((seed) => {
      const [, given, needed] = /has (\d) questions.*takes (\d) moves/.exec(breakIn({ seed }).lastText);
      const game = oneMore({ seed }, readTheTell);
      expect([game.at, loot(game)]).toEqual(given >= needed ? ['getaway', 3750] : ['fallback', 1750]);
      return game.at;
    });
    expect(new Set(results).size).toBe(2);
  });

  test.each([3, 4])('is a gamble with %i bags, even for a player who uses the special move', (safes) => {
    const results = seeds(40).map((seed) => oneMore({ seed, safes }, specialFirst).at);
    expect(new Set(results)).toEqual(new Set(['getaway', 'fallback']));
  });
});

describe.each(['version-1', '0.2.0'])('a save of %s', (release) => {
  const games = releasedGames('heist', release);

  test.each(games.filter(({ at }) => /^(gateway|safe|ticket|getaway)/.test(at)))(
    'at $at plays on, and can find the switch',
    (game) => {
      if (crack(game, talkItOpen).at === 'fallback') game.type('1');
      else game.type(rightExit);
      expect(returnTo(game).type(keepTheSwitch, '2').lastText).toContain('Your pay');
    },
  );

  test.each(games.filter(({ at }) => /escape|clean/.test(at)))(
    'at $at keeps its pay, and tells of no switch',
    (game) => {
      expect(game.lastText).toContain(`of $${loot(game).toLocaleString('en')} is`);
      expect(game.lastText).not.toMatch(/switch|listen to the problem/);
    },
  );
});
