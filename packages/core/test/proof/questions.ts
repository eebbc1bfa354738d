// Holds the proofs of `always` and `reach` to the states that a plain search visits.
import { createEngine, kit } from '@emptydesk/core/authoring';
import { explore } from '@emptydesk/core/testing';
import { expect } from 'vitest';
import { startCheck } from '../../src/check/check';
import { kitStory } from '../../src/check/kit/kit-story';
import { replayRoute } from '../../src/check/play/replay-route';
import { randomStory } from './random-story';

const FACTS = [
  (v) => v.key,
  (v) => !v.lamp,
  (v) => v.luck > 0,
  (v) => v.luck < v.steps,
  (v) => v.mood === 'glad',
  (v) => v.name === 'Ann',
];

/** A finished check in which the proof has had no help. */
function proved(engine, options, maxIdleMoves) {
  const story = kitStory(engine, engine.stories[0], options);
  const startProof = (context) => story.startProof({ ...context, maxIdleMoves });
  const check = startCheck({ ...story, plainSearch: undefined, finding: undefined, startProof }, options);
  while (check.step());
  return check;
}

function expectAnswers(seed) {
  const source = randomStory(seed);
  const engine = createEngine([source], { strict: true });
  const [a, b, c, d] = [0, 1, 2, 3].map((index) => kit.pick(String(seed), `fact${index}`, FACTS));
  const place = kit.pick(String(seed), 'place', Object.keys(source.scenes));
  const always = { one: (v) => !(a(v) && b(v)), two: (v, at) => at !== place || !c(v) || d(v) };
  const broken = new Set();
  const brokenIn = (state) => Object.keys(always).filter((name) => !always[name](state.variables, state.scene));
  const look = (state) => {
    try {
      engine.view(state);
      for (const name of brokenIn(state)) broken.add(name);
    } catch {
      // No player is shown this state.
    }
  };
  const onTurn = ({ before, after }) => [before, after].forEach(look);
  // A rule that is never false makes the plain search tell wordings apart.
  const plain = explore({ engine, seed: 1, maxStates: 1e6, onTurn, always: { any: () => true } });
  if (plain.states < 2) return [];
  const about = `randomStory(${seed})`;
  const isSampled = plain.assumptions.some((each) => each.includes('typed'));
  const expected = Object.keys(always).map((name) => ({
    name,
    verdict: broken.has(name) ? 'broken' : isSampled ? 'holds-for-samples' : 'holds',
  }));
  const reports = [explore({ engine, seed: 1, always }), proved(engine, { seed: 1, always }, seed % 2).report()];
  for (const { rules, faults } of reports) {
    expect(rules, about).toEqual(expected);
    for (const { rule, route } of faults.filter(({ kind }) => kind === 'broken-rule'))
      expect(brokenIn(replayRoute(engine, source.id, route)), about).toContain(rule);
  }
  const unreached = plain.faults.flatMap(({ kind, scene }) => (kind === 'unreached-scene' ? scene : []));
  const verdicts = Object.keys(source.scenes).flatMap((target) => {
    if (source.scenes[target].ending !== undefined) return [];
    const { verdict } = proved(engine, { seed: 1, target }, seed % 2).reach();
    expect(verdict, `${target} in ${about}`).toBe(
      unreached.includes(target) ? (isSampled ? 'undecided' : 'never') : 'reached',
    );
    return verdict;
  });
  return [...expected.map(({ verdict }) => verdict), ...verdicts];
}

export function expectAnswersOn(firstSeed, stories) {
  const seen = Array.from({ length: stories }, (_, index) => expectAnswers(firstSeed + index)).flat();
  expect([...new Set(seen)].sort()).toEqual(['broken', 'holds', 'holds-for-samples', 'never', 'reached', 'undecided']);
}
