import { describe, expect, test } from 'vitest';
import { checked, engineFor, labels, played } from './ink';

const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
const faultsOf = (report) => report.faults.map(({ kind, line, route }) => `${kind} ${line}: ${route.answers}`);
const linesOf = ({ unreached }) => unreached.map(({ line }) => line);
const replayed = (source, { route }) => played(engineFor(source), route.answers, route.seed);

describe('faults', () => {
  test('each has its file, its line and a route', () => {
    const main = `INCLUDE part.ink
* [Run out]
  Nothing follows. -> out
* [Fail] -> fail
* [Spin] -> spin
* [Go down] -> stairs
* [Leave] -> END
== out
Nothing.
== fail
~ temp x = "a" - 1
-> END
== spin
Round.
-> again
== again
-> spin`;
    const part = '== stairs\n+ [Down] -> cellar\n+ [Up] -> END\n== cellar\n+ [Wait] -> pit\n== pit\n+ [Wait] -> cellar';
    const report = checked(main, { readFile: () => part, file: 'main.ink' });
    expect([report.status, report.complete]).toEqual(['failed', true]);
    expect(faultsOf(report).sort()).toEqual(['empty-menu 9: 1', 'endless 14: 3', 'threw 11: 2', 'trap 5: 4,1']);
    expect(report.faults.at(-1)).toMatchObject({ file: 'part.ink', scene: 'cellar' });
  });

  test('a menu whose choices get used up runs out of content', () => {
    expect(faultsOf(checked('-> hall\n== hall\n* [A] -> hall\n* [B] -> hall'))).toEqual(['empty-menu 4: 1,1']);
  });

  test('a trap that needs twelve right answers is found at its point of no return', () => {
    const source = `VAR n = 0\n${times(12, () => '* [Yes]\n  ~ n++\n* [No]\n-')}\n- (door)\n+ [Wait] -> door\n+ {n < 12} [Out] -> END`;
    const [trap] = checked(source).faults;
    expect([trap.kind, trap.route.answers.join('')]).toEqual(['trap', '1'.repeat(12)]);
  });
});

describe('unreached lines', () => {
  test('from a save, a variable has the saved value, even if the script no longer sets it', () => {
    const source = 'VAR lit = false\n~ lit = true\n* [On]\n- {lit: Bright.}\n{not lit: Dark.}\n-> END';
    const [from] = engineFor(source).start({ seed: 1 });
    expect(linesOf(checked(source.replace('~ lit = true', ''), { from }))).toEqual([3, 5]);
  });

  test('a choice that is never offered is unreached, and tags and strings in code are no lines', () => {
    const report = checked(
      'VAR x = "a"\n# tag\n~ x = "b"\n* {x == "a"} [Never]\n  Nor this.\n* [Always]\n- {x == "b": Yes|No}\n-> END',
    );
    expect([report.status, linesOf(report)]).toEqual(['passed', [4, 5]]);
  });

  test.each([
    ['hall == 7', []],
    ['hall % 5 == 4 && hall > 6', []],
    ['hall * 2 == 7', undefined],
    ['hall > 3 && hall < 4', [3]],
    ['TURNS_SINCE(-> hall) > 0', [3]],
    ['TURNS() == 9', []],
  ])('counts are followed as far as {%s} can tell', (condition, unreached) => {
    const report = checked(`Start.\n- (hall)\n{${condition}: Now.}\n+ [Stay] -> hall\n+ [Go] -> END`, {
      maxStates: 300,
    });
    expect(report.complete ? linesOf(report) : undefined).toEqual(unreached);
  });
});

describe('size', () => {
  test('a hub of twelve once-only choices takes few runs, and its one dead end is found', () => {
    const hub = `-> hub\n== hub\n${times(12, (n) => `* (c${n}) [Ask ${n}] -> hub`)}\n+ {not (c3 && c10)} [Go] -> END\n+ [Wait] -> hub`;
    const report = checked(hub, { maxStates: 500 });
    expect([report.complete, report.faults.length]).toEqual([true, 1]);
    expect(labels(engineFor(hub), replayed(hub, report.faults[0])[0])).not.toContain('Go');
  });

  test('so does an epilogue that reads twenty flags, in lines or in one paragraph', () => {
    const flags = `${times(20, (n) => `VAR f${n} = false`)}\n${times(20, (n) => `* [Yes]\n  ~ f${n} = true\n* [No]\n-`)}`;
    expect(checked(`${flags}\n${times(20, (n) => `{f${n}: Had ${n}.}`)}\n-> END`, { maxStates: 500 }).status).toBe(
      'passed',
    );
    const glued = times(13, (n) => `{f${n}: Had ${n}.} <>`);
    expect(checked(`${flags}\n${glued}\n-> END`, { maxStates: 3000 }).status).toBe('passed');
  });

  test('a counter with no end is named, and does not hide a trap or claim a line', () => {
    const report = checked(
      'VAR n = 0\n* [In] -> hall\n* [Out] -> END\n== hall\n{n < 0: Never.}\n+ [More]\n  ~ n = n * 1 + 1\n  -> hall',
    );
    expect([report.complete, faultsOf(report), report.unreached]).toEqual([false, ['trap 6: 1'], []]);
    expect(report.undecided).toEqual([{ file: 'story.ink', line: 5 }]);
    expect(report.notes[0]).toContain('More than 4,096 values were found for n');
  });

  test('steps and lines each have a limit of their own, which here is 20,000 and 200', () => {
    const loop = (most, text) => `VAR i = 0\n- (top)\n~ i++\n${text}\n{i < ${most}: -> top}\n-> END`;
    const sources = [loop(1300, ''), loop(1500, ''), loop(199, 'Line.'), loop(202, 'Line.')];
    expect(sources.map((source) => checked(source).faults[0]?.kind)).toEqual([
      undefined,
      'endless',
      undefined,
      'endless',
    ]);
  });

  test('random play soon leaves long turns to the search', () => {
    let turns = 0;
    checked('VAR i = 0\n- (top)\n~ i++\n{i < 1000: -> top}\n-> END', { playsFirst: true, onLines: () => turns++ });
    expect(turns).toBeLessThan(10);
  });

  test('random play finds a fault that the search has no time for', () => {
    const source = '* [A]\n- * [B]\n- * [C]\n- ~ temp x = "a" - 1';
    expect([false, true].map((playsFirst) => checked(source, { playsFirst, maxStates: 1 }).status)).toEqual([
      'incomplete',
      'failed',
    ]);
  });
});

describe('randomness', () => {
  test.each([
    ['RANDOM(1, 6) + RANDOM(1, 6) == 12'],
    ['LIST_RANDOM(LIST_ALL(bag)) == lamp && LIST_RANDOM(LIST_ALL(bag)) == rope'],
  ])('a fault behind %s gets a seed that replays it', (condition) => {
    const source = `LIST bag = rope, oar, lamp\n* [Roll]\n- Rolling.\n{${condition}: -> lost}\n-> END\n== lost\nLost.`;
    const report = checked(source);
    expect([report.complete, faultsOf(report)]).toEqual([true, ['empty-menu 7: 1']]);
    expect(() => replayed(source, report.faults[0])).toThrow('ran out of content');
  });

  test('every alternative of a shuffle of words is reached', () => {
    const report = checked('{shuffle:\n- A\n- B\n- C\n}\n{RANDOM(1, 1000000)}\n-> END');
    expect([report.status, report.unreached]).toEqual(['passed', []]);
  });

  test('a shuffle does not repeat itself within a round', () => {
    const source =
      'VAR n = 0\n-> hall\n== hall\n{shuffle:\n- A\n  ~ n++\n- B\n  ~ n = 0\n}\n+ [Again] -> hall\n+ {n > 2} [Out] -> END';
    const report = checked(source);
    expect([report.complete, faultsOf(report), linesOf(report)]).toEqual([true, ['trap 10: '], [11]]);
  });

  test('after SEED_RANDOM, only the draws that it gives are followed', () => {
    const report = checked('~ SEED_RANDOM(3)\n{RANDOM(0, 1) == 0:\n  A\n- else:\n  B\n}\n-> END');
    expect([report.status, report.unreached.length, report.notes]).toEqual([
      'passed',
      1,
      [expect.stringContaining('no others')],
    ]);
  });

  const rare = '{RANDOM(1, 20) == 13: -> lost}';
  test.each([
    ['in a knot that never runs', `${rare}\n-> END\n== debug\n~ SEED_RANDOM(3)\n-> END`],
    ['after the draw', `${rare}\n* [Go]\n~ SEED_RANDOM(3)\n-> END`],
    ['that inkjs looks ahead to', `One.\n${rare}\n~ SEED_RANDOM(3)\nTwo {RANDOM(1, 6)}.\n-> END`],
    ['on another branch', `* [A]\n  ~ SEED_RANDOM(3)\n* [B]\n- * [On]\n- ${rare}\n-> END`],
    ['that is given a draw', `~ SEED_RANDOM(RANDOM(1, 40))\n* [On]\n- ${rare}\n-> END`],
    ['after a shuffle', '{~A|B|C|D|E|F|-> lost}\n~ SEED_RANDOM(3)\n-> END'],
  ])('a SEED_RANDOM %s hides no outcome', (_, start) => {
    const source = `${start}\n== lost\nLost.`;
    const report = checked(source);
    expect([report.complete, report.faults.length, report.unreached]).toEqual([true, 1, []]);
    expect(() => replayed(source, report.faults[0])).toThrow('ran out of content');
  });

  test('a trap is found on either side of SEED_RANDOM, and a save keeps its seed', () => {
    const source = `* [A]\n  ~ SEED_RANDOM(3)\n* [B]\n- * [On]\n- {RANDOM(1, 20) == 13: -> pit}\n-> END\n== pit\n+ [Wait] -> pit`;
    expect(faultsOf(checked(source))).toEqual(['trap 8: 2,1']);
    expect(checked(source, { from: played(engineFor(source), [1])[0] }).status).toBe('passed');
    expect(faultsOf(checked(source.replace('== 13', '> 0').replace('* [B]', '* [B] -> END')))).toEqual(['trap 4: 1']);
  });

  test('a draw with too many outcomes makes the search incomplete', () => {
    const report = checked('{RANDOM(1, 1000000) / 7 == 5: Rare.}\n-> END');
    expect([report.status, report.notes]).toEqual([
      'incomplete',
      [expect.stringMatching(/^story\.ink:1: The random draws/)],
    ]);
  });

  test('a fault that no seed can show is a doubt, and no fault', () => {
    const source = '* [Roll]\n- {RANDOM(1, 500) == 1: -> lost}\n-> END\n== lost\nLost.';
    const report = checked(source, { from: engineFor(source).start({ seed: 1 })[0] });
    expect([report.status, report.notes]).toEqual(['incomplete', [expect.stringContaining('no seed was found')]]);
  });
});

describe('pictures and sounds', () => {
  const days = (tag) =>
    `-> day\n== day\nMorning. # ${tag}\n+ {TURNS() < 3} [Sleep] -> night\n+ [Quit] -> END\n== night\n-> day\n== function today\n{day}`;

  test.each([
    ['IMAGE: {day}', '1 2 3 4'],
    ['AUDIO: {TURNS()}', '0 1 2 3'],
    ['IMAGE: {today()}', '1 2 3 4'],
    ['IMAGE: {true:{day}}', '1 2 3 4'],
    ['{true:IMAGE}: {day}', '1 2 3 4'],
    ['IMAGE: {RANDOM(1, 4)}', '1 2 3 4'],
    ['IMAGE: {~a|b}{~c|d}', 'ac ad bc bd'],
  ])('every name that # %s can come to is met', (tag, wanted) => {
    const names = new Set();
    const onLines = (lines) => {
      for (const each of lines.flatMap(({ tags }) => tags)) names.add(each.split(': ')[1]);
    };
    expect([checked(days(tag), { onLines }).complete, [...names].sort().join(' ')]).toEqual([true, wanted]);
  });

  test('a count in another tag, or in the text, need not be followed', () => {
    const source = days('day: {day} # IMAGE: sun.png\nDay {day}.').replace('{TURNS() < 3}', '');
    expect(checked(source, { maxStates: 50 }).status).toBe('passed');
  });
});

describe('stops that ink takes for an end', () => {
  const hub = (rest) => `-> hub\n== hub\n<- a\n<- b\n${rest}\n== a\n* [A] -> hub\n== b\n* [B] -> hub`;
  const placesOf = (source, options) => checked(source, options).faults.map(({ kind, line }) => `${kind} ${line}`);

  test.each([1, 3, 100])('a hub that is used up is a fault, if a turn is learnt %i reads at a time', (readsPerRun) => {
    const source = hub('{a > 9: Often.}\n{b > 9: -> END}\n-> DONE');
    const { faults, endings } = checked(source, { readsPerRun });
    expect([faults.map(({ kind, line }) => `${kind} ${line}`), endings[0].route]).toEqual([['empty-menu 7'], null]);
    expect(labels(engineFor(source), replayed(source, faults[0])[0])).toEqual([]);
  });

  test.each([
    ['beside a proper end', hub('<- c\n-> DONE\n== c\n* {hub == 1} [Leave] -> END'), 6],
    ['at the top of a script', 'Hi.\n<- a\n== a\n* {false} [A] -> END\n- -> DONE', 2],
    ['with no thread started', '-> hub\n== hub\n{not a.taken: <- a}\n-> DONE\n== a\n+ (taken) [A] -> hub', 4],
  ])('so is one %s', (_, source, line) => {
    expect(placesOf(source, { playsFirst: true })).toEqual([`empty-menu ${line}`]);
  });

  test.each([
    ['a fallback to END', hub('+ -> END')],
    ['a fallback that stops at DONE', hub('+ ->\n  Bye.\n  -> DONE')],
    ['a DONE in a turn with no thread', hub('+ [Leave] -> DONE')],
    ['a DONE after a thread that has only text', '<- rain\n-> DONE\n== rain\nRain.\n-> DONE'],
    ['an END that a condition chooses over the choices', hub('{hub > 1: -> END}\n-> DONE')],
    ['the same by way of a knot', hub('{hub > 1: -> grave}\n-> DONE\n== grave\n-> END')],
    ['an END in a knot that nothing leads to', 'Hi.\n-> DONE\n== spare\n-> END'],
  ])('%s is no fault', (_, source) => {
    expect(checked(source).status).toBe('passed');
  });

  test.each([
    ['-> END', 5],
    ['{hub: Hello.}\n-> last\n== last\n-> END', 8],
  ])('an END that throws choices away is a fault, and they are not shown: %j', (rest, line) => {
    const report = checked(hub(rest));
    expect(report.faults).toMatchObject([{ kind: 'empty-menu', line, message: expect.stringContaining('-> DONE') }]);
    expect(linesOf(report)).toEqual([line + 2, line + 4]);
  });

  test('a story that stops at DONE fails if no END can be reached, and only then', () => {
    const story = (most) => `VAR n = 0\n* [A]\n  ~ n = 1\n* [B]\n- {n > ${most}: -> END}\n-> DONE`;
    expect([placesOf(story(1)), placesOf(story(0))]).toEqual([['unreached-ending 5'], []]);
    expect(placesOf(story(1), { maxStates: 1 })).toEqual([]);
  });
});
