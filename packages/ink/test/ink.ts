import { startCheck } from '@emptydesk/core/check';
import { createInkEngine } from '@emptydesk/ink';
import { compile } from '@emptydesk/ink/compile';
import { inkStory } from '../src/check/ink-story';
import { InkRuntime } from '../src/engine/game';
import { Script } from '../src/script/script';

/** Far fewer steps than play allows, so that a test of an endless loop is quick. */
const MAX_STEPS = 20_000;

/** Compiling takes longer than all else, so a script that is used twice is compiled once. */
const known = new Map();
export function compiled(source, options) {
  if (options?.readFile || !known.has(source)) known.set(source, compile(source, options));
  return known.get(source);
}

export const engineFor = (source, options) => createInkEngine(compiled(source, options), { id: 'tale' });
export const said = (output) => output.flatMap(({ type, text }) => (type === 'say' ? text : []));
export const labels = (engine, state) => engine.view(state).prompt?.options.map(({ label }) => label) ?? [];

/** The last turn of the game that these answers give. */
export function played(engine, answers, seed = 1) {
  return answers.reduce(
    ([state], text) => engine.step(state, { type: 'input', text: String(text) }),
    engine.start({ seed }),
  );
}

/** A finished search, with no random play before it. */
export function searched(source, options = {}) {
  const runtime = new InkRuntime(new Script(compiled(source, options)), 'tale', {
    ...options.game,
    maxSteps: MAX_STEPS,
  });
  const story = inkStory(runtime, options);
  const check = startCheck(options.playsFirst ? story : { ...story, finding: undefined }, options, options.rules);
  while (check.step());
  return check;
}

export const checked = (source, options) => searched(source, options).report();

/** The script of the saves in `fixtures`. */
export const PIER = `VAR coins = 0
LIST bag = rope, lamp
-> pier
== pier
{&Gulls wheel.|Rain falls.} {pier > 2: You are tired.}
<- talk
* Haul[ crates] them all.
  ~ coins += 2
  ~ bag += rope
  -> pay -> pier
+ [Wait] -> pier
+ {bag ? rope} [Board] -> END
== talk
* [Talk] Nobody answers. -> pier
== pay
~ temp tip = 1.0
* [Count] You have {coins}, and {tip / 4} more.
- ->->`;

/** The warnings, lines and choices of a save that has just been opened, and what the next answers show. */
export function opened(save, source, next = []) {
  const engine = engineFor(source);
  const state = engine.deserialize(save);
  const look = engine.step(state, { type: 'look' });
  const [, output] = next.reduce(([each], text) => engine.step(each, { type: 'input', text: String(text) }), look);
  const warnings = look[1].flatMap(({ tone, text }) => (tone === 'warning' ? text : []));
  return { warnings, labels: labels(engine, state), said: said(output) };
}

export const saveOf = (source, answers, seed) =>
  engineFor(source).serialize(played(engineFor(source), answers, seed)[0]);
export const reopened = (source, answers, edited, next) => opened(saveOf(source, answers), edited, next);
