import type { Output, Prompt, State, View } from '@emptydesk/core';
import {
  cleanText,
  note,
  type PlayerAction,
  type PlayerTurn,
  type Request,
  type Session,
} from '@emptydesk/core/player';
import { timeRemaining } from '../clock';
import type { Context } from '../context';
import { h } from '../dom';
import { Asker } from './asker';
import { Presenter } from './presenter';
import { Status } from './status';
import { toolbar } from './toolbar';
import { Transcript } from './transcript';

const DEFAULT_SAVE_NAME = 'quick';
const MAX_ECHO_LENGTH = 1000;
/** Keys that move around the page, and so neither hurry the text nor answer. */
const NAVIGATION = /^(Tab|Shift|Control|Alt|Meta|CapsLock|Escape|Home|End|Page|Arrow|F\d)/;

/** One game on the screen: the loop from actions to turns, and from turns to the page. */
export class GameScreen {
  readonly element = h('div', { class: 'game' });
  readonly #context: Context;
  readonly #transcript = new Transcript();
  readonly #asker = new Asker(this.#transcript, (action, echo) => this.#send(action, echo));
  readonly #status: Status;
  #session: Session;
  #save: string;
  #turn = new AbortController();
  #presenter: Presenter | undefined;
  /** Only a new state restarts a prompt's clock, so a hint or a refused answer buys no time. */
  #countdown: { readonly state: State; leftMs: number } | undefined;

  constructor(context: Context, session: Session) {
    const { engine } = context;
    const view = engine.view(session.game);
    this.#context = context;
    this.#session = session;
    this.#save = engine.serialize(session.game);
    this.#status = new Status(this.element, engine.view(engine.start(view)[0]).stats);
    const { meters, journal } = this.#status;
    const tools = toolbar(context, {
      view: () => engine.view(this.#session.game),
      save: () => this.#save,
      journal,
      command: (word) => {
        this.focus();
        // A hint in the middle of a turn would cut its text short.
        if (word === 'hint' && this.#presenter) this.#presenter.hurry(false);
        else this.#send({ type: 'input', text: `/${word}` }, '');
      },
    });
    const aside = h(
      'div',
      { class: 'aside', role: 'group', 'aria-label': 'Journal', tabindex: 0 },
      h('h2', {}, 'Journal'),
      journal,
    );
    this.element.append(tools, meters, this.#transcript.element, this.#transcript.more, this.#asker.form, aside);
    // Quick taps to hurry the text would otherwise select a word.
    this.#transcript.element.onmousedown = (event) =>
      void (event.detail > 1 && this.#asker.wasJustHurried && event.preventDefault());
    this.#transcript.element.onclick = ({ target }) => {
      if (!(target instanceof Element && target.closest('button'))) this.#hurry(false);
    };
  }

  focus(): void {
    this.#asker.focus();
  }

  destroy(): void {
    this.#turn.abort();
  }

  onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || NAVIGATION.test(event.key)) return;
    const pressesButton = event.target instanceof HTMLButtonElement && (event.key === 'Enter' || event.key === ' ');
    if (pressesButton) return;
    if (!this.#presenter) this.#asker.onKey(event);
    else {
      event.preventDefault();
      this.#hurry(!event.repeat);
    }
  }

  #hurry(mayGoOn: boolean): void {
    if (!this.#presenter) return;
    this.#asker.hurriedAt = performance.now();
    this.#presenter.hurry(mayGoOn);
  }

  #send(action: PlayerAction, echo: string): void {
    const turn = this.#context.player.step(this.#session, action);
    const shown = echo.length > MAX_ECHO_LENGTH ? '' : cleanText(echo);
    // What was taken back must not stay on the page as though it had happened.
    const isUndo = turn[0].history.length < this.#session.history.length;
    if (isUndo) this.#transcript.clear();
    this.#transcript.readUpTo();
    if (shown && !isUndo) this.#transcript.show(h('p', { class: 'echo' }, h('bdi', {}, shown)));
    this.take(turn);
  }

  /** Carries out a turn's requests, then shows it. */
  take([session, output, requests]: PlayerTurn): void {
    this.#turn.abort();
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    this.#session = session;
    const notes = requests.flatMap((request) => this.#carryOut(request) ?? []);
    if (signal.aborted) return;
    const saving = requests.find((request) => request.type === 'autosave');
    this.#show([...notes, ...output], saving, signal).catch((error) => {
      if (!signal.aborted) this.#context.tell(String(error));
    });
  }

  /** Gives anything that there is to say about it. A request that leads to another turn aborts this one. */
  #carryOut(request: Request): Output | undefined {
    const { autosave, store, load, showTitle, freshSeed } = this.#context;
    const name = ('name' in request && request.name.toLowerCase()) || DEFAULT_SAVE_NAME;
    switch (request.type) {
      case 'autosave':
        this.#save = request.unread;
        return void autosave.write(request.story, request.unread, request.replaces);
      case 'found':
        return void store.addFound(request.found);
      case 'save':
        store.keep(name, request.text);
        return note(`Kept under Saves, as ${name}.`, 'success');
      case 'load': {
        const save = store.kept.get(name);
        const problem = save === undefined ? `There is no save called ${name}. Look under Saves.` : load(save);
        return problem === undefined ? undefined : note(problem, 'error');
      }
      case 'restart':
        this.#transcript.clear();
        return void this.#send({ type: 'restart', seed: freshSeed() }, '');
      case 'quit':
        return void showTitle();
    }
  }

  /** The stats and journal as they stood before a turn's prose. */
  #before(after: View, output: readonly Output[]): Pick<View, 'stats' | 'journal'> {
    const previous = this.#session.history.at(-1);
    if (previous) return this.#context.engine.view(previous);
    const changes = output.filter((each) => each.type === 'stat');
    return {
      stats: after.stats.map((stat) => {
        const first = changes.find((change) => change.stat === stat.id);
        return first ? { ...stat, value: first.value - first.delta } : stat;
      }),
      journal: after.journal.filter(({ id }) => !output.some((each) => each.type === 'journal' && each.id === id)),
    };
  }

  async #show(
    output: readonly Output[],
    saving: Extract<Request, { type: 'autosave' }> | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    const { engine, player, autosave } = this.#context;
    const after = engine.view(this.#session.game);
    const prompt = player.prompt(this.#session);
    const isNews = saving !== undefined && saving.unread !== saving.text;
    const waits = output.some((each) => each.type === 'flash' || (each.type === 'pause' && each.ms === undefined));
    this.#asker.withdraw(prompt.kind !== 'choice' && !waits);
    this.#status.show(isNews ? this.#before(after, output) : after);
    this.#transcript.scrollOn();

    const presenter = new Presenter(this.#context, this.#transcript, this.#status, signal);
    this.#presenter = presenter;
    for (const each of output) {
      if (each.type !== 'prompt') await presenter.present(each, after);
      signal.throwIfAborted();
    }
    this.#presenter = undefined;
    this.#status.show(after);
    if (saving) this.#save = saving.text;
    if (isNews) autosave.write(saving.story, saving.text, false);
    await this.#ask(prompt, output.findLast(({ type }) => type === 'prompt')?.text ?? prompt.label, signal);
  }

  async #ask(prompt: Prompt, text: string, signal: AbortSignal): Promise<void> {
    const { clock, settings } = this.#context;
    const isTimed = (): boolean => prompt.seconds !== undefined && settings().timers === 'on';
    const timer = isTimed() ? h('p', { class: 'timer', role: 'timer' }) : undefined;
    this.#asker.ask(prompt, timer ? `${text}\nYou have ${prompt.seconds} seconds.` : text, timer);
    if (timer || (prompt.kind === 'text' && prompt.board)) this.#transcript.readUpTo();
    this.#transcript.scrollOn();
    if (!timer) return;

    const { game: state } = this.#session;
    const countdown =
      this.#countdown?.state === state ? this.#countdown : { state, leftMs: (prompt.seconds ?? 0) * 1000 };
    this.#countdown = countdown;
    await clock.wait(countdown.leftMs, signal, (leftMs) => {
      countdown.leftMs = leftMs;
      timer.textContent = timeRemaining(leftMs);
      return !isTimed();
    });
    timer.remove();
    if (isTimed()) this.#send({ type: 'timeout' }, '');
  }
}
