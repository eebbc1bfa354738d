import { kit, type Script, type Story } from '@emptydesk/core/authoring';
import { expect, test } from 'vitest';
import { proveAlone } from './agreement';

const { change, count, ending, entry, flag, goTo, menu, narrate, option, refuse, scene, set, story, text, think } = kit;

const PLACEHOLDER = `Hello, $\{name}`;

/** A story of one room, with a way out and one thing to do. */
function room(script: Script, more: Partial<Story> = {}): Story {
  return story({
    ...{ id: 'room', title: 'Room', start: 'room' },
    variables: { steps: count({ max: 3 }), key: flag(), note: text() },
    scenes: {
      room: scene({ ask: menu('Well?', [option('act', 'Act', script), option('out', 'Out', [goTo('out')])]) }),
      out: ending('Out', []),
    },
    ...more,
  });
}

function found(source: Story): string[] {
  const { faults, gaps } = proveAlone(source, { maxIdleMoves: 0 });
  return [...faults.map(({ kind, scene }) => `${kind} ${scene}`), ...gaps];
}

function oops(): never {
  throw new Error('Oops');
}

test('a placeholder is a fault in a refusal, and none in words that a refusal throws away', () => {
  expect(found(room([refuse(PLACEHOLDER)]))).toEqual(['malformed room']);
  expect(found(room([narrate(PLACEHOLDER), refuse('No.')]))).toEqual([]);
});

test('a journal label is tried when it is announced, though the entry has gone by the end of the turn', () => {
  const journal = { key: entry({ label: oops, text: 'A key.', when: ({ key }) => key === true }) };
  expect(found(room([set({ key: true }), set({ key: false })], { journal }))).toEqual(['threw room']);
});

test('an ending is reached if any one state can view it', () => {
  const journal = { odd: entry({ label: 'Odd', text: oops, when: ({ steps }) => steps === 1 }) };
  const ask = menu(
    'Well?',
    [1, 2].map((steps) => option(`go${steps}`, 'Go', [set({ steps }), goTo('out')])),
  );
  expect(found(room([], { journal, scenes: { room: scene({ ask }), out: ending('Out', []) } }))).toEqual(['threw out']);
});

test('distort is tried on the story’s own thoughts', () => {
  const distort: Story['distort'] = (line, { steps }) => (line === 'Hm' && steps === 3 ? oops() : line);
  expect(found(room([change({ steps: 1 }), think('Hm')], { distort }))).toEqual(['threw room']);
});

test('a way that is barred by a variable which nothing changes is proved to be closed', () => {
  expect(found(room([({ key }) => key === true && set({ steps: 1 }), ({ steps }) => steps === 1 && oops()]))).toEqual(
    [],
  );
});

test('an onChange that calls itself for ever is found', () => {
  const onChange: Story['onChange'] = (_, { key }) => set({ key: !key });
  expect(found(room(set({ key: true }), { onChange }))).toEqual(['malformed room']);
});

test('a text that keeps growing is followed to its end', () => {
  const longer: Script = ({ note }) => set({ note: `${note}x` });
  expect(found(room(longer))).toEqual(['out-of-bounds room']);
});
