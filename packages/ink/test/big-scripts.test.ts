import { describe, expect, test } from 'vitest';
import { startHelper } from '../src/check';
import { checked, compiled, engineFor, played } from './ink';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at)).join('\n');
const faultsOf = ({ faults }) => faults.map(({ kind, line }) => `${kind} ${line}`);

/** The errors that a helper's routes lead to when they are played, as soon as there is one. */
function failuresFound(source, number, maxTurns) {
  const helper = startHelper({ compiled: compiled(source), id: 'tale', game: {} }, number);
  const engine = engineFor(source);
  const failures = [];
  for (let turn = 0; turn < maxTurns && failures.length === 0; turn++) {
    helper.step();
    for (const { route } of helper.takeFinds().faults) {
      try {
        played(engine, route.answers);
      } catch ({ message }) {
        failures.push(message);
      }
    }
  }
  return failures;
}

describe('finding', () => {
  test('play finds a fault that the proof would take long to come to', () => {
    const source = [
      times(24, (at) => `VAR f${at} = 0`),
      times(24, (at) => `* [Yes]\n  ~ f${at} = 1\n* [No]\n-`),
      `{${times(24, (at) => `f${at}`).replaceAll('\n', ' + ')} < 12: -> END}`,
      times(7, () => '* [A]\n* [B]\n-'),
      '-> last\n== last\nOver.',
    ].join('\n');
    const report = checked(source, { playsFirst: true, maxStates: 50 });
    expect([report.complete, report.faults.length]).toEqual([false, 1]);
    expect(() => played(engineFor(source), report.faults[0].route.answers)).toThrow('ran out');
  });

  test('restarts open a lock that random games would not, and the route has no detours', () => {
    const gates = times(
      20,
      (at) => `== g${at}\nGate ${at}.\n+ [Back] -> g0\n+ [Wait] -> g${at}\n+ [Stop] -> END\n+ [On] -> g${at + 1}`,
    );
    const { faults } = checked(`-> g0\n${gates}\n== g20\nLost.`, { playsFirst: true, maxStates: 1 });
    expect(faults.map(({ route }) => route.answers.join(''))).toEqual([expect.stringMatching(/4{3}$/)]);
  });

  // Random games die on the way, and a search for new lines learns both facts, which hides the fault.
  const LONG_STORY = [
    'VAR bern = false\nVAR proof = false\nVAR picks = 2\nLIST plan = guard, fly, block, help, sue, tell',
    times(30, (at) => {
      const fact = { 10: 'bern', 20: 'proof' }[at];
      return `* [Ask ${at}] Answer ${at}.\n${fact ? `  ~ ${fact} = true\n` : ''}* [Nod ${at}]\n* [Quit ${at}] -> END\n-`;
    }),
    '- (redo)\n* [Hurry]\n  ~ picks++\n* (spare) [Spare her]\n* (lucas) [Help him]\n+ [Done] -> END',
    '+ [Plan]\n  ~ plan = ()\n  - - (pick)',
    ...Object.entries({ guard: 1, fly: 1, block: 'not spare', help: 'lucas', sue: 'bern', tell: 'proof' }).map(
      ([item, test]) => `  + + {${test} && plan !? ${item}} [${item}]\n    ~ plan += ${item}`,
    ),
    '  - - {LIST_COUNT(plan) < picks: -> pick}\n- -> redo',
  ].join('\n');

  test.each([0, 1, 2, 3, 4, 5])(
    'play %i finds a late menu that runs out only for a reader who has learnt nothing',
    (number) => {
      expect(failuresFound(LONG_STORY, number, 8000)).toEqual([expect.stringContaining('ran out')]);
    },
  );

  // A reader can hold one thing, and each room on the way offers three others. Only the first is of any use.
  const corridor = (take) =>
    times(12, (at) =>
      [
        `== room${at}\nRoom ${at}.`,
        times(3, (thing) => `+ [Take ${thing}]\n  ${take(at === 0 && thing === 0)}\n  -> room${at}`),
        `+ [Back] -> room${Math.max(at - 1, 0)}\n+ [On] -> room${at + 1}`,
      ].join('\n'),
    );
  const DOOR = '== room12\nA door.\n+ [Back] -> room11\n+ [Push]\n  {held != key: -> room12}\n  It opens.';

  describe.each([
    ['a string', 'VAR held = ""\nCONST key = "key"', (isKey) => `~ held = "${isKey ? 'key' : 'junk'}"`],
    ['an item of a list', 'LIST held = key, junk', (isKey) => `~ held = ${isKey ? 'key' : 'junk'}`],
  ])('with %s in hand', (_, declarations, take) => {
    test.each([0, 1, 2, 3])('play %i carries it to the one place where it is of use', (number) => {
      const source = `${declarations}\n-> room0\n${corridor(take)}\n${DOOR}`;
      expect(failuresFound(source, number, 5000)).toEqual([expect.stringContaining('ran out')]);
    });
  });

  test('a limit in turns gives the same report each time', () => {
    const source = `-> a\n== a\n${times(9, (at) => `* [${at}] {RANDOM(1, 9) == 1: Luck ${at}.} -> a`)}\n* -> END`;
    const options = { playsFirst: true, maxStates: 20 };
    expect(checked(source, options)).toEqual(checked(source, options));
  });
});

describe('each line has a verdict', () => {
  const SOURCE = `VAR mood = 0
VAR n = 1
-> hall
== hall
{mood == 2: Sulking.}
{cellar: Damp.}
{n == 1000: Rare.}
{n > 0: Some.|None.}
+ [Smile]
  ~ mood = 1
  ~ n = n * 3
  -> hall
+ {false} [Fly] -> cellar
+ [Go] -> END
== cellar
Dark. -> END
== attic
Dusty. -> END`;

  test('in a search that is cut short, with a reason for each that is never shown', () => {
    const { complete, lines, undecided, reasons } = checked(SOURCE, { maxStates: 20 });
    expect([complete, lines, undecided.map(({ line }) => line)]).toEqual([
      false,
      { total: 9, shown: 3, never: 5, undecided: 1 },
      [7],
    ]);
    expect(
      reasons.map(({ reason, lines: [first, ...rest] }) => [reason, first.line, ...rest.map(({ line }) => line)]),
    ).toEqual([
      ['story.ink:5: The condition mood == 2 is never true when it is tested.', 5],
      ['story.ink:6: The condition cellar is never true when it is tested.', 6],
      ['story.ink:13: The condition false is never true when it is tested.', 13, 16],
      ['Nothing leads here.', 18],
    ]);
  });

  test('a complete search names the condition too', () => {
    const { reasons } = checked('VAR n = 0\n~ n = n * 2\n{n == 0:\nNone.\n- else:\nSome.\n}\nBye.');
    expect(reasons).toEqual([
      { reason: expect.stringContaining('n == 0 is always true'), lines: [{ file: 'story.ink', line: 6 }] },
    ]);
  });
});

describe('scores and dice', () => {
  const hub = (...choices) => `VAR gold = 0\n-> hub\n== hub\nYou have {gold}.\n${choices.join('\n')}`;
  const EARN = '+ [Earn]\n  ~ gold += 3\n  -> hub';
  const SPEND = '+ {gold > 1} [Spend]\n  ~ gold -= 2\n  -> hub';

  test.each([
    ['only printed', hub(EARN, '+ [Go] -> END')],
    ['that only rises', hub(EARN, '+ {gold > 200} [Go] -> END')],
    ['that rises and falls', hub(EARN, SPEND, '+ {gold > 20} [Go] -> END')],
  ])('a score with no limit, %s, is proved', (_, source) => {
    expect(checked(source)).toMatchObject({ status: 'passed', lines: { never: 0, undecided: 0 } });
  });

  test('a score that has risen past its way out is a trap', () => {
    expect(faultsOf(checked(hub(EARN, '+ {gold == 6} [Go] -> END')))).toEqual(['trap 5']);
  });

  test('a value that only the approximation has is neither shown nor a fault', () => {
    const even = [EARN.replace('3', '2'), SPEND, '+ [Go] -> END'];
    expect(checked(hub(...even, '+ {gold == 7} [Odd] -> END'))).toMatchObject({
      status: 'passed',
      undecided: [{ line: 12 }],
    });
    expect(checked(hub(...even, '+ {gold == 7} [Odd]'), { maxStates: 600 })).toMatchObject({
      status: 'incomplete',
      faults: [],
    });
  });

  const DICE = times(6, () => 'RANDOM(1, 6)').replaceAll('\n', ' + ');

  test.each([
    `{${DICE} > 20: High.|Low.}`,
    `~ temp sum = ${DICE}\n{sum > 20: High.|Low.}`,
    '{roll(6, 0) > 20: High.|Low.}\n== function roll(n, sum)\n{n == 0:\n~ return sum\n}\n~ return roll(n - 1, sum + RANDOM(1, 6))',
    '~ temp luck = RANDOM(1, 1000000)\n{luck > 500000: High.|Low.}',
    '- (again)\n{RANDOM(1, 6) == RANDOM(1, 6): -> again}\nDone.',
  ])('dice are proved: %j', (source) => {
    expect(checked(source).status).toBe('passed');
  });

  test('a fault behind six sixes has a seed', () => {
    const source = `* [Roll]\n- {${DICE} == 36: -> lost}\n-> END\n== lost\nLost.`;
    const [{ route }] = checked(source).faults;
    expect(() => played(engineFor(source), route.answers, route.seed)).toThrow('ran out');
  });

  test('a loop that no draw leaves is not passed', () => {
    expect(checked('* [Roll]\n- (again)\n{RANDOM(1, 2) + RANDOM(1, 2) < 9: -> again}\nDone.').status).not.toBe(
      'passed',
    );
  });
});
