import { constants } from 'node:os';
import type { Controls, Cue } from '@emptydesk/core/player';
import { EXIT } from '../failure';
import type { Host } from '../host';
import { readKeys } from '../terminal/keyboard';
import { createLineEditor } from '../terminal/line-editor';
import { createPrinter } from '../terminal/printer';
import { openScreen } from '../terminal/screen';

const [CTRL_C, CTRL_D, CTRL_Z, ESCAPE] = ['\x03', '\x04', '\x1a', '\x1b'];

/** Connects a game to a person at a terminal, and gives its renderer. `done` gets the exit status. */
export function atTerminal(host: Host, controls: Controls, done: (status: number) => void): (cue: Cue) => void {
  const { stdin } = host;
  const screen = openScreen(host, controls.settings());
  const print = createPrinter(screen, controls.words);
  const editor = createLineEditor(host.stdout, screen);
  /** The cues of the flash, wait or prompt that is up, to draw it again after a suspension. */
  let standing: Cue[] = [];
  const isAsking = (): boolean => standing[0]?.type === 'prompt';

  function claim(isOurs: boolean): void {
    if (!isOurs) screen.overlay(false);
    screen.showCursor(!isOurs);
    if (screen.canRedraw && stdin.readable) stdin.setRawMode(isOurs);
  }

  function leave(status: number, farewell = ''): void {
    controls.stop();
    claim(false);
    screen.write(`${farewell}\n`);
    stdin.destroy();
    done(status);
  }

  const interrupt = (): void => leave(EXIT.interrupted, `\n\n${screen.chalk.red(controls.words().interrupted)}`);

  function render(cue: Cue): void {
    const hasCounted = standing.at(-1)?.type === 'countdown';
    if (['flash', 'wait', 'prompt', 'countdown'].includes(cue.type))
      standing = [...standing.filter(({ type }) => type !== cue.type), cue];
    print(cue);
    if (cue.type === 'quit') leave(EXIT.ok);
    else if (cue.type === 'dismiss') dismiss();
    else if (cue.type === 'typed') editor.type(cue.keys);
    else if (cue.type === 'prompt') screen.showCursor(true);
    if (cue.type === 'prompt' && cue.prompt.seconds === undefined) editor.show('');
    if (cue.type !== 'countdown') return;
    if (!isAsking()) screen.write(`\r${screen.chalk.yellow(screen.centred([` ${cue.label} `]) ?? cue.label)}`);
    else if (screen.canRedraw || !hasCounted) editor.show(cue.label);
  }

  function dismiss(): void {
    if (isAsking()) editor.finish();
    else screen.eraseLine();
    screen.overlay(false);
    screen.showCursor(false);
    standing = [];
  }

  function suspend(): void {
    const cues = standing;
    const draft = editor.draft();
    controls.hold(true);
    if (cues.length > 0) dismiss();
    claim(false);
    // The whole process group stops, as it would have if the terminal had sent the signal. This returns on `fg`.
    process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    claim(true);
    cues.forEach(render);
    if (screen.canRedraw) editor.type(draft);
    controls.hold(false);
  }

  function onKey(key: string): void {
    const draft = editor.draft();
    if (key === CTRL_C) interrupt();
    else if (key === CTRL_D && draft === '') leave(EXIT.ok);
    else if (key === CTRL_Z && process.platform !== 'win32') suspend();
    // A terminal that edits its own lines sends nothing before the Enter, so only that is a gesture.
    else if (key !== 'Enter' && !screen.canRedraw) editor.type(isAsking() ? key : '');
    else if (key === ESCAPE && isAsking()) editor.clear();
    else if (!controls.press({ key, draft }) || !isAsking()) editor.ignore();
    else if (key === 'Enter') controls.send({ type: 'input', text: editor.draft() });
    else editor.type(key);
  }

  claim(true);
  readKeys(stdin, onKey);
  for (const event of ['end', 'error']) stdin.on(event, () => leave(EXIT.ok));
  for (const signal of ['SIGHUP', 'SIGTERM'] as const) process.on(signal, () => leave(128 + constants.signals[signal]));
  process.on('SIGINT', interrupt).on('SIGTSTP', suspend);
  return render;
}
