import { describe, expect, test } from 'vitest';
import { saveAfter, TO_ENDING, TO_HALLWAY, TO_TYPING, TO_WORDLE } from './command';
import { playing, QUICK, Terminal } from './terminal';

const ESCAPE = '\x1b';
const COLOUR = new RegExp(`${ESCAPE}\\[[\\d;]*m`);
const [RED, GREEN, YELLOW, CYAN, GREY] = [1, 2, 3, 6, 8];
const widest = (text) => Math.max(...text.split('\n').map((line) => line.length));

describe('on a terminal', () => {
  test('a whole game plays from the title to an ending, and quits', async () => {
    const terminal = new Terminal(['--seed', '7', '--speed', '200', '--no-timers']);
    await terminal.readOn();
    expect(terminal.everything).toMatch(/^Space hurries the text\. Type \/help/);
    expect(terminal.screen).toMatch(/Memory 100\/100 · Sanity 100\/100\n─{80}\nAre you a boy or a girl\?\n {2}1\. Boy/);
    await terminal.answer(...TO_ENDING);
    expect(terminal.screen).toMatch(/ {20}ENDING: EQUIVALENT EXCHANGE\n\nEndings found: 1 of 3\. Seed: 7/);
    await terminal.enter('3');
    expect(await terminal.exited).toBe(0);
    expect(terminal.hasOverflowed).toBe(false);
  });

  test('each kind of line has its colour', async () => {
    const terminal = new Terminal(QUICK);
    await terminal.answer('nonsense', ...TO_WORDLE, 'crate');
    const colourOf = (text) => terminal.cellOf(text).getFgColor();
    expect(['Type 1 or 2.', 'Sam: present.', 'Content note', '[-10 MEMORY]', 'She skipped one'].map(colourOf)).toEqual([
      RED,
      GREEN,
      YELLOW,
      CYAN,
      GREY,
    ]);
    expect(['[R]', '(C)', '-A- absent'].map((tile) => terminal.cellOf(tile).getBgColor())).toEqual([
      GREEN,
      YELLOW,
      GREY,
    ]);
  });

  test.each([
    ['NO_COLOR', [], { NO_COLOR: '1' }],
    ['--no-color', ['--no-color'], {}],
  ])('%s gives no colour, and tiles still differ', async (_, flags, env) => {
    const terminal = new Terminal([...QUICK, ...flags], { env });
    await terminal.answer(...TO_WORDLE, 'crabs');
    expect(terminal.raw).not.toMatch(COLOUR);
    expect(terminal.screen).toContain('(C) [R] [A] -B- -S-');
  });

  test.each([
    ['TERM=dumb', [], { TERM: 'dumb' }],
    ['--plain', ['--plain'], {}],
  ])('%s gives no control sequence at all, and spells the tiles out', async (_, flags, env) => {
    const terminal = new Terminal(['--seed', '7', ...flags], { env, cols: 400 });
    await terminal.answer(...TO_WORDLE, 'crabs');
    expect(terminal.raw).not.toContain(ESCAPE);
    expect(terminal.screen).toContain('CRABS: C present, R correct, A correct, B absent, S absent');
  });

  test('--plain shows no art, and thoughts whole when the stats are low', async () => {
    const terminal = new Terminal(['--seed', '7', '--plain'], { cols: 400 });
    await terminal.answer(...TO_TYPING, 'x', '0', '0', '0', '2', '2', '2', '2');
    expect(terminal.screen).toMatch(/Sanity 35\/100\nWhere do you go\?/);
    expect(terminal.everything).toContain('They all step over it.');
    expect(terminal.everything).not.toMatch(/___|\.\.\.stop/);
  });

  test('at 40 columns the title is in words, and no line overflows, even with a wide name', async () => {
    const terminal = new Terminal(QUICK, { cols: 40 });
    await terminal.answer('1', '山田'.repeat(9), '2');
    expect(terminal.everything).toMatch(/\n {13}THE EMPTY DESK\n/);
    expect(terminal.everything).toContain(`${'山田'.repeat(9)}`);
    expect(terminal.hasOverflowed).toBe(false);
  });

  test('at 40 columns no line of Japanese starts with a stop or a comma', async () => {
    const text = ['。', '、', '」'].map((mark) => 'あ'.repeat(20) + mark);
    const terminal = playing([`a: ending('A', ${JSON.stringify(text)}.map((each) => narrate(each)))`], ['--fast'], {
      cols: 40,
    });
    await terminal.readOn();
    expect(terminal.everything.match(/^.[。、」]$/gm)).toEqual(['あ。', 'あ、', 'あ」']);
    expect(terminal.hasOverflowed).toBe(false);
  });

  test('text is at most 80 wide at 200 columns, and follows a resize', async () => {
    const terminal = new Terminal(QUICK, { cols: 200 });
    await terminal.answer(...TO_HALLWAY);
    expect(widest(terminal.everything)).toBe(80);
    const seen = terminal.raw.length;
    terminal.resize(50, 40);
    await terminal.until(() => terminal.raw.length > seen);
    await terminal.answer('3');
    expect(terminal.everything).toMatch(/\nCHAPTER 2: SUBURBIA/);
    expect(terminal.screen).toMatch(/Sanity 100\/100\n─{50}\nWhich way\?/);
    expect(terminal.everything).toContain('Kewdale at four o’clock is thirty-nine degrees and\nnobody’s outside.');
  });

  test('a flash counts down, then leaves no trace, and earlier scrollback survives', async () => {
    const terminal = playing(
      ["a: scene({ enter: flash('A secret', 2), ask: askText('What?', { samples: ['x'] }, () => goTo('end')) })"],
      ['--fast'],
      {
        shell: 'echo my own earlier output; exec "$@"',
      },
    );
    await terminal.until(/A secret\n\n +Time remaining: 2/);
    await terminal.until(/A secret\n\n +Time remaining: 1/);
    await terminal.until(/What\?\n>$/);
    expect(terminal.everything).not.toContain('secret');
    expect(terminal.everything).toMatch(/^my own earlier output/);
  });
});

describe('keys', () => {
  test('Enter hurries the text, and a burst of them answers nothing', async () => {
    const terminal = new Terminal(['--seed', '7', '--speed', '0.1']);
    await terminal.until(/\|_____\|/);
    terminal.press('\r\r\r');
    await terminal.readOn();
    await terminal.enter('/quit');
    await terminal.exited;
    expect(terminal.everything.match(/Are you a boy or a girl/g)).toHaveLength(1);
  });

  test('a paste of several lines answers only the prompt on screen', async () => {
    const terminal = new Terminal(QUICK);
    await terminal.readOn();
    terminal.press('2\rPasted\r1\r');
    await terminal.until(/What is your name\?\n>$/);
    await terminal.answer('Typed');
    expect(terminal.everything).toContain('Typed: present.');
    expect(terminal.everything).not.toContain('Pasted');
  });

  test('a line can be edited, and an earlier one recalled', async () => {
    const terminal = new Terminal(QUICK);
    await terminal.answer('1', `amx\x7f${ESCAPE}[D${ESCAPE}[DS`, '/undo');
    terminal.press(`${ESCAPE}[A${ESCAPE}[A`);
    await terminal.until(/> Sam$/);
    expect(terminal.everything).toContain('Sam: present.');
  });

  test('Ctrl-D at a prompt is a clean exit', async () => {
    const terminal = new Terminal(QUICK);
    await terminal.readOn();
    terminal.press('\x04');
    expect(await terminal.exited).toBe(0);
  });

  test.each([
    ['in the typewriter', ['--speed', '0.5'], /Form room/, ['1', 'Sam']],
    ['in the countdown', ['--fast'], /Time remaining: 5/, TO_TYPING],
    ['at a prompt', ['--fast'], /Where do you go\?[^>]*>$/, TO_HALLWAY],
  ])('Ctrl-C %s stops cleanly and restores the terminal', async (_, flags, moment, answers) => {
    const terminal = new Terminal(['--load', saveAfter(answers), ...flags], {
      shell: 'a=$(stty -g); "$@"; echo "status $?"; [ $a = $(stty -g) ]',
    });
    await terminal.readOn(moment);
    terminal.press('\x03');
    expect(await terminal.exited, 'the terminal’s modes are as they were').toBe(0);
    expect(terminal.screen).toMatch(/\[SIMULATION TERMINATED\]\nstatus 130$/);
    expect(terminal.emulator.buffer.active.type).toBe('normal');
    expect(terminal.cellOf('status 130').isAttributeDefault()).toBe(true);
    expect(terminal.raw.lastIndexOf('[?25h')).toBeGreaterThan(terminal.raw.lastIndexOf('[?25l'));

    const next = new Terminal(['--fast', '--no-timers'], { home: terminal.home });
    await next.answer('Continue');
    expect(next.screen).toMatch(moment.source.includes('Time') ? /Type the sentence/ : moment);
  });
});

describe('a timed prompt', () => {
  const SCENES = [
    "a: scene({ ask: menu('Quick?', [option('go', 'Go', goTo('end'))]), seconds: 2, timeout: [narrate('Late.'), goTo('end')] })",
  ];

  test('counts down above what is being typed, and runs out', async () => {
    const terminal = playing(SCENES, ['--fast']);
    await terminal.until(/Time remaining: 2\n>$/);
    terminal.press('half');
    await terminal.until(/1\. Go\nTime remaining: 1\n> half$/);
    await terminal.until(/What now\?[^>]*>$/);
    expect(terminal.screen).toMatch(/> half\n\nLate\./);
  });

  test('has no clock with --no-timers', async () => {
    const terminal = playing(SCENES, ['--no-timers']);
    await terminal.readOn();
    expect(terminal.screen).toMatch(/1\. Go\n>$/);
  });
});
