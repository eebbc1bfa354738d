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
  const location = (id: string, isEnding = false) => ({ id, isEnding, body: nodes.choice([]) });
  const [shaft, pit, home] = [location('shaft'), location('pit'), location('home', true)];
  const [toShaft, toPit, toHome] = [nodes.stop(shaft), nodes.stop(pit), nodes.stop(home)];
  const move = (id: string, next: Node): Move => [{ type: 'choose', id }, next];
  const dug = nodes.test(DEPTH, [
    [6, toShaft],
    [7, nodes.target('odd', toShaft)],
    [DEEPEST - 1, toShaft],
    [DEEPEST, bottom(nodes, toShaft)],
  ]);
  shaft.body = nodes.choice([
    move('dig', nodes.add(DEPTH, 2, dug)),
    move('rope', nodes.set(ROPE, 1, toShaft)),
    move('jump', toPit),
    move('leave', toHome),
  ]);
  const annealed = nodes.test(ROPE, [
    [0, nodes.refused],
    [1, toShaft],
  ]);
  pit.body = nodes.choice([move('climb', annealed)]);
  return {
    variables: [
      { name: 'depth', size: DEEPEST + 1 },
      { name: 'rope', size: 2 },
    ],
    draws: new Map(),
    seed: '1',
    startCodes: [[0, 0]],
    start: { id: '', isEnding: false, body: nodes.choice([move('open', toShaft)]) },
    stateAt: () => expect.unreachable('Nothing asks for examples.'),
  };
}

function proved(model: Model, maxIdleMoves: number, mayGrow = true) {
  const idsOf = (route: readonly Action[]): string[] => route.flatMap((action) => ('id' in action ? action.id : []));
  const reachedBefore: Record<string, string[]> = {};
  const traps: string[][] = [];
  const steps = prove(model, {
    ...{ draw: random('1', 'test'), maxBytes: 2 ** 24, maxIdleMoves, isWanted: () => true, onQuery() {} },
    onTarget: (label, route) => Object.assign(reachedBefore, { [label]: idsOf(route.actions()) }),
    onTrap: (route) => traps.push(idsOf(route.actions())),
    expand(_, learn) {
      if (mayGrow) learn();
      return mayGrow;
    },
  });
  for (;;) {
    const step = steps.next();
    if (step.done) return { reachedBefore, traps, causes: step.value };
  }
}

describe.each([0, 1000])('a model written by hand, with %i idle moves of random play', (maxIdleMoves) => {
  const gold = Array(DEEPEST / 2).fill('dig');
  const unlearnt = (): Model => mine((nodes, next) => nodes.unknown('rock', () => nodes.target('gold', next)));

  test('has a route to the mark that can be reached, and to no other', () => {
    const { reachedBefore, causes } = proved(
      mine((nodes, next) => nodes.target('gold', next)),
      maxIdleMoves,
    );
    expect([reachedBefore, causes]).toEqual([{ gold }, []]);
  });

  test('has its trap found', () => {
    const { traps } = proved(unlearnt(), maxIdleMoves);
    expect(traps.map((route) => [route.includes('rope'), route.at(-1)])).toEqual([[false, 'jump']]);
  });

  test('is learnt where play can reach, or else is not proved', () => {
    expect(proved(unlearnt(), maxIdleMoves)).toMatchObject({ reachedBefore: { gold }, causes: [] });
    expect(proved(unlearnt(), maxIdleMoves, false)).toMatchObject({ reachedBefore: {}, causes: ['rock'] });
  });
});
