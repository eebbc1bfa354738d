// Holds the checker to a plain search of bare inkjs, on scripts with counters, dice, entries and externals.
import { startCheck } from '@emptydesk/core/check';
import { createInkEngine } from '@emptydesk/ink';
import { Compiler } from 'inkjs/full';
import { expect, test } from 'vitest';
import { random } from '../../core/src/engine/random';
import { inkStory } from '../src/check/ink-story';
import { InkRuntime } from '../src/engine/game';
import { Script } from '../src/script/script';
import { checked, compiled, played } from './ink';

/** No script tests a number past 4, and the plain search follows `gold` this far from 0. */
const WINDOW = 9;

/** A script in which each line of text is `L` and its line's number, and how its game drives it. */
function drivenScript(seed) {
  const draw = random(String(seed), 'driven');
  const below = (count) => Math.floor(draw() * count);
  const any = (items) => items[below(items.length)];
  const some = (makers) => [any(makers), ...makers.filter(() => draw() < 0.3)];
  const times = (count, make) => Array.from({ length: count }, make).flat();
  const compared = (value) => () => `${value} ${any(['<', '==', '>=', '>'])} ${below(5)}`;
  const conditions = some([
    ...['score', 'gold', 'mood()', 'dice(3)', 'RANDOM(0, 1) + RANDOM(0, 1) + RANDOM(0, 1)', 'word'].map(compared),
    () => any(['met', 'not met']),
    () => `${any(['', 'not '])}${any(['a', 'b'])}`,
    () => 'duel()',
  ]);
  const effects = some([
    ...[
      'score++',
      'score += RANDOM(0, 1)',
      'score = 1',
      'gold += 2',
      'gold--',
      'gold = 3',
      'word = 2',
      'word = 4',
      'ring()',
    ].map((each) => () => `~ ${each}`),
    () => '{score} {gold} L',
    () => `{${any(conditions)()}: {1 / 0}}`,
  ]);
  const step = () => any([...effects, ...effects, () => `{${any(conditions)()}: L}`])();
  const choice = () => [
    `${any(['*', '+', '+'])} ${draw() < 0.5 ? `{${any(conditions)()}} ` : ''}[L]`,
    ...times(below(3), step),
    any(['-> a', '-> a', '-> b', '-> b', '-> END']),
  ];
  const lines = [
    ...[
      'VAR score = 0',
      'VAR gold = 0',
      'VAR word = 0',
      'VAR met = false',
      'EXTERNAL mood()',
      'EXTERNAL ring()',
      '-> a',
    ],
    ...['a', 'b', 'c'].flatMap((name) => [`== ${name}`, ...times(below(2), step), ...times(2 + below(2), choice)]),
    ...[
      '== function dice(n)',
      '{n == 0:',
      '~ return 0',
      '}',
      '~ temp die = RANDOM(0, 1)',
      '~ return die + dice(n - 1)',
    ],
    ...[
      '== function duel()',
      '~ temp mine = RANDOM(0, 1)',
      '{mine == RANDOM(0, 1):',
      '~ return duel()',
      '}',
      '~ return mine',
    ],
  ];
  const source = lines.map((line, index) => line.replace(/\bL\b/, `L${index + 1}`)).join('\n');
  const game = {
    entries: any([[], [], ['c'], ['b', 'c']]),
    variables: { met: [false, true] },
    externals: { mood: [0, 3] },
  };
  return { source, game };
}

/** What every game can come to, or nothing if there are too many states. */
function plainSearch(source, { entries }, mostStates) {
  // A duel is a fair toss, however many ties come first.
  const changed = source
    .replaceAll('RANDOM(0, 1)', 'toss()')
    .replace('== function duel()', '$&\n~ return toss()\n== function unused()');
  const story = new Compiler(`${changed}\nEXTERNAL toss()`).Compile();
  const found = { lines: new Set(), errors: new Set(), traps: new Set(), isWhole: true };
  const states = new Map();
  let [tosses, used, mood, error] = [[], 0, undefined, undefined];
  const toss = () => tosses[used++] ?? 0;
  story.BindExternalFunction('toss', toss);
  story.BindExternalFunction('mood', () => {
    mood ??= 3 * toss();
    return mood;
  });
  story.BindExternalFunction('ring', () => {
    mood = undefined;
  });
  story.onError = (message) => {
    error ??= /ran out/.test(message) ? 'empty-menu' : 'threw';
  };
  const see = (text) => text.match(/L\d+/g)?.forEach((each) => void found.lines.add(Number(each.slice(1))));

  function turn(from, begin, given) {
    story.state.LoadJson(from.json);
    [tosses, used, mood, error] = [given, 0, undefined, undefined];
    begin();
    while (story.canContinue && !error) {
      const text = story.Continue();
      // Bare inkjs divides by zero without complaint.
      if (text.includes('Infinity')) error = 'threw';
      see(text);
    }
    const [count, choices] = [used, error ? [] : story.currentChoices];
    const { score, gold, word, met } = story.variablesState;
    const counts = Object.keys(JSON.parse(story.state.ToJson()).visitCounts).sort();
    for (const { text } of choices) see(text);
    if (error) found.errors.add(error);
    found.isWhole &&= Math.abs(gold) <= WINDOW;
    from.isFree ||= choices.length === 0 || Math.abs(gold) > WINDOW;
    if (!error && Math.abs(gold) <= WINDOW && choices.length + entries.length > 0) {
      const key = JSON.stringify([
        choices.map((each) => each.pathStringOnChoice),
        Math.min(score, 6),
        gold,
        word,
        met,
        counts,
      ]);
      if (!states.has(key)) states.set(key, { json: story.state.ToJson(), choices, sources: new Set() });
      states.get(key).sources.add(from);
    }
    for (let at = given.length; at < count; at++) turn(from, begin, [...given, ...Array(at - given.length).fill(0), 1]);
  }

  const enter = (from, entry) => {
    for (const met of [false, true]) {
      const begin = () => {
        story.variablesState.met = met;
        if (entry) story.ChoosePathString(entry);
      };
      turn(from, begin, []);
    }
  };
  const start = { json: story.state.ToJson(), sources: [] };
  enter(start);
  for (const state of states.values()) {
    if (states.size > mostStates) return undefined;
    for (const index of state.choices.keys()) turn(state, () => story.ChooseChoiceIndex(index), []);
    for (const entry of state.choices.length === 0 ? entries : []) enter(state, entry);
  }
  const free = new Set([...states.values()].filter(({ isFree, choices }) => isFree || choices.length === 0));
  for (const state of free) for (const source of state.sources) free.add(source);
  return { ...found, hasTrap: [...states.values()].some((state) => !free.has(state)) };
}

function expectReplay(source, game, { kind, message, route }) {
  const engine = createInkEngine(compiled(source), { id: 'tale', ...game });
  const play = () => played(engine, route.answers, route.seed);
  if (kind === 'trap') expect(engine.view(play()[0]).prompt).not.toBeNull();
  else expect(play).toThrow(message);
}

export function testDrivenAgreement(firstSeed, count, mostStates) {
  test('counters, dice, entries and externals are checked as a plain search would', () => {
    const seen = new Set();
    for (let seed = firstSeed; seed < firstSeed + count; seed++) {
      const { source, game } = drivenScript(seed);
      const plain = plainSearch(source, game, mostStates);
      if (!plain) continue;
      const about = `Seed ${seed}, with ${JSON.stringify(game)}:\n${source}\n`;
      const options = { game, minShown: 0, maxStates: 3000, readsPerRun: 1 + (seed % 3), playsFirst: seed % 4 === 0 };
      const report = checked(source, options);
      const unstarted = startCheck(
        inkStory(new InkRuntime(new Script(compiled(source)), 'tale', game), {}),
        {},
      ).report();
      const faults = report.faults.filter(({ route }) => route);
      const kinds = new Set(faults.map(({ kind }) => kind));
      for (const fault of faults) expectReplay(source, game, fault);
      for (const { unreached } of [report, unstarted])
        expect(
          unreached.filter(({ line }) => plain.lines.has(line)),
          about,
        ).toEqual([]);
      if (plain.isWhole) expect(report.complete, about + report.notes).toBe(true);
      if (report.complete)
        expect(
          [
            ...plain.errors,
            ...(plain.hasTrap && !source.includes('met}') && !source.includes('met:') ? ['trap'] : []),
          ].filter((kind) => !kinds.has(kind)),
          about,
        ).toEqual([]);
      if (plain.isWhole) {
        expect(
          [...kinds].filter((kind) => !plain.errors.has(kind) && !(kind === 'trap' && plain.hasTrap)),
          about,
        ).toEqual([]);
        expect(report.lines.shown, about).toBe(plain.lines.size);
      }
      for (const each of [report.status, ...kinds, unstarted.unreached.length > 0 && 'never']) seen.add(each);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['passed', 'failed', 'empty-menu', 'never']));
  });
}
