import { stories } from '@emptydesk/core';
import { kit } from '@emptydesk/core/authoring';
import { variablesOf } from '@emptydesk/core/testing';
import { describe, expect, test } from 'vitest';
import { playTrace } from './empty-desk-player';
import { countWords, Game, proseOf, seeds } from './play';
import {
  callWitnesses,
  catchSystem,
  choose,
  contradicting,
  FIRST_GAMES,
  lastClaim,
  reasoning,
  secondMonday,
  toLastWord,
  toObjection,
  toPrice,
} from './second-monday-player';

const FIRSTS = Object.keys(FIRST_GAMES);
const STOPS = ['123', '124', '125', '134', '135', '145', '234', '235', '245', '345'];
const TRADES = Array.from({ length: 16 }, (_, bits) =>
  bits
    .toString(2)
    .padStart(4, '0')
    .replace(/./g, (bit) => +bit + 1),
);
const journalOf = (game) => game.view.journal.map(({ id }) => id);
const ALONE = { abdullah: '1111', grownUps: 'loses' };
const wrongly = ({ shown }) => shown.at(-1).prompt.options.find((each) => !contradicting(shown).includes(each)).key;

describe('what carries over', () => {
  test('it follows The Empty Desk, and each ending gives another first scene', () => {
    expect(stories.find(({ id }) => id === 'second-monday').follows).toBe('empty-desk');
    const firstLine = (first) => secondMonday(first).shown.find(({ tone }) => tone === 'narration').text;
    expect(new Set(FIRSTS.map(firstLine)).size).toBe(4);
  });

  test('without a first game it is as if from Equivalent Exchange, with the truth known', () => {
    expect(secondMonday('none').type('1').transcript).toBe(secondMonday('exchange').type('1').transcript);
  });

  test('both names do', () => {
    const { transcript } = toPrice(secondMonday('bliss'));
    expect(transcript).toContain('Thanks, Fatima.');
    expect(transcript).toContain('Sarah has raspberry.');
    expect(transcript).not.toMatch(/Husain|\bSam\b/);
  });

  test('what was let go is missing as evidence, and what was dug up is waiting', () => {
    const [letGo, neither, dug] = ['bliss', 'exchange', 'copy'].map((first) =>
      toObjection(secondMonday(first), { stops: '132' }),
    );
    const carried = (game) => journalOf(game).filter((id) => ['photo', 'old-roll'].includes(id));
    expect([letGo, neither, dug].map(carried)).toEqual([[], ['photo'], ['photo', 'old-roll']]);
    expect(letGo.transcript).toMatch(/deleted them[\s\S]*Shredded/);
    expect([letGo, neither].map((game) => game.lastText.includes('Played forty times'))).toEqual([false, true]);
  });

  const atTheShirt = (game, trades) => game.type('1', '1', trades[0], '4', trades[1]).view.prompt;
  const faint = () => playTrace('C', { until: 'hallway' }).type('1', '4', '1', '3', '4', '1', '2').state;

  test.each([
    ['clear', FIRST_GAMES.exchange, '12', undefined],
    ['faint', faint, '12', 'too faint to read, below 70 Memory'],
    ['faint, and your own Memory is high', faint, '21', undefined],
    ['gone', FIRST_GAMES.bliss, '21', 'that page is blank'],
  ])('a page that is %s opens a way, or says why not', (_, after, trades, reason) => {
    const game = new Game({ story: 'second-monday', seed: 1, after: after() });
    expect(atTheShirt(game, trades).locked?.[0].reason).toBe(reason);
  });

  test('a clear page has the words that the first player left', () => {
    const { text } = playTrace('C').view.journal.find(({ id }) => id === 'note');
    expect(secondMonday('exchange').type('1').lastText).toContain(text);
  });
});

describe('the objection', () => {
  test.each(FIRSTS)('after %s, reasoning from the output wins it on every route, without a mistake', (first) => {
    const after = FIRST_GAMES[first]();
    for (const stops of STOPS)
      for (const trades of TRADES) {
        const game = new Game({ story: 'second-monday', seed: stops + trades, after });
        const before = toObjection(game, { stops, trades, ...ALONE }).stats;
        game.type(reasoning, reasoning, reasoning);
        expect([stops, trades, game.at, game.stats]).toEqual([stops, trades, 'price', before]);
      }
  });

  test('a player who answers at random wins it less than one time in ten', () => {
    const games = seeds(600).map((seed, index) => {
      const draw = kit.random(seed, 'player');
      const anyKey = ({ view }) => view.prompt.options[Math.floor(draw() * view.prompt.options.length)].key;
      const game = new Game({ story: 'second-monday', seed: index });
      while (game.view.prompt && game.at !== 'price') game.type(game.at === 'count' ? '1' : anyKey);
      return game.at;
    });
    const wins = games.filter((at) => at === 'price').length;
    expect(wins).toBeGreaterThan(0);
    expect(wins / games.length).toBeLessThan(0.1);
  });

  test('the seed varies the claims, and each has more than one answer', () => {
    const answers = new Map();
    for (const seed of seeds(60)) {
      const game = toObjection(secondMonday('none', seed), {
        stops: kit.pick(seed, 'stops', STOPS),
        trades: '2111',
        ...ALONE,
      });
      while (game.at === 'objection') {
        const claim = lastClaim(game.shown).slice('Claim 1. '.length);
        const options = contradicting(game.shown);
        for (const { id, key } of options) {
          const [, output] = game.engine.step(game.state, { type: 'input', text: key });
          expect(output[0].speaker).toBe('Husain');
          answers.set(claim, new Set(answers.get(claim)).add(id));
        }
        game.type(options[0].key);
      }
    }
    expect(answers.size).toBe(7);
    expect([...answers.values()].filter((ids) => ids.size < 2)).toEqual([]);
  });

  test('a plausible wrong entry gets its own reply, and costs 30 Sanity', () => {
    const game = toObjection(secondMonday(), ALONE).type(reasoning, reasoning);
    const replyTo = (id) =>
      game.engine
        .step(game.state, { type: 'choose', id })[1]
        .slice(0, 2)
        .map(({ text }) => text);
    expect(replyTo('message')[0]).toMatch(/my evidence|one culprit/);
    expect(replyTo('boat')).toEqual([
      'UNKNOWN ID: That is true. It has nothing to do with what I said.',
      '[-30 SANITY]',
    ]);
  });

  test('it warns before the mistake that would end it', () => {
    const game = toObjection(secondMonday());
    expect(game.lastText).not.toContain('can’t afford');
    expect(game.type(wrongly).lastText).toContain('can’t afford');
    expect(game.type(wrongly).at).toBe('the-spare');
  });
});

describe('Abdullah', () => {
  test.each([
    ['2323', true],
    ['1323', true],
    ['2313', true],
    ['2113', false],
    ['2321', false],
    ['2322', false],
  ])('after %s, is a witness: %s', (abdullah, isWitness) => {
    const { locked } = toPrice(secondMonday(), { abdullah }).view.prompt;
    expect(locked?.[0].reason).toBe(isWitness ? undefined : 'it takes another witness');
  });
});

describe('a grown-up', () => {
  const standingAfter = (stop, answers) => {
    const game = secondMonday().type('1', '1', '1', stop, '1', ...answers);
    const { aunty, mum, teacher } = variablesOf(game.state, 'second-monday');
    return [game.at, [aunty, mum, teacher].find((each) => each !== 'no')];
  };

  test.each([
    ['4', ['2', '4'], 'ready'],
    ['4', ['6', '2'], 'ready'],
    ['4', ['2', '5'], 'lost'],
    ['5', ['2', '4', '3', '3', '3', '2'], 'ready'],
    ['5', ['1'], 'lost'],
    ['5', ['3', '1'], 'lost'],
    ['5', ['3', '3', '2'], 'lost'],
    ['5', ['3', '3', '3', '1'], 'lost'],
    ['2', ['1', '2', '22'], 'ready'],
    ['2', ['2', '24', '22'], 'ready'],
    ['2', ['2', '15'], 'lost'],
  ])('at stop %s, after %j, is %s', (stop, answers, standing) => {
    expect(standingAfter(stop, answers)).toEqual(['after-school', standing]);
  });

  test('cannot be worked on at the last stop', () => {
    expect(toObjection(secondMonday(), { stops: '245', abdullah: [] }).at).toBe('raspberry');
  });

  test('counts only once called', () => {
    const game = toObjection(secondMonday(), { stops: '451' }).type(reasoning);
    expect(choose(game, 'rest').type(reasoning, reasoning).view.prompt.locked).toHaveLength(1);
  });
});

describe('the system', () => {
  const heard = () => callWitnesses(toObjection(secondMonday()).type(reasoning));

  test('is caught by what it kept and what it knew', () => {
    expect(catchSystem(heard()).lastText).toContain('Holding: nine years');
  });

  test('stands by any other pair, which costs 10 Sanity', () => {
    expect(choose(heard(), 'catch', 'opening-2', 'abdullah-2').lastText).toMatch(/stand by both.*\n.*-10 SANITY/);
  });
});

describe('dividing the years', () => {
  const ENOUGH = [{ stops: '451' }, { stops: '214', catches: true }];
  const { state, engine } = toPrice(secondMonday(), ENOUGH[0]).type('5');
  const leadsTo = (text) => engine.view(engine.step(state, { type: 'input', text })[0]).prompt.id;

  test.each(FIRSTS)('can be done after %s', (first) => {
    for (const route of ENOUGH)
      expect(toPrice(secondMonday(first), route).type('5', 'Share it', '1', 'I take it back').at).toBe('long-division');
  });

  test('is not offered by any label or first hint', () => {
    const game = toPrice(secondMonday(), ENOUGH[0]);
    expect(game.lastText + game.send({ type: 'hint' }).lastText).not.toMatch(/share|split|divid|each/i);
  });

  test('is refused, with the reason, to too few', () => {
    expect(toPrice(secondMonday()).type('5', 'Split it').lastText).toContain('I count 2');
  });

  test.each([
    'Can we split it between us?',
    'everyone gives a bit',
    'Take a year from each of the witnesses',
    'Use their years too',
    'Aunty and Mum and Abdullah can pay some',
    'we all chip in',
  ])('is proposed by “%s”', (text) => expect(leadsTo(text)).toBe('asking'));

  test.each(['', 'No', 'We want to be together', 'We can share a desk', 'Take Aunty’s', 'I won’t share it', 'Half'])(
    'is not proposed by “%s”',
    (text) => expect(leadsTo(text)).toBe('price'),
  );
});

describe('the trade', () => {
  test('only digging leaves you unable to wait for Abdullah, after a warning', () => {
    const game = toObjection(secondMonday(), { trades: '1111', abdullah: '232' });
    expect(game.view.prompt.locked).toMatchObject([{ label: 'Say nothing' }]);
    expect(game.transcript.match(/needs 30 \w+/g)).toEqual(['needs 30 Sanity']);
  });

  test('only letting go leaves you unable to pay, after a warning', () => {
    const game = toPrice(secondMonday(), { trades: '2222' });
    expect(game.view.prompt.locked).toMatchObject([{ reason: 'too little Memory is left' }]);
    expect(game.transcript.match(/needs 30 \w+/g)).toEqual(['needs 30 Memory']);
  });

  test.each(TRADES)('no gain is lost to the cap, with %s', (trades) => {
    const values = { memory: 60, sanity: 60 };
    const changes = toObjection(secondMonday(), { trades, ...ALONE }).shown.filter(({ type }) => type === 'stat');
    for (const { stat, delta } of changes) values[stat] += delta;
    expect(changes.slice(-2).map(({ value }) => value)).toEqual([values.memory, values.sanity]);
  });

  test('particular words slip, and the others stay', () => {
    const onTheBike = (trades) =>
      toObjection(secondMonday(), { trades }).shown.find(({ plain }) => plain?.includes('Anyone would')).text;
    expect(['1212', '1122', '2211'].map(onTheBike)).toEqual([
      'I’m fine. Anyone would do this, for a best friend of six years.',
      'I’m furious. Anyone would do this, for a best friend of six years.',
      'I’m fine. Anyone would do this, for a classmate of a few months.',
    ]);
  });
});

describe('the last answer', () => {
  const { state, engine } = toLastWord(secondMonday());
  const leadsTo = (text) => engine.view(engine.step(state, { type: 'input', text })[0]).ending?.id;

  test.each([
    'I take it back',
    'i take it back.',
    'I TAKE IT ALL BACK!',
    'No, I take that back',
    'I’m sorry, Sam. I’m taking my signature back',
    'we both take it back',
    'take it back',
    'I take back what I signed',
    'I’m not fine and I take it back',
    'I didn’t mean it',
    'I withdraw my signature',
    'I un-sign it',
    'i takeback',
    'ｉ ｔａｋｅ ｉｔ ｂａｃｋ',
  ])('“%s” is accepted', (text) => expect(leadsTo(text)).toBe('all-present'));

  test.each([
    '',
    'Sorry',
    'No rush',
    'I won’t take it back',
    'I don’t want to take it back',
    'I will never take it back',
    'go back',
    'I take nothing back',
    'Why should I take it back?',
    'why should i take it back',
    'Do I take it back',
    'Maybe I take it back',
    'I take it back. Not.',
    'I’ll take it back if you do',
    'You take it back',
    'I refuse to take it back',
  ])('“%s” is answered, and the question is asked again', (text) => {
    const [after, output] = engine.step(state, { type: 'input', text });
    expect([after, output[0].speaker]).toEqual([state, 'UNKNOWN ID']);
  });
});

describe('endings', () => {
  test.each(FIRSTS)('the five that are offered can be reached after %s', (first) => {
    const atPrice = (...answers) => toPrice(secondMonday(first)).type(...answers).at;
    expect([atPrice('1', 'I take it back'), atPrice('2'), atPrice('3'), atPrice('4')]).toEqual([
      'all-present',
      'your-turn',
      'friday-again',
      'no-rush',
    ]);
    expect(toObjection(secondMonday(first)).type(wrongly, wrongly).at).toBe('the-spare');
  });

  test('All Present has 28 desks and 28 students, and costs the journal and all Memory but one', () => {
    const game = toLastWord(secondMonday()).type('I take it back');
    expect(game.lastText).toContain('Desks: 28. Students: 28.');
    expect([game.stats, journalOf(game)]).toEqual(['1/60', []]);
  });

  test.each(FIRSTS)('after %s, the longest winning route can be read in 25 minutes, at 200 words each', (first) => {
    for (const stops of ['451', '245', '523']) {
      const game = toPrice(secondMonday(first), { stops, trades: '2111', catches: true });
      expect(countWords(proseOf(game.type('5', 'Share it', '1', 'I take it back').shown))).toBeLessThan(5000);
    }
  });
});

test('a first player called Nobody is noticed', () => {
  const after = new Game({ seed: 7 }).type('1', 'Nobody', ...playTrace('B').keys.slice(2)).state;
  expect(new Game({ story: 'second-monday', seed: 1, after }).type('1').lastText).toContain('actually called that');
});
