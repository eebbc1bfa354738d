import { createEngine, kit } from '@emptydesk/core/authoring';
import { explore } from '@emptydesk/core/testing';
import { reportText } from '@emptydesk/tools';
import { expect, test } from 'vitest';

const { askText, ending, goTo, scene, story } = kit;

test('a row of x’s is played down, unless an exact search has shown that it matters', () => {
  const ask = askText('Name?', { samples: ['Sam'] }, (name) => goTo(name.length > 20 ? 'ned' : 'end'));
  const scenes = { a: scene({ ask }), end: ending('End', []) };
  const engine = createEngine([story({ id: 'tale', title: 'Tale', start: 'a', scenes })]);
  const opened = { engine, id: 'tale', title: 'Tale', format: { describeFault: ({ message }) => message } };
  const report = explore({ engine });
  expect(reportText(opened, report, {})).toMatch(/Answers: "x+"\n\n/);
  expect(reportText(opened, { ...report, exact: false }, {})).toMatch(/Answers: "x+".*\n.*length may not matter/);
});
