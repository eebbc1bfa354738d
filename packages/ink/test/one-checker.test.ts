import { createEngine, kit } from '@emptydesk/core/authoring';
import { startCheck } from '@emptydesk/core/check';
import { describe, expect, test } from 'vitest';
import { kitStory } from '../../core/src/check/kit/kit-story';
import { inkStory } from '../src/check/ink-story';
import { InkRuntime } from '../src/engine/game';
import { Script } from '../src/script/script';
import { compiled } from './ink';

// One story in two formats. Only twenty right answers in a row show its last line, so random play never does.
const INK = `VAR n = 0
- (top)
+ [Up]
  ~ n++
  {n < 20: -> top}
  Darn.
  -> END
+ [Down] -> END`;
const { change, count, ending, goTo, menu, option, scene, story } = kit;
const KIT = createEngine([
  story({
    id: 'tale',
    title: 'Tale',
    start: 'top',
    variables: { n: count({ max: 20 }) },
    scenes: {
      top: scene({
        ask: menu('?', [
          option('up', 'Up', [change({ n: 1 }), ({ n }) => n === 20 && ['Darn.', goTo('end')]]),
          option('down', 'Down', goTo('end')),
        ]),
      }),
      end: ending('End', []),
    },
  }),
]);

const FORMATS = {
  ink: (options) => inkStory(new InkRuntime(new Script(compiled(INK)), 'tale'), options),
  kit: (options) => kitStory(KIT, KIT.stories[0], options),
};

function finished(check) {
  while (check.step());
  return check.report();
}

test.each([3, 4, 5])('a rule sees a whole line of ink that has %i conditions', (length) => {
  const flags = Array.from({ length }, (_, index) => `v${index}`);
  const line = `${flags
    .slice(1)
    .map((flag) => `{${flag}:a|b} `)
    .join('')}the {v0:a|the} door.\n~ n = 0\n-> top`;
  const source = `${flags.map((flag) => `VAR ${flag} = false\n`).join('')}${INK.replace('Darn.', line)}\n== unused\n${flags.map((flag) => `~ ${flag} = true\n`).join('')}-> END`;
  const rule = { kind: 'malformed', text: (text) => (text.includes('the the') ? 'Doubled.' : undefined) };
  const story = inkStory(new InkRuntime(new Script(compiled(source)), 'tale'), { readsPerRun: 1 });
  expect(finished(startCheck(story, {}, [rule])).faults).toHaveLength(1);
});

describe.each(Object.entries(FORMATS))('in %s', (name, checkable) => {
  test('the proof applies a new rule, and gives a route to the text that breaks it', () => {
    const rule = { kind: 'malformed', text: (text) => (text === 'Darn.' ? 'Mind your language.' : undefined) };
    const report = finished(startCheck({ ...checkable({}), plainSearch: undefined }, {}, [rule]));
    expect(report).toMatchObject({
      complete: true,
      faults: [
        {
          message: name === 'ink' ? 'story.ink:6: Mind your language.' : 'Mind your language.',
          route: { answers: Array(20).fill('1') },
        },
      ],
    });
  });

  test('a report says why its search stopped', () => {
    const start = (options = {}) => startCheck(checkable(options), options);
    const reports = [finished(start()), finished(start({ maxStates: 3 })), start().report(), start().report('time')];
    expect(reports.map(({ status, stopReason }) => `${status} ${stopReason}`)).toEqual([
      'passed null',
      'incomplete max-states',
      'incomplete stopped',
      'incomplete time',
    ]);
  });
});
