import { playthroughs } from '@emptydesk/core/fast-check';
import { createPlayer } from '@emptydesk/core/player';
import { checkLaws, explore } from '@emptydesk/core/testing';
import { createInkEngine } from '@emptydesk/ink';
import { compile } from '@emptydesk/ink/compile';
import { Compiler } from 'inkjs/full';
import { describe, expect, test } from 'vitest';
import fc from '../../core/node_modules/fast-check';
import { engineFor, labels, PIER, played, said } from './ink';

describe('play', () => {
  test('each line is one say, and a choice’s text is its label', () => {
    const engine = engineFor(PIER);
    const [state, output] = played(engine, ['haul crates']);
    expect([said(output), labels(engine, state)]).toEqual([['Haul them all.'], ['Count']]);
    expect(said(played(engine, [2, 1])[1])).toEqual(['You have 2, and 0.25 more.', 'Rain falls.']);
  });

  test('it keeps the seven laws, with a count that a loop would raise for ever', () => {
    const engine = engineFor(PIER);
    expect(checkLaws({ engine, runs: 4 }).violations).toEqual([]);
    expect(explore({ engine, maxStates: 1000 }).complete).toBe(true);
  });

  test('the arbitraries and the player work on it', () => {
    const engine = engineFor(PIER);
    const ends = ({ steps }) => engine.view(steps.at(-1).after).ending !== null;
    fc.assert(fc.property(playthroughs({ engine, hostile: true }), ends), { seed: 1, numRuns: 3 });
    const player = createPlayer(engine);
    const type = ([session], text) => player.step(session, { type: 'input', text });
    const [session, output] = ['2', '/undo'].reduce(type, player.start({ seed: 1 }));
    expect([player.prompt(session).id, said(output).at(-1)]).toEqual(['talk', 'Gulls wheel.']);
  });

  test('the seed fixes the draws, and going back does not draw again', () => {
    const engine = engineFor('* [Roll] {RANDOM(1, 1000000)} -> END');
    const [one, again, two] = [1, 1, 2].map((seed) => said(played(engine, [1], seed)[1]));
    expect(again).toEqual(one);
    expect(two).not.toEqual(one);
  });

  test('tags mean what they do in Inky’s export', () => {
    const engine = engineFor(
      '# title: The Pier\n# author: Ann\nOne. # mood: grey\nTwo. # IMAGE: art/pier.png # CLEAR\n# AUDIO: bell.mp3\n# AUDIOLOOP: sea.ogg\nThree.',
    );
    expect(engine.stories[0]).toMatchObject({ title: 'The Pier', blurb: 'by Ann' });
    expect(engine.start({ seed: 1 })[1].map(({ type, text, src, loop }) => [type, src ?? text, loop].join())).toEqual([
      ...['title,The Pier,', 'heading,by Ann,', 'say,One.,', 'clear,,', 'picture,art/pier.png,', 'say,Two.,'],
      ...['sound,bell.mp3,false', 'sound,sea.ogg,true', 'say,Three.,', 'ending,ENDING: THE END,'],
    ]);
  });

  test('control codes in a script do not reach the player', () => {
    const engine = engineFor('A\x1b[2JB\n* [C\x07\u202eD] -> END');
    const [state, output] = engine.start({ seed: 1 });
    expect([said(output), labels(engine, state)]).toEqual([['AB'], ['CD']]);
  });

  test('a choice that a thread offers twice has two ids', () => {
    const engine = engineFor('<- ask("a")\n<- ask("b")\n-> DONE\n== ask(x)\n+ [{x}] {x}! -> END');
    const [state] = engine.start({ seed: 1 });
    const take = ({ id }) => said(engine.step(state, { type: 'choose', id })[1]);
    expect(engine.view(state).prompt.options.map(take)).toEqual([['a!'], ['b!']]);
  });

  test('a runtime error is thrown with its line, and the engine plays on', () => {
    const engine = engineFor('* [Bad]\n  Text.\n  ~ temp x = "a" - 1\n* [Good] Fine.\n- -> END');
    expect(() => played(engine, [1])).toThrow(/^story\.ink:3: Cannot perform operation/);
    expect(said(played(engine, [2])[1])).toEqual(['Fine.']);
  });

  test('a loop of 3,000 rounds with no text finishes, and a string keeps its spaces', () => {
    const loop = (most) => `VAR i = 0\n- (top)\n~ i++\n{i < ${most}: -> top}\nDone {i}.\n-> END`;
    expect(said(played(engineFor(loop(3000)), [])[1])).toEqual(['Done 3000.']);
    const spaces = `VAR gap = " "\n~ temp text = "a${'{gap}'.repeat(20)}b"\n{text == "a${' '.repeat(20)}b"}`;
    expect(said(played(engineFor(spaces), [])[1])).toEqual(['true']);
  });

  test('names that JavaScript’s objects have are ordinary names', () => {
    const engine = engineFor(
      'VAR constructor = 1\nVAR __proto__ = 2\n~ __proto__++\n* [Go] {constructor + __proto__}\n-> END',
    );
    const state = engine.deserialize(engine.serialize(engine.start({ seed: 1 })[0]));
    expect(said(engine.step(state, { type: 'input', text: '1' })[1])).toEqual(['4']);
  });
});

describe('loading', () => {
  const json = new Compiler('Hello, 2.0 world.').Compile().ToJson();
  const opening = (compiled) => said(createInkEngine(compiled, { id: 'tale' }).start({ seed: 1 })[1]);

  test('JSON from another compiler plays as text, with a byte order mark, or parsed', () => {
    const forms = [json, `\ufeff${json}`, JSON.parse(json), json.replace(':21', ':20')];
    expect(forms.map(opening)).toEqual(Array(4).fill(['Hello, 2.0 world.']));
  });

  test('a whole float stays a float', () => {
    expect(opening(compile('VAR half = -2.0\n{7 / 2.0} {7 / half} {7 / 2}'))).toEqual(['3.5 -3.5 3']);
  });

  test('an EXTERNAL runs its fallback', () => {
    expect(opening(compile('EXTERNAL twice(x)\n{twice(2)}\n== function twice(x)\n~ return 2 * x'))).toEqual(['4']);
  });

  test.each([
    [json.replace(':21', ':22'), 'a newer version of ink: its inkVersion is 22'],
    [json.replace(':21', ':17'), 'an older version of ink: its inkVersion is 17'],
    [json.slice(0, 30), 'it is cut short, or is not JSON'],
    ['{"name":"a package"}', 'it has no inkVersion'],
    ['{"inkVersion":21,"root":[{"what":1},null]}', 'is damaged'],
    [
      '{"inkVersion":21,"root":[{"*":"nowhere","flg":20},{"CNT?":"nor.here"},{"->":"gone"},null]}',
      'not of the kind that ink needs',
    ],
  ])('bad JSON gets one message (%#)', (text, message) => {
    expect(() => opening(text)).toThrow(
      expect.objectContaining({ name: 'StoryError', message: expect.stringContaining(message) }),
    );
  });

  const readFile = (name) => ({ 'part.ink': '\n-> nowhere', 'self.ink': 'INCLUDE self.ink' })[name];
  test.each([
    [
      'Hi\n-> nowhere\n-> never',
      /^a\/main\.ink:2: Divert target not found: '-> nowhere'\na\/main\.ink:3: Divert target not found: '-> never'$/,
    ],
    ['-> a\n-> b\n-> c\n-> d\n-> e\n-> f', /^(a\/main\.ink:[1-5]: .*\n){5}a\/main\.ink:6: .*$/],
    ['INCLUDE part.ink', /^a\/part\.ink:2: Divert target not found/],
    ['\nINCLUDE lost.ink\n-> inside', /^a\/main\.ink:2: Cannot read the INCLUDE lost\.ink\. There is no such file\.$/],
    ['INCLUDE self.ink', /^a\/self\.ink:1: Recursive INCLUDE/],
  ])('a mistake in a script names its file and line (%#)', (source, message) => {
    expect(() => compile(source, { readFile, file: 'a/main.ink' })).toThrow(message);
  });
});
