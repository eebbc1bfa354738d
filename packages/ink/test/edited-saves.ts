// The oracle for a save in an edited script is the game that the same choices give in that script.
import { compile } from '@emptydesk/ink/compile';
import { expect, test } from 'vitest';
import { engineOf } from '../src/engine/create-ink-engine';
import { InkRuntime } from '../src/engine/game';
import { Script } from '../src/script/script';
import { scriptWriter } from './random-edits';

const MAX_STEPS = 20_000;
const EDITS_PER_SCRIPT = 4;
const GAMES_PER_SCRIPT = 4;
const ONWARD_TURNS = 8;

/** Gives nothing if the work comes to a mistake in the script. */
function unlessFaulty(work) {
  try {
    return work();
  } catch (error) {
    if (error.name !== 'StoryError') throw error;
  }
}

function load(lines) {
  const source = lines.map(({ text }) => text).join('\n');
  const script = new Script(compile(source));
  const engine = engineOf(new InkRuntime(script, 'tale', MAX_STEPS));
  const rows = lines.flatMap((line) => line.text.split('\n').map(() => line));
  const lineOf = ({ target }) => rows[script.placeOf(script.choiceAt(target)).line - 1];
  const offers = (state) => state.offers.map((offer) => ({ ...lineOf(offer), label: offer.label }));
  const take = (state, index) => unlessFaulty(() => engine.step(state, { type: 'input', text: String(index + 1) }));
  return { source, engine, offers, take };
}

function randomGame({ engine, offers, take }, below) {
  const seed = below(1000);
  const route = [];
  let state = unlessFaulty(() => engine.start({ seed }))?.[0];
  for (let turns = below(12); state?.offers.length > 0 && turns > 0; turns--) {
    const index = below(state.offers.length);
    const turn = take(state, index);
    if (!turn) break;
    route.push({ ...offers(state)[index], index });
    [state] = turn;
  }
  return state && { seed, route, state };
}

/** A choice is the same if it is the same line. If that is gone, it is one with its text, or else in its position. */
function replay({ engine, offers, take }, { seed, route }) {
  let state = unlessFaulty(() => engine.start({ seed }))?.[0];
  for (const { id, label, index } of route) {
    const now = state ? offers(state) : [];
    const tests = [
      (each, at) => each.id === id && at === index,
      (each) => each.id === id,
      (each, at) => each.label === label && at === index,
      (each) => each.label === label,
      (_, at) => at === index,
    ];
    const found = tests.map((isSame) => now.findIndex(isSame)).find((at) => at >= 0);
    state = found === undefined ? undefined : take(state, found)?.[0];
  }
  return state;
}

/** What a player sees from a state on, with these picks. */
function onward({ engine, take }, from, picks) {
  let turn = engine.step(from, { type: 'look' });
  const seen = [from.values, turn[1]];
  for (const pick of picks) {
    turn = turn?.[0].offers.length > 0 ? take(turn[0], pick % turn[0].offers.length) : undefined;
    seen.push(turn?.[1]);
  }
  return seen;
}

/** Gives nothing if the save is refused. */
function open({ engine }, save) {
  try {
    return engine.deserialize(save);
  } catch (error) {
    expect(`${error.name}: ${error.message}`).toMatch(/^SaveError: The save no longer fits the script: /);
  }
}

function judge(before, after, game, { isProse, isDistinct, picks }) {
  const state = open(after, before.engine.serialize(game.state));
  if (!state) return 'refused';
  expect(after.engine.deserialize(after.engine.serialize(state))).toEqual(state);
  const menus = before.offers(game.state).map(({ menu }) => menu);
  if ((isProse || isDistinct) && menus.length > 0)
    expect(
      after.offers(state).some(({ menu }) => menus.includes(menu)),
      'It is at the same menu',
    ).toBe(true);
  if (!after.engine.view(state).isAltered) {
    const replayed = replay(after, game);
    expect(replayed, 'The same choices can be made').toBeDefined();
    expect(onward(after, state, picks)).toEqual(onward(after, replayed, picks));
    return 'silent';
  }
  expect(after.engine.step(state, { type: 'look' })[1][0]).toMatchObject({
    tone: 'warning',
    text: expect.not.stringMatching(/[cg]-\d|:\d/),
  });
  if (menus.length > 0)
    expect(
      state.offers.some((_, index) => after.take(state, index)),
      'It can go on',
    ).toBe(true);
  return 'notice';
}

function tryScript(seed, tally) {
  const { lines, isRepetitive, below, editProse, editLogic } = scriptWriter(seed);
  const before = load(lines);
  const games = Array.from({ length: GAMES_PER_SCRIPT }, () => randomGame(before, below) ?? []).flat();
  for (let round = 0; round < EDITS_PER_SCRIPT; round++) {
    const isProse = round === 0;
    const edits = [[editProse, editProse], [editLogic], [editLogic], [editLogic, editProse, editLogic]][round];
    const after = unlessFaulty(() => load(edits.reduce((all, edit) => edit(all), lines)));
    for (const game of after ? games : []) {
      const picks = Array.from({ length: ONWARD_TURNS }, () => below(12));
      try {
        const verdict = judge(before, after, game, { isProse, isDistinct: !isRepetitive && edits.length === 1, picks });
        if (isProse) expect(verdict).toBe('silent');
        tally[isProse ? 'prose' : verdict]++;
      } catch (error) {
        const answers = game.route.map(({ index }) => index + 1);
        error.message += `\nScript ${seed}, edit ${round}, seed ${game.seed}, answers ${answers}\n${before.source}\n// Edited:\n${after.source}`;
        throw error;
      }
    }
  }
}

export function testEditedSaves(firstSeed, count) {
  test(`saves of ${count} random scripts go on as a replay would after an edit, or say that they do not`, () => {
    const tally = { prose: 0, silent: 0, notice: 0, refused: 0 };
    for (let seed = firstSeed; seed < firstSeed + count; seed++) tryScript(seed, tally);
    // Every outcome is met often enough to have been tested, and refusing is not the easy way out.
    expect(tally.prose).toBeGreaterThan(3 * count);
    expect(tally.silent).toBeGreaterThan(3 * count);
    expect(tally.notice).toBeGreaterThan(count);
    expect(tally.refused).toBeGreaterThan(0);
    expect(tally.refused).toBeLessThan(count);
  });
}
