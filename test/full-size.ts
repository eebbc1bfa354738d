import { createEngine, type Story } from '@emptydesk/core/authoring';
import { explore } from '@emptydesk/core/testing';
import { describe, expect, test } from 'vitest';
import type { Planted } from '../bench/src/stories/planted';

/** Tests a benchmark story, given the scenes of its trap, its unreachable ending and its rare throw. */
export function describePlantedFaults(
  name: string,
  make: (planted: Planted) => Story,
  [trapped, unreached, throwing]: readonly string[],
) {
  describe(`a story of ${name}`, () => {
    function checked(planted: Planted) {
      const engine = createEngine([make(planted)]);
      const { complete, status, faults, endings } = explore({ engine });
      const play = ({ seed, actions }: NonNullable<(typeof faults)[number]['route']>) =>
        engine.view(actions.reduce((state, action) => engine.step(state, action)[0], engine.start({ seed })[0]));
      expect(complete).toBe(true);
      for (const { id, route } of endings) if (route) expect(play(route).ending?.id).toBe(id);
      const route = faults[0]?.route;
      return { status, found: faults.map(({ kind, scene }) => `${kind} ${scene}`), replay: () => route && play(route) };
    }

    test('is proved', () => {
      expect(checked({})).toMatchObject({ status: 'passed', found: [] });
    });

    test('has its trap found', () => {
      const { found, replay } = checked({ trap: true });
      expect([found, replay()?.prompt?.id]).toEqual([[`trap ${trapped}`], trapped]);
    });

    test('has its unreachable ending found', () => {
      expect(checked({ unreachableEnding: true }).found).toEqual([`unreached-ending ${unreached}`]);
    });

    test('has its rare throw found', () => {
      const { found, replay } = checked({ rareThrow: true });
      expect(found).toEqual([`threw ${throwing}`]);
      expect(replay).toThrow('There is no line to say.');
    });

    test('has all three found at once', () => {
      const { found } = checked({ trap: true, unreachableEnding: true, rareThrow: true });
      expect(found.sort()).toEqual([`threw ${throwing}`, `trap ${trapped}`, `unreached-ending ${unreached}`]);
    });
  });
}
