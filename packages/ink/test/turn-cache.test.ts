import { expect, test } from 'vitest';
import { random } from '../../core/src/engine/random';
import { observedEngine } from '../src/check/observed-engine';
import { engineOf } from '../src/engine/create-ink-engine';
import { InkRuntime } from '../src/engine/game';
import { Script } from '../src/script/script';
import { compiled, said } from './ink';
import { randomScript } from './random-script';

const UNSEEN = { onObject: (_object, _runner, perform) => perform(), onChoice() {} };

function outcomeOf(play) {
  try {
    const [state, output] = play();
    return { state, seen: { values: state.values, offers: state.offers, said: said(output) } };
  } catch {
    return { seen: 'a fault' };
  }
}

/** Plays random games on the checker's engine and on the real one. Gives how many turns were played, and how many run. */
function expectSameGames(source, { games = 12, game } = {}) {
  const runtime = new InkRuntime(new Script(compiled(source)), 'tale', game);
  const counts = { played: 0, run: 0 };
  const cached = observedEngine(
    runtime,
    UNSEEN,
    () => counts.run++,
    () => false,
  ).engine;
  const real = engineOf(runtime, undefined);
  for (let seed = 1; seed <= games; seed++) {
    const draw = random(String(seed), 'game');
    let [ours, theirs] = [cached, real].map((engine) => outcomeOf(() => engine.start({ seed })));
    for (let turn = 0; turn < 15; turn++) {
      counts.played++;
      expect(ours.seen, source).toEqual(theirs.seen);
      const options = theirs.state && real.view(theirs.state).prompt?.options;
      if (!options) break;
      const action = { type: 'choose', id: options[Math.floor(draw() * options.length)].id };
      ours = outcomeOf(() => cached.step(ours.state, action));
      theirs = outcomeOf(() => real.step(theirs.state, action));
    }
  }
  return counts;
}

test('memoised turns agree with the engine on generated scripts', () => {
  const all = Array.from({ length: 40 }, (_, seed) => expectSameGames(randomScript(seed)));
  const sumOf = (name) => all.reduce((sum, each) => sum + each[name], 0);
  expect(sumOf('run')).toBeLessThan(sumOf('played') * 0.8);
});

const HUB = '-> hub\n== hub\n';

test.each([
  [
    'a temporary variable that is left from an earlier turn',
    `~ temp t = 0\n- (top)\n+ [Up]\n  ~ t++\n+ [Look] {t}\n+ [Wait]\n- -> top`,
  ],
  [
    'one that is set to the value that it had',
    `~ temp t = 0\n- (top)\n+ [Up]\n  ~ t++\n+ [Reset]\n  ~ t = 0\n- -> top`,
  ],
  [
    'one that a tunnel has by reference',
    `~ temp t = 0\n- (top)\n+ [In] -> side(t) -> top\n== side(ref x)\n+ [Up]\n  ~ x++\n  -> side(x)\n+ [Look] {x}\n  -> side(x)\n+ [Out] ->->`,
  ],
  [
    'one that holds a divert',
    `~ temp way = -> a\n- (top)\n+ [B]\n  ~ way = -> b\n  -> top\n+ [Wait] -> top\n+ [Go] -> way\n== a\nA. -> END\n== b\nB. -> END`,
  ],
  ['a draw', `${HUB}+ [Roll] {RANDOM(1, 100)}\n+ [Deal] {~a|b|c}\n+ [Wait]\n- -> hub`],
  ['a seed that is set', `${HUB}+ [Seed]\n  ~ SEED_RANDOM(3)\n+ [Roll] {RANDOM(1, 100)}\n+ [Wait]\n- -> hub`],
  [
    'a string that is spelt as a float is stored',
    `VAR v = 0\n${HUB}+ [A]\n  ~ v = 1.5\n+ [B]\n  ~ v = "\\{\\"float\\":\\"1.5\\"\\}"\n+ [Look] {v}\n- -> hub`,
  ],
])('memoised turns keep %s', (_, source) => {
  const { played, run } = expectSameGames(source);
  expect(run).toBeLessThan(played);
});

test('memoised turns keep what the game answers', () => {
  const source = 'VAR mood = 0\nEXTERNAL luck()\n== inn\n{mood} {luck()}\n* [Stay] {luck()}\n+ [Go]\n- -> DONE';
  const game = { entries: ['inn'], variables: { mood: [0, 1] }, externals: { luck: [1, 2] } };
  const { played, run } = expectSameGames(source, { game, games: 40 });
  expect(run).toBeLessThan(played);
});

test('a turn is not run again for a temporary variable that it does not use', () => {
  const { run } = expectSameGames('~ temp t = RANDOM(1, 1000)\n- (top)\n+ [Wait] -> top', { games: 10 });
  expect(run).toBe(10 + 1);
});
