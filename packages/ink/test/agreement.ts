import { Compiler } from 'inkjs/full';
import { expect, test } from 'vitest';
import { random } from '../../core/src/engine/random';
import { dotnetRandom } from '../src/engine/dotnet-random';
import { storySeedOf } from '../src/engine/game';
import { checked, engineFor, labels, said } from './ink';
import { plainSearch } from './plain-search';
import { randomScript } from './random-script';

const sorted = (items) => [...new Set(items)].sort();

function expectReplay(source, { kind, message, route }) {
  const engine = engineFor(source);
  const play = () =>
    route.actions.reduce(([state], action) => engine.step(state, action), engine.start({ seed: route.seed }));
  if (kind === 'trap') expect(engine.view(play()[0]).prompt).not.toBeNull();
  else expect(play).toThrow(message);
}

/** A script on bare inkjs, but for its generator, which is not ink's. */
function bareStory(source) {
  const story = new Compiler(`${source.replaceAll('RANDOM(0, 1)', 'toss()')}\nEXTERNAL toss()`).Compile();
  const toss = () => {
    story.state.previousRandom = dotnetRandom(story.state.storySeed + story.state.previousRandom)();
    return story.state.previousRandom % 2;
  };
  story.BindExternalFunction('toss', toss, true);
  return story;
}

/** Plays one random game on the engine, through a save at every turn, and on bare inkjs. */
function expectSameGame(source, seed) {
  const [engine, story, draw] = [engineFor(source), bareStory(source), random(seed, 'game')];
  story.state.storySeed = storySeedOf(seed);
  let next = () => engine.start({ seed });
  for (let turn = 0; turn < 25; turn++) {
    let lines = [];
    try {
      lines = story
        .ContinueMaximally()
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
    } catch {
      return expect(next, source).toThrow();
    }
    const [state, output] = next();
    expect([said(output), labels(engine, state)], source).toEqual([
      lines,
      story.currentChoices.map(({ text }) => text),
    ]);
    if (story.currentChoices.length === 0) return;
    const index = Math.floor(draw() * story.currentChoices.length);
    story.ChooseChoiceIndex(index);
    next = () => engine.step(engine.deserialize(engine.serialize(state)), { type: 'input', text: String(index + 1) });
  }
}

/** Holds the checker and the engine to bare inkjs, on the generated scripts of these seeds. */
export function testAgreement(firstSeed, count, mostStates) {
  const seeds = Array.from({ length: count }, (_, index) => firstSeed + index);

  test('the checker finds what a plain search of inkjs’s states finds', () => {
    const kinds = new Set();
    let compared = 0;
    for (const seed of seeds) {
      const source = randomScript(seed);
      const plain = plainSearch(source, mostStates);
      if (!plain) continue;
      const report = checked(source, { readsPerRun: 1 + (seed % 3), minShown: 0 });
      const { complete, endings, unreached, status } = report;
      const faults = report.faults.filter(({ kind }) => kind !== 'unreached-ending');
      if (faults.length < report.faults.length)
        expect([plain.canEnd, plain.lines.has(0)], source).toEqual([true, false]);
      const written = source.match(/\bL\d+/g).map((each) => Number(each.slice(1)));
      expect(
        {
          complete,
          errors: sorted(faults.flatMap(({ kind }) => (kind === 'trap' ? [] : kind))),
          traps: sorted(faults.flatMap(({ kind, scene }) => (kind === 'trap' ? scene : []))),
          canEnd: endings[0].route !== null,
          unreached: unreached.map(({ line }) => line),
        },
        `Seed ${seed}:\n${source}\n`,
      ).toEqual({
        complete: true,
        errors: sorted(plain.errors),
        traps: sorted(plain.traps),
        canEnd: plain.canEnd,
        unreached: written.filter((line) => !plain.lines.has(line)),
      });
      for (const fault of faults) expectReplay(source, fault);
      for (const kind of [status, ...faults.map((fault) => fault.kind)]) kinds.add(kind);
      compared++;
    }
    expect(compared).toBeGreaterThan(count / 2);
    expect(sorted(kinds)).toEqual(['empty-menu', 'failed', 'passed', 'threw', 'trap']);
  });

  test('the engine says what bare inkjs says, through a save at every turn', () => {
    for (const seed of seeds) expectSameGame(randomScript(seed), String(seed));
  });
}
