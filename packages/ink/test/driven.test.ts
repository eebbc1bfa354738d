import { checkLaws } from '@emptydesk/core/testing';
import { createInkEngine } from '@emptydesk/ink';
import { openInk } from '@emptydesk/ink/check';
import { compile } from '@emptydesk/ink/compile';
import { describe, expect, test } from 'vitest';
import { labels, played, said } from './ink';

function open(source, { game, files = {} } = {}) {
  const compiled = compile(source, { readFile: (name) => files[name] });
  return openInk(compiled, { id: 'tale', name: 'Tale', file: 'story.ink', game });
}

/** Checks a script as the command does, and replays each route that ends in an error. */
function check(source, options = {}) {
  const { engine, guess, startCheck, gameMovesIn } = open(source, options);
  const { step, report: reportOf } = startCheck(options);
  while (step());
  const report = reportOf();
  for (const { kind, message, route } of report.faults)
    if (route && kind !== 'trap') expect(() => played(engine, route.answers, route.seed)).toThrow(message);
  const faults = report.faults.map(({ kind, line, route }) => [kind, line, ...gameMovesIn(route?.actions ?? [])]);
  return { ...report, faults, guessed: guess.guessed };
}

const prose = (count, indent = '') => Array.from({ length: count }, (_, at) => `${indent}Line ${at}.`).join('\n');

describe('entries', () => {
  test('a knot that nothing diverts to is entered, any number of times', () => {
    const report = check('=== greet\nHello.\n* [Ask] Well?\n* [Go] -> END');
    expect(report).toMatchObject({ faults: [['empty-menu', 3, 'enter greet']], lines: { total: 3, shown: 3 } });
    expect(report.assumptions).toEqual([expect.stringContaining('enter at greet')]);
    expect(check('=== greet\n* [Hi] Hello. -> DONE').faults).toEqual([['empty-menu', 2, 'enter greet', 'enter greet']]);
  });

  test('one that is entered once is not used up, and its own dead end still shows', () => {
    const game = { once: ['intro_*'] };
    expect(check('== intro_ana\n* [Hi] Hello. -> DONE', { game }).status).toBe('passed');
    expect(check('== intro_ana\n* [Hi] Hello.', { game }).faults).toEqual([['empty-menu', 2, 'enter intro_ana']]);
    const { engine } = open('== intro_ana\nHello. -> DONE', { game });
    const state = engine.deserialize(engine.serialize(played(engine, [1])[0]));
    expect(said(engine.step(state, { type: 'input', text: '1' })[1])).toEqual([]);
  });

  test('only the knots and stitches that lead to the rest are entries', () => {
    const source = `== topic\nA topic. -> hub
== hub\n+ [Ask] -> topic\n+ [Go] -> END
== shop\n= buy\nBuy. -> END\n= sell\nSell. -> aside -> END
== aside\nAside. ->->
== unused\nNobody calls this tunnel. ->->
== function say(x)\nNobody calls this function.`;
    expect(check(source)).toMatchObject({ status: 'passed', guessed: { entries: ['topic', 'shop', 'shop.sell'] } });
  });

  test('a whole game keeps its few loose knots unreached, and names the flag', () => {
    const source = `VAR DEBUG = false\n{DEBUG: -> lab}\n${prose(3)}\n-> END\n== lab\nLab. -> END\n== cut\nCut.`;
    const report = check(source);
    expect([report.status, report.unreached.map(({ line }) => line)]).toEqual(['passed', [8, 10]]);
    expect(report.notes[0]).toMatch(/lab, cut.*--entry/);
    expect(check(source, { game: { entries: ['cut'] } }).faults).toEqual([['empty-menu', 10, 'enter cut']]);
  });

  test('an entry’s argument takes each value that it is compared with', () => {
    const report = check('== door(side)\n{side == "back": -> yard}\nFront. -> END\n== yard\nA yard.');
    expect(report.faults).toEqual([['empty-menu', 5, 'enter door', 'door(side) = "back"']]);
  });

  test('a talk that cannot be left is a trap, and a hub of threads that runs dry is none', () => {
    expect(check('== bore\nBlah.\n+ [Nod] -> bore').faults).toEqual([['trap', 3, 'enter bore']]);
    expect(check('== hub\nHi.\n<- ask\n-> DONE\n== ask\n* [Ask] Well. -> hub').status).toBe('passed');
  });

  test('a fault that needs the entries in one order is found', () => {
    const source =
      'VAR n = 0\n== a\n~ n = MIN(n * 3, 50)\nA. -> END\n== b\n~ n = MIN(n + 1, 50)\nB. -> END\n== c\n{n == 22: {1 / 0}}C. -> END';
    expect(check(source).faults.map(([kind]) => kind)).toEqual(['threw']);
  });
});

describe('the game’s variables', () => {
  test('one that is tested and never set takes both values', () => {
    const report = check('VAR met = false\n== greet\n{met:\nAgain?\nSo soon?\n}\nHello. -> END');
    expect(report).toMatchObject({ status: 'passed', unreached: [], guessed: { variables: { met: [false, true] } } });
  });

  test.each([
    ['VAR x = 0', '{x > 3: A} {x > 10: B}', [0, 10, 11]],
    ['VAR x = 5', '{x < 0: A}', [5, -1]],
    ['VAR x = 0', '{x:\n- 1: A\n- 2: B\n}', [0, 1, 2]],
    ['VAR x = "a"', '{x == "a": A}', ['a', 'other']],
    ['VAR x = 0', '{high(x): A}', [0, 8]],
    ['VAR x = 0', '~ temp y = x\n{y == 2: A}', [0, 2]],
    ['LIST x = red, blue', '{x ? blue: A}', ['', 'x.blue']],
    ['VAR x = 0', '{x}', undefined],
  ])('%s with %j takes each value that can be told apart', (declaration, use, values) => {
    const source = `${declaration}\n== k\n${use}\nHi. -> END\n== function high(n)\n~ return n > 7`;
    expect(open(source).guess.guessed.variables.x).toEqual(values);
  });

  test('it keeps its value through one entry, and may have another in the next', () => {
    const source =
      'VAR met = false\nVAR was = -1\n== k\n{met: Yes|No}\n+ [On]\n- {was >= 0 && was != met: -> changed}\n~ was = met\n{met: -> END}\n{not met: -> END}\nNever.\n== changed\nChanged.';
    expect(check(source).faults).toEqual([
      ['empty-menu', 12, 'enter k', expect.stringMatching(/^met/), 'enter k', expect.stringMatching(/^met/)],
    ]);
  });

  test('in a whole game it is a constant, unless it hides much of the text or is in a file of globals', () => {
    const game = (hidden) => `{mode == 1:\n${prose(hidden)}\n}\n${prose(30)}\n-> END`;
    expect(check(`VAR mode = 0\n${game(5)}`)).toMatchObject({
      lines: { shown: 30 },
      notes: [expect.stringContaining('mode')],
    });
    expect(check(`VAR mode = 0\n${game(25)}`).unreached).toEqual([]);
    const files = { 'globals.ink': 'VAR mode = 0' };
    expect(
      check(`INCLUDE globals.ink\n~ temp x = 0\n${game(5).replace('-> END', '~ mode = 1')}`, { files }).unreached,
    ).toEqual([]);
  });

  test('a check that shows under half of the text fails, whatever the cause', () => {
    const source = `VAR n = 0\n~ n = 1\nHi.\n{n > 5:\n${prose(3)}\n}`;
    expect(check(source).faults).toEqual([['unreached-text', null]]);
    expect(check(source, { minShown: 0.25 }).status).toBe('passed');
    expect(check('Hi.\n{false: No.}\nBye.', { minShown: 0.9 }).status).toBe('failed');
  });
});

describe('externals', () => {
  test('calls for an effect do nothing, and are an assumption', () => {
    const report = check('EXTERNAL play(name)\nEXTERNAL shake()\n~ play("a")\nHi. {shake()}');
    expect([report.status, ...report.assumptions]).toEqual(['passed', expect.stringContaining('play, shake')]);
  });

  test('a result takes each value that can be told apart', () => {
    const report = check('EXTERNAL mood()\n* [Ask]\n- {mood() == 2: -> sulk}\nFine. -> END\n== sulk\nHm.');
    expect(report.faults).toEqual([['empty-menu', 6, 'mood() = 2']]);
  });

  test('the same call gives the same result within a turn, until there is a call for an effect', () => {
    const menu = (between) =>
      `EXTERNAL has(x)\nEXTERNAL give()\n-> k\n== k\n~ temp had = has("key")\n${between}\n* {had} [Open] -> END\n* {not has("key")} [Go] -> END`;
    expect(check(menu('Hm.')).status).toBe('passed');
    expect(check(menu('~ give()')).faults).toEqual([['empty-menu', 8, 'has("key") = false', 'has("key") = true']]);
  });

  test('a fallback runs and is an assumption, unless the settings give results', () => {
    const source = 'EXTERNAL luck()\n{1 / luck()} left.\n== function luck()\n~ return 1';
    expect(check(source)).toMatchObject({ status: 'passed', assumptions: [expect.stringContaining('fallback')] });
    expect(check(source, { game: { externals: { luck: [1, 0] } } }).faults).toEqual([['threw', 2, 'luck() = 0']]);
  });
});

describe('the tags of Inky’s page', () => {
  const HALL = '-> hall\n=== hall\nHi.\n+ [Pay # UNCLICKABLE] -> END\n+ [Stay] -> hall';

  test('an UNCLICKABLE choice is locked, in play and in the check', () => {
    const { engine } = open(HALL);
    const [state] = engine.start({ seed: 1 });
    expect(engine.view(state).prompt).toMatchObject({ options: [{ key: '2' }], locked: [{ key: '1', label: 'Pay' }] });
    expect(engine.step(engine.deserialize(engine.serialize(state)), { type: 'input', text: '1' })[1][0].type).toBe(
      'rejected',
    );
    expect(check(HALL).faults.map(([kind]) => kind)).toEqual(['trap']);
    expect(check('Hi.\n* [Pay # UNCLICKABLE] -> END').faults).toEqual([['empty-menu', 2]]);
  });

  test('RESTART is an ending', () => {
    const source = '-> start\n== start\nHi.\n+ [Again] Bye. # RESTART\n  -> start';
    const [state, output] = played(open(source).engine, [1]);
    expect([said(output), open(source).engine.view(state).ending.id]).toEqual([['Bye.'], 'END']);
    expect(check(source).status).toBe('passed');
    expect(check('-> start\n== start\nHi.\n+ [Again] # RESTART\n  -> start').status).toBe('passed');
  });

  test('a name with no extension is a cue, and no file', () => {
    const { engine, mediaTags } = open('Bang. # AUDIO: door_slam\nRain. # AUDIO: rain.ogg');
    expect(mediaTags).toMatchObject([{ name: 'rain.ogg', place: { line: 2 } }]);
    expect(engine.start({ seed: 1 })[1].flatMap(({ src }) => src ?? [])).toEqual(['rain.ogg']);
  });
});

describe('allow', () => {
  const loop = (text) => `-> title\n== title\n+ [Start] -> game\n== game\n${text}\n+ [Back] -> title\n`;
  const allow = [{ kind: 'trap', scene: 'title', why: 'It loops.' }];

  test('lists a fault and fails nothing, but does not hide the traps beyond it', () => {
    expect(check(loop('Hi.'), { allow })).toMatchObject({ status: 'passed', allowed: [{ line: 3, why: 'It loops.' }] });
    expect(check(`${loop('Hi.')}+ [Pit] -> pit\n== pit\n+ [Wait] -> pit`, { allow }).faults).toEqual([['trap', 9]]);
  });

  test('is guessed for a long script with no end at all', () => {
    expect(check(loop('Hi.')).status).toBe('failed');
    expect(check(loop(prose(60)))).toMatchObject({ status: 'passed', assumptions: [expect.stringContaining('loop')] });
  });
});

describe('in a program', () => {
  const SHOP = compile(`EXTERNAL price(item)\nEXTERNAL ring(times, loud)\nVAR rich = false
== shop
~ ring(2, 0.5)
That is {price("tea")}. # speaker: Ana
~ ring(1, true)
{rich: Cheap, for you.}
+ [Buy # cost: 3]
  ~ ring(3, "x")
- # fade
-> DONE`);
  const options = {
    id: 'shop',
    entries: ['shop'],
    variables: { rich: [false, true] },
    externals: { price: (item) => item.length },
  };
  const engine = createInkEngine(SHOP, options);
  const brief = ({ type, text, name, args, tags }) => (type === 'call' ? [name, ...args] : [text, ...(tags ?? [])]);

  test('each call and tag reaches the output once, in order', () => {
    let [state] = engine.start({ seed: 1 });
    const outputs = ['shop', 'rich = true', 'shop.0.c-0'].flatMap((id) => {
      const [next, output] = engine.step(engine.deserialize(engine.serialize(state)), { type: 'choose', id });
      state = next;
      return output.slice(0, -1).map(brief);
    });
    expect(outputs).toEqual([
      ['ring', 2, 0.5],
      ['That is 3.', 'speaker: Ana'],
      ['ring', 1, true],
      ['Cheap, for you.'],
      ['ring', 3, 'x'],
      ['', 'fade'],
    ]);
    expect(labels(engine, state)).toEqual(['shop', 'Stop']);
  });

  test('a look repeats the tags and not the calls', () => {
    const [, output] = engine.step(played(engine, [1, 1])[0], { type: 'look' });
    expect(output).toMatchObject([{ tags: ['speaker: Ana'] }, { prompt: { options: [{ tags: ['cost: 3'] }] } }]);
  });

  test('the engine keeps the laws', () => {
    expect(checkLaws({ engine, runs: 5 }).violations).toEqual([]);
  });

  test('a save between entries opens after an edit', () => {
    const before = createInkEngine(compile('VAR n = 0\n== a\n~ n++\nA {n}. -> END'), { id: 'a', entries: ['a'] });
    const after = createInkEngine(compile('VAR n = 0\n== b\nB. -> END\n== a\n~ n++\nNow {n}. -> END'), {
      id: 'a',
      entries: ['a', 'b'],
    });
    const state = after.deserialize(before.serialize(played(before, [1])[0]));
    expect([labels(after, state), said(after.step(state, { type: 'choose', id: 'a' })[1])]).toEqual([
      ['a', 'b', 'Stop'],
      ['Now 2.'],
    ]);
  });

  test('what is missing or unknown is refused by name', () => {
    expect(() => createInkEngine(SHOP, { id: 'shop', entries: ['ship'] })).toThrow('"ship"');
    const source = compile('EXTERNAL a()\nEXTERNAL b()\n{a(): A}\n{b(): B}');
    expect(() => createInkEngine(source, { id: 'a' })).toThrow(/:3: .* a is used.*\n.*:4: .* b is used/);
  });
});
