// Scripts that are not in this repository. Each test runs if its variable names a checkout: see docs/ink.md.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Compiler, CompilerOptions } from 'inkjs/full';
import { expect, test } from 'vitest';
import { storySeedOf } from '../src/engine/game';
import { checked, engineFor, labels, said } from './ink';

const { INK_PROOF, THE_INTERCEPT } = process.env;
const read = (...path) => readFileSync(join(...path), 'utf8').replace(/^\ufeff/, '');

/** A transcript without its tags, its prompts or its blank lines. */
const linesOf = (text) =>
  text
    .replaceAll('?> ', '')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('# tags: '));
const menu = (choices) => choices.map((label, index) => `${index + 1}: ${label}`.trim());

function onBareInkjs(source, readFile, answers) {
  const files = { ResolveInkFilename: (name) => name, LoadInkFileContents: readFile };
  const story = new Compiler(source, new CompilerOptions(null, [], false, null, files)).Compile();
  story.state.storySeed = storySeedOf('1');
  story.allowExternalFunctionFallbacks = true;
  const turn = () => [...linesOf(story.ContinueMaximally()), ...menu(story.currentChoices.map(({ text }) => text))];
  const lines = turn();
  for (const answer of answers) {
    if (story.currentChoices.length === 0) break;
    story.ChooseChoiceIndex(answer - 1);
    lines.push(...turn());
  }
  return lines;
}

function onEngine(source, readFile, answers) {
  const engine = engineFor(source, { readFile });
  const shown = ([state, output]) => [...said(output), ...menu(labels(engine, state))];
  let turn = engine.start({ seed: 1 });
  const lines = shown(turn);
  for (const text of answers) {
    if (engine.view(turn[0]).ending) break;
    turn = engine.step(engine.deserialize(engine.serialize(turn[0])), { type: 'input', text });
    lines.push(...shown(turn));
  }
  return lines;
}

test.skipIf(!INK_PROOF)('the engine plays ink-proof’s scripts as their transcripts have them', () => {
  const results = readdirSync(join(INK_PROOF, 'ink')).map((name) => {
    const readFile = (file) => read(INK_PROOF, 'ink', name, file);
    const wanted = linesOf(readFile('transcript.txt')).join('\n');
    const [bare, ours] = [onBareInkjs, onEngine].map((play) => {
      try {
        return play(readFile('story.ink'), readFile, readFile('input.txt').match(/\d+/g) ?? []).join('\n');
      } catch (error) {
        return String(error);
      }
    });
    return { name, wanted, bare, ours };
  });
  const wrong = results.filter(({ wanted, ours }) => ours !== wanted);
  console.log(`${results.length - wrong.length} of ${results.length} are right. The rest:`, wrong);
  expect(results.length).toBeGreaterThan(100);
  expect(wrong.filter(({ wanted, bare }) => bare === wanted)).toEqual([]);
  expect(wrong.filter(({ name }) => ['I026', 'I106', 'I133'].includes(name))).toEqual([]);
});

test.skipIf(!THE_INTERCEPT)('The Intercept is searched completely', () => {
  const { status, unreached } = checked(read(THE_INTERCEPT, 'Assets/Ink/TheIntercept.ink'));
  const outsideBlock = unreached.map(({ line }) => line).filter((line) => line < 182 || line > 263);
  expect([status, outsideBlock]).toEqual([
    'passed',
    [48, 49, 50, 51, 1080, 1081, 1408, 1582, 1583, 1587, 1588, 1591, 1670, 1674],
  ]);
});
