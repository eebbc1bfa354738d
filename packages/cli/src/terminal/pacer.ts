import type { Settings } from '../files/settings';
import type { Host } from '../host';
import type { Keyboard } from './keyboard';
import type { Screen } from './screen';

/** About 550 words a minute: quick enough to stay ahead of a reader. */
const MS_PER_CHARACTER = 18;
const MS_BETWEEN_PARAGRAPHS = 300;
/** Timers cannot wait much less than this, so at high speeds several characters share one wait. */
const SHORTEST_WAIT_MS = 4;

/** Everything that makes the player wait: the typewriter, pauses and the countdown of a flash. */
export class Pacer {
  /** Turned on by a story's `setting` output as well as by the flag. */
  isFast: boolean;
  /** When a key last hurried the text. */
  hurriedAt = Number.NEGATIVE_INFINITY;
  readonly #host: Host;
  readonly #screen: Screen;
  readonly #keyboard: Keyboard;
  readonly #settings: Settings;
  #isHurried = false;
  #owedMs = 0;

  constructor(host: Host, screen: Screen, keyboard: Keyboard, settings: Settings) {
    this.isFast = settings.fast;
    this.#host = host;
    this.#screen = screen;
    this.#keyboard = keyboard;
    this.#settings = settings;
  }

  get isAnimated(): boolean {
    return this.#screen.canRedraw && !this.isFast;
  }

  /** A passage runs up to the next time that the game waits for the player. One key finishes it. */
  endPassage(): void {
    this.#isHurried = false;
  }

  /** Waits for this long at the usual speed. Gives nothing if there is no waiting to do. */
  delay(ms: number): Promise<void> | undefined {
    if (!this.isAnimated || this.#isHurried || ms <= 0) return undefined;
    this.#owedMs += ms / this.#settings.speed;
    if (this.#owedMs < SHORTEST_WAIT_MS) return Promise.resolve();
    const owed = this.#owedMs;
    this.#owedMs = 0;
    return this.#keyboard.key(owed).then((isPressed) => {
      if (!isPressed) return;
      this.#isHurried = true;
      this.hurriedAt = this.#host.now();
    });
  }

  afterCharacter(pace: number): Promise<void> | undefined {
    return this.delay(MS_PER_CHARACTER * pace);
  }

  afterParagraph(pace: number): Promise<void> | undefined {
    return this.delay(MS_BETWEEN_PARAGRAPHS * pace);
  }

  async waitForReader(label = 'Press Enter to go on'): Promise<void> {
    const screen = this.#screen;
    await this.#keyboard.drain();
    screen.write(screen.chalk.dim(`[${label}]`));
    await this.#keyboard.key();
    if (screen.canRedraw) screen.eraseLine();
    this.endPassage();
  }

  /** Shows text on a page of its own, which leaves nothing in the scrollback. */
  async flash(text: string, seconds: number): Promise<void> {
    const screen = this.#screen;
    const draw = async (): Promise<void> => {
      screen.openOverlay();
      screen.write('\n\n');
      if (!(await screen.centred([text], screen.chalk.bold))) await screen.paragraph([[text, screen.chalk.bold]]);
      screen.write('\n');
    };
    if (this.#settings.timers) {
      for (let left = seconds; left > 0; left--) {
        await draw();
        await screen.centred([`Time remaining: ${Math.ceil(left)}`], screen.chalk.yellow);
        await this.#keyboard.sleep(Math.min(left, 1) * 1000);
      }
    } else {
      await draw();
      await this.waitForReader('Press Enter when you have it');
    }
    screen.closeOverlay();
  }
}
