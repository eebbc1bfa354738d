import type { Action } from '@emptydesk/core';
import { describe, expect, test } from 'vitest';
import { createNodes, type Model, type Move, type Node } from '../../src/check/proof/model';
import { prove } from '../../src/check/proof/prove';
import { random } from '../../src/engine/random';

const [DEPTH, ROPE] = [0, 1];
const DEEPEST = 50;

/**
 * A model that no story is behind. Digging goes two deeper, so an odd depth is out of reach. A player who jumps into
 * the pit without the rope is trapped.
 */
function mine(bottom: (nodes: ReturnType<typeof createNodes>, next: Node) => Node): Model {
  const nodes = createNodes();
  const place = (id: string, isEnding = false) => ({ id, isEnding, body: nodes.choice([]) });
  const [shaft, pit, home] = [place('shaft'), place('pit'), place('home', true)];
  const [toShaft, toPit, toHome] = [nodes.stop(shaft), nodes.stop(pit), nodes.stop(home)];
  const move = (id: string, next: Node): Move => [{ type: 'choose', id }, next];
  const dug = nodes.test(DEPTH, [
    [6, toShaft],
    [7, nodes.mark('odd', toShaft)],
    [DEEPEST - 1, toShaft],
    [DEEPEST, bottom(nodes, toShaft)],
  ]);
  shaft.body = nodes.choice([
    move('dig', nodes.add(DEPTH, 2, dug)),
    move('rope', nodes.set(ROPE, 1, toShaft)),
    move('jump', toPit),
    move('leave', toHome),
  ]);
  const climbed = nodes.test(ROPE, [
    [0, nodes.refused],
    [1, toShaft],
  ]);
  pit.body = nodes.choice([move('climb', climbed)]);
  return {
    variables: [
      { name: 'depth', size: DEEPEST + 1 },
      { name: 'rope', size: 2 },
    ],
    startCodes: [0, 0],
    start: { id: '', isEnding: false, body: nodes.choice([move('open', toShaft)]) },
    stateAt: () => expect.unreachable('Nothing asks for examples.'),
  };
}

function proved(model: Model, patience: number, mayGrow = true) {
  const idsOf = (route: readonly Action[]): string[] => route.flatMap((action) => ('id' in action ? action.id : []));
  const marks: Record<string, string[]> = {};
  const traps: string[][] = [];
  const steps = prove(model, {
    ...{ draw: random('1', 'test'), mostBytes: 2 ** 24, patience, isWanted: () => true, onQuestion() {} },
    onMark: (label, route) => Object.assign(marks, { [label]: idsOf(route()) }),
    onTrap: (route) => traps.push(idsOf(route)),
    grow(_, learn) {
      if (mayGrow) learn();
      return mayGrow;
    },
  });
  for (;;) {
    const step = steps.next();
    if (step.done) return { marks, traps, causes: step.value };
  }
}

describe.each([0, 1000])('a model written by hand, with a patience of %i', (patience) => {
  const gold = Array(DEEPEST / 2).fill('dig');
  const unlearnt = (): Model => mine((nodes, next) => nodes.unknown('rock', () => nodes.mark('gold', next)));

  test('has a route to the mark that can be reached, and to no other', () => {
    const { marks, causes } = proved(
      mine((nodes, next) => nodes.mark('gold', next)),
      patience,
    );
    expect([marks, causes]).toEqual([{ gold }, []]);
  });

  test('has its trap found', () => {
    const { traps } = proved(unlearnt(), patience);
    expect(traps.map((route) => [route.includes('rope'), route.at(-1)])).toEqual([[false, 'jump']]);
  });

  test('is learnt where play can reach, or else is not proved', () => {
    expect(proved(unlearnt(), patience)).toMatchObject({ marks: { gold }, causes: [] });
    expect(proved(unlearnt(), patience, false)).toMatchObject({ marks: {}, causes: ['rock'] });
  });
});
