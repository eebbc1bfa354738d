// The reference for the checker. It visits whole states of inkjs as it is published, and shares no code with the package.
import { Compiler } from 'inkjs/full';

/** A count as far as `randomScript` can tell it from others. */
const reducedCount = (count) => (count < 4 ? count : 4 + (count % 2));

function keyOf(json) {
  const { flows, variablesState, visitCounts, turnIndices, turnIdx, storySeed } = JSON.parse(json);
  const { currentChoices, choiceThreads = {} } = flows.DEFAULT_FLOW;
  const sorted = (counts, fold) =>
    Object.entries(counts)
      .map(([path, count]) => [path, fold(count)])
      .sort();
  const frames = (thread) => thread?.callstack.map(({ cPath, idx, temp }) => [cPath, idx, { ...temp, $r: 0 }]);
  return JSON.stringify([
    currentChoices.map(({ targetPath, originalThreadIndex }) => [
      targetPath,
      frames(choiceThreads[originalThreadIndex]),
    ]),
    variablesState,
    storySeed,
    sorted(visitCounts, reducedCount),
    sorted(turnIndices, (turn) => Math.min(turnIdx - turn, 2)),
    Math.min(turnIdx, 2),
  ]);
}

/** What every game of a script can come to, or nothing if it has too many states. `asked` names functions of the script, and `true` has those that are true at some prompt or ending. */
export function plainSearch(source, mostStates, asked = []) {
  // A function of the game's stands in for RANDOM, so that both outcomes can be tried. It is declared last, to keep the lines.
  const standIn = '== function flip()\n{isSeeded():\n~ return seededToss()\n}\n~ return toss()';
  const externals = 'EXTERNAL toss()\nEXTERNAL isSeeded()\nEXTERNAL seededToss()';
  // inkjs does not say whether a story stopped at END or at DONE, so each END is given a line of text.
  const changed = source.replaceAll('RANDOM(0, 1)', 'flip()').replaceAll('-> END', '-> finish');
  const story = new Compiler(`${changed}\n== finish\nL0 -> END\n${standIn}\n${externals}`).Compile();
  // No generated script gives this to SEED_RANDOM.
  story.state.storySeed = 0;
  story.BindExternalFunction('isSeeded', () => story.state.storySeed !== 0, true);
  // A script sets the seed again after each draw. On .NET the first number is even for seed 1, and odd for seed 2.
  story.BindExternalFunction('seededToss', () => story.state.storySeed - 1, true);
  const found = { lines: new Set(), errors: new Set(), traps: new Set(), canEnd: false, true: new Set() };
  let [tosses, used, error] = [[], 0, undefined];
  story.BindExternalFunction('toss', () => tosses[used++] ?? 0);
  story.onError = (message) => {
    error ??= /ran out|reached end/.test(message) ? 'empty-menu' : 'threw';
  };
  const see = (text) => text.match(/L\d+/g)?.forEach((each) => void found.lines.add(Number(each.slice(1))));
  const states = new Map();

  function turn(from, index, given) {
    story.state.LoadJson(from.json);
    [tosses, used, error] = [given, 0, undefined];
    if (index !== undefined) story.ChooseChoiceIndex(index);
    while (story.canContinue) see(story.Continue());
    for (const { text } of story.currentChoices) see(text);
    const [count, choices] = [used, story.currentChoices];
    if (error) found.errors.add(error);
    else found.canEnd ||= choices.length === 0;
    if (choices.length === 0) from.isFree = true;
    else {
      const json = story.state.ToJson();
      const key = keyOf(json);
      if (!states.has(key)) states.set(key, { json, choices, sources: new Set() });
      states.get(key).sources.add(from);
    }
    for (const name of error ? [] : asked) if (story.EvaluateFunction(name)) found.true.add(name);
    for (let toss = given.length; toss < count; toss++)
      turn(from, index, [...given, ...Array(toss - given.length).fill(0), 1]);
  }

  const start = { json: story.state.ToJson(), sources: [] };
  turn(start, undefined, []);
  for (const state of states.values()) {
    if (states.size > mostStates) return undefined;
    for (const index of state.choices.keys()) turn(state, index, []);
  }
  const free = new Set([start, ...[...states.values()].filter(({ isFree }) => isFree)]);
  for (const state of free) for (const source of state.sources) free.add(source);
  for (const state of states.values()) {
    const isFirst = !free.has(state) && [...state.sources].some((source) => free.has(source));
    if (isFirst) found.traps.add(state.choices[0].pathStringOnChoice.split('.')[0]);
  }
  return found;
}
