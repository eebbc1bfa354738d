import assert from 'node:assert';
import { step, view } from '@emptydesk/core';
import { explore, variablesOf } from '@emptydesk/core/testing';
import { describe, expect, test } from 'vitest';
import { countWords, Game, proseOf, seeds, textOf } from './play';
import { detective, hideoutsThatFit, secondSuspectsWhoFit, suspectsWhoFit } from './whodunit-player';

export const story = 'whodunit';
export const firstNight = (seed) => new Game({ seed, story }).type('1');
export const secondNight = (seed) => new Game({ seed, story }).type('2', '1');
export const thirdNight = (seed) => new Game({ seed, story }).type('2', '2');

/** One seed for each way that these variables are dealt. */
function seedsFor(open, names, count) {
  const caseOf = (seed) => {
    const variables = variablesOf(open(seed).state, story);
    return names.map((name) => variables[name]).join();
  };
  return [...new Map(seeds(count).map((seed) => [caseOf(seed), seed])).values()];
}

export const SEED_FOR_EACH_CASE = seedsFor(firstNight, ['killer', 'alibis', 'tapeShows', 'tapeRoom'], 500);
export const secondNightSeeds = () => seedsFor(secondNight, ['killer', 'alibis', 'way'], 500);
export const thirdNightSeeds = () => seedsFor(thirdNight, ['killer', 'hideout', 'disputed'], 400);

export function playOut(game, player = detective) {
  for (let turns = 0; game.view.prompt; turns++) {
    assert(turns < 100, `stuck at ${game.lastText}`);
    game.type(player(game.shown));
  }
  return game;
}

export const NAMES = ['Captain Moss', 'Miss Quill', 'Nan Bell', 'Doctor Fig'];
export const killerOf = ({ state }) => NAMES[variablesOf(state, story).killer];

export function playTo(game, prompt, player = detective) {
  while (game.at !== prompt) game.type(player(game.shown));
  return game;
}

/** The detective, who gets the first few questions of some scenes wrong. */
export function slipping(scenes, times = 1) {
  let left = times;
  return (shown) => {
    const key = detective(shown);
    return scenes.test(shown.at(-1).prompt.id) && left-- > 0 ? String(3 - key) : key;
  };
}

export const hintIn = ({ state }) => step(state, { type: 'hint' })[1][0].text;

const KINDS = {
  first: {
    open: firstNight,
    whoFits: suspectsWhoFit,
    warning: /\btick/i,
    isEnough: (journal) => journal.match(/JOURNAL: (The wrapper|The camera|What they|The repair)/g)?.length >= 3,
    isTooLittle: (journal) => journal.match(/JOURNAL: (The wrapper|The camera|What they|The repair)/g)?.length === 1,
    endings: 5,
    words: [750, 1300],
  },
  second: {
    open: secondNight,
    whoFits: secondSuspectsWhoFit,
    warning: /Click\./,
    isEnough: (journal) =>
      /The plan/.test(journal) && /The recording/.test(journal) && journal.match(/I was in the/g)?.length >= 3,
    isTooLittle: (journal) => !/The plan/.test(journal) || !/The recording/.test(journal),
    endings: 5,
    words: [700, 1500],
  },
  third: {
    open: thirdNight,
    whoFits: (journal) => hideoutsThatFit(journal).map(({ liar }) => liar),
    warning: /ticking/,
    isEnough: (journal) => NAMES.every((name) => journal.includes(`[JOURNAL: ${name}]`)),
    isTooLittle: () => false,
    endings: 4,
    words: [700, 1200],
  },
};

/** Asserts the rules that hold on every turn of any night. */
function keepRules({ before, prompt, output, after }, { ending, journal, stats }, killer, warning) {
  const hits = output.filter(({ stat, delta }) => stat === 'health' && delta < 0);
  const text = textOf(output);
  assert(after !== before, 'both options can be taken');
  assert(prompt.options.map(({ key }) => key).join() === '1,2', 'two options, 1 and 2');
  assert(
    hits.every(({ delta }) => delta === -60),
    'a hit is 60',
  );
  assert(hits.length === 0 || warning.test(textOf(step(before, { type: 'look' })[1])), 'a warning comes first');
  assert((stats[0].value === 0) === (ending?.id === 'killed'), 'death is 0 health');
  assert(journal.filter(({ id }) => id.startsWith('item-')).length < 4, 'gold never buys everything');
  assert(ending || !/The (killer|liar) was/.test(text), 'only an ending names the killer');
  assert(!ending || text.includes(killer), 'an ending names the killer');
}

/** The tests that every case of a night must pass. */
export function describeCase(kind, seed) {
  const { open, whoFits, warning, isEnough, isTooLittle, endings: reachable, words } = KINDS[kind];
  describe(`the ${kind} night dealt by ${seed}`, () => {
    test('has no fault, reaches its endings, keeps the rules and has clues that leave one suspect', () => {
      const killer = killerOf(open(seed));
      const journals = new Set();
      const hints = new Set();
      const onTurn = (turn) => {
        const seen = view(turn.after);
        const { ending, journal } = seen;
        keepRules(turn, seen, killer, warning);
        if (ending) journals.add(journal.map(({ label, text }) => `[JOURNAL: ${label}] ${text}`).join('\n'));
        else if (/(morning|evening|vote|motive|hideout)$/.test(turn.output.at(-1).prompt.id))
          hints.add(step(turn.after, { type: 'hint' })[1][0].text);
      };
      const { status, faults, endings } = explore({ from: open(seed).state, onTurn });
      expect([status, faults, endings.filter(({ route }) => route).length]).toEqual(['passed', [], reachable]);
      expect([...hints].filter((hint) => /Moss|Quill|Bell|Fig/.test(hint))).toEqual([]);
      expect([...journals].some(isEnough)).toBe(true);
      for (const journal of journals) {
        if (kind !== 'third') expect(whoFits(journal)).toContain(killer);
        if (isTooLittle(journal)) expect(whoFits(journal).length).toBeGreaterThan(1);
        if (isEnough(journal)) expect(whoFits(journal)).toEqual([killer]);
      }
    });

    test.each([
      ['first', (options) => options[0]],
      ['last', (options) => options.at(-1)],
    ])('is won unhurt by a player who reasons from the output, and otherwise takes the %s option', (_, choose) => {
      const game = playOut(open(seed), (shown) => detective(shown, choose));
      expect(game.at).toBe('doll-destroyed');
      expect(game.transcript).not.toContain('-60 HEALTH');
      expect(game.lastText).not.toMatch(/short of clues|never says why/);
      expect(game.keys.length).toSatisfy((answers) => answers >= 11 && answers <= 32);
      const prose = proseOf(game.shown);
      expect(countWords(prose)).toSatisfy((count) => count >= words[0] && count <= words[1]);
      expect(countWords(prose) / prose.match(/[.!?]+’?(\s|$)/g).length).toBeLessThan(10);
    });
  });
}
