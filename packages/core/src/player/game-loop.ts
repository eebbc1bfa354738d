import { MAX_INPUT_LENGTH } from '../engine/answer';
import { cleanText, longerThan } from '../engine/clean-text';
import type { Action, Engine, Output, Prompt, State, Turn, View } from '../engine/contract';
import { drawnLabel, readChoice } from '../engine/read-choice';
import { asAnswer, readCommand } from './commands';
import { playerFor } from './create-player';
import { asking, statusLine } from './describe';
import type { Cue, FrontEnd } from './front-end';
import { createInput } from './input';
import type { Moment } from './input-rule';
import { createPacer, type Steps } from './pacer';
import { type Allowance, createPresenter } from './presenter';
import type { GameEvent, PlayerAction, PlayerTurn, Session } from './session';
import { type Status, statusWith, withLimit } from './status';
import type { PlayerStorage } from './storage';
import { createTranscript } from './transcript';
import { advance, arrive, sessionFor } from './turns';

/** What the page repeats of an answer. A command is not part of the story, and a guess shows on its board. */
function echoOf(prompt: Prompt, action: Action): string {
  const options = prompt.kind === 'choice' ? prompt.options : [];
  const labelOf = (option: (typeof options)[number] | undefined): string => (option ? drawnLabel(option) : '');
  if (action.type === 'choose') return labelOf(options.find(({ id }) => id === action.id));
  if (action.type !== 'input' || longerThan(action.text, MAX_INPUT_LENGTH)) return '';
  if ('board' in prompt || readCommand(action.text)) return '';
  return labelOf(readChoice(action.text, options, true)) || asAnswer(cleanText(action.text));
}

const isRestart = (output: Output): boolean => output.type === 'ending' && output.restarts === true;

const autosaveIn = ([, , requests]: PlayerTurn) => requests.find((request) => request.type === 'autosave');

/** The game in hand: the loop from actions to turns, and from turns to cues. */
export function createGameLoop(engine: Engine, frontEnd: FrontEnd, storage: PlayerStorage, freshSeed: () => string) {
  const { timer, mode, autosaves = true } = frontEnd;
  const { sequels } = storage;
  const transcript = createTranscript(frontEnd, storage);
  const render = (cue: Cue): void => {
    transcript.record(cue);
    input.observe(cue, !pacer.isClockDriven());
    frontEnd.render(cue);
  };
  const player = playerFor(engine);
  const pacer = createPacer(timer);
  const presenter = createPresenter({ ...frontEnd, render }, { pacer, ...storage });
  const input = createInput(frontEnd, { pacer, moment, send });
  let session: Session | undefined;
  /** The game in hand as it was last stored. */
  let save = (): string => '';
  let openingStats: View['stats'] = [];
  /** How many answers stand. It outgrows the history, which has a limit. */
  let number = 0;
  /** Only a new state restarts a prompt's clock, so a hint or a refused answer buys no time. */
  let clock: Allowance | undefined;
  let flash: Moment['flash'] = 'none';
  let isFlashNext = false;
  /** What to store once the reader has seen the last turn. */
  let onceRead: { readonly story: string; readonly text: string } | undefined;

  function* show(turn: PlayerTurn): Steps {
    const [now, output] = turn;
    const after = engine.view(now.game);
    const prompt = player.prompt(now);
    const stored = autosaveIn(turn);
    const isNews = stored !== undefined && ((!autosaves && stored.event === 'answer') || stored.unread !== stored.text);
    const before = now.history.at(-1);
    const lastFlash = output.findLastIndex(({ type }) => type === 'flash');
    let status: Status = isNews && before ? engine.view(before) : after;
    presenter.showStatus(status, openingStats);
    // A board is away while text appears, so between two guesses the text is instant.
    presenter.startPassage('board' in prompt && output.some(({ type }) => type === 'tiles'));
    for (const [index, each] of output.entries()) {
      flash = index < lastFlash ? 'ahead' : index === lastFlash ? 'showing' : 'none';
      isFlashNext = output[index + 1]?.type === 'flash';
      if (each.type === 'setting') storage.change({ [each.name]: each.value });
      const shown = isNews && before ? withLimit(status, each, storage.words()) : each;
      if (each.type === 'stat' || each.type === 'journal') {
        status = statusWith(status, each, after);
        presenter.showStatus(status, openingStats);
      }
      yield* presenter.present(shown);
    }
    presenter.showStatus(after, openingStats);
    // An opening is left as unread, so that a reload at the first prompt shows all of it again.
    if (autosaves && isNews && (before || after.ending)) onceRead = stored;
    if (!frontEnd.marksRead) markRead();
    if (after.ending && mode === 'batch') return;
    clock ??= { leftMs: (prompt.seconds ?? 0) * 1000 };
    yield* presenter.ask(prompt, asking(prompt).text, after.prompt?.id === prompt.id ? statusLine(after) : '', clock);
  }

  /** Shows the last words of a game that starts again by itself, and gives the reader time for any that there are. */
  function* showBeforeRestart(output: readonly Output[]): Steps {
    presenter.startPassage(false);
    for (const each of output) yield* presenter.present(each);
    if (output.some(({ type }) => type === 'say')) yield* presenter.present({ type: 'pause', text: '' });
  }

  function restart(): void {
    if (!session) return;
    const { story } = engine.view(session.game);
    if (autosaves) store(story, engine.serialize(session.game), false);
    take(resolve(session, { type: 'restart', seed: freshSeed(), after: followed(session) }), '');
  }

  function store(story: string, text: string, replaces: boolean): void {
    save = () => text;
    onceRead = undefined;
    storage.autosave.write(story, text, replaces);
  }

  function markRead(): void {
    if (onceRead) store(onceRead.story, onceRead.text, false);
  }

  function stop(): void {
    pacer.run();
    input.stop();
    session = undefined;
    onceRead = undefined;
  }

  function quit(): void {
    if (session) storage.autosave.leave(engine.view(session.game).story);
    stop();
    render({ type: 'quit', text: '' });
  }

  /** The finished game that a restart follows: the same as before, unless the story follows its own latest game. */
  function followed({ game, after }: Session): State | undefined {
    const { story } = engine.view(game);
    return after && engine.view(after).story !== story ? after : sequels.followedBy(story);
  }

  /** Keeps track of which finished game each sequel follows, as a turn is stored. */
  function trackSequels({ game, after }: Session, event: GameEvent): void {
    const { story, ending } = engine.view(game);
    // A player who goes on from an ending has chosen that game, and needs no telling.
    if (event === 'follow' && after) sequels.follow(after);
    if (event === 'new') sequels.announce(story, after, 'follows');
    if (event !== 'answer' && event !== 'undo') sequels.markOutdated(story, false);
    if (ending && event === 'answer') sequels.follow(game);
    else if (ending) sequels.followIfFirst(game);
  }

  /** Plays an action, and carries out any request that answers it or leads to another turn. */
  function resolve(from: Session, action: PlayerAction): PlayerTurn {
    const turn = player.step(from, action);
    const [, output, [request]] = turn;
    const { story } = engine.view(from.game);
    if (request?.type === 'restart')
      return resolve(from, { type: 'restart', seed: freshSeed(), after: followed(from) });
    if (request?.type === 'transcript') return [from, [...transcript.deliver(story), ...output], []];
    if (request?.type === 'save')
      return [from, [...storage.named.save(request.name, story, request.text), ...output], []];
    if (request?.type !== 'load') return turn;
    const text = storage.named.load(request.name, story);
    return typeof text === 'string' ? resolve(from, { type: 'load', text }) : [from, text, []];
  }

  /** Stores a turn and shows it. Without `echo`, it is the first since the story was opened. */
  function take(turn: PlayerTurn, echo?: string): void {
    const [now, , requests] = turn;
    const saved = autosaveIn(turn);
    const event = saved?.event;
    const isSameGame = event === undefined ? echo !== undefined : event === 'answer' || event === 'undo';
    pacer.run();
    if (echo !== undefined) render({ type: 'dismiss', text: '' });
    session = now;
    if (event || !isSameGame) clock = undefined;
    if (!isSameGame) begin(now);
    else if (event) number += event === 'undo' ? -1 : 1;
    const next = player.prompt(now);
    render({ type: 'turn', text: '', number, echo: isSameGame && event !== 'undo' ? (echo ?? '') : '', next });
    if (saved) {
      if (autosaves) store(saved.story, saved.unread, saved.replaces);
      else save = () => saved.text;
      trackSequels(now, saved.event);
    }
    for (const request of requests) if (request.type === 'found') storage.addFound(request.found);
    const restartAt = event === 'answer' && mode !== 'batch' ? turn[1].findIndex(isRestart) : -1;
    if (restartAt >= 0) pacer.run(showBeforeRestart(turn[1].slice(0, restartAt)), restart);
    else pacer.run(show(turn), mode === 'batch' ? quit : timeOut);
  }

  function begin({ game, history, offered }: Session): void {
    const view = engine.view(game);
    const { title = '', language, ambience } = engine.stories.find(({ id }) => id === view.story) ?? {};
    number = history.length;
    save = () => offered ?? '';
    onceRead = undefined;
    storage.writer.beginGame(game);
    openingStats = engine.view(engine.start(view)[0]).stats;
    storage.speakFor(view.story);
    render({ type: 'game', text: '', story: view.story, title, language, ambience });
  }

  function showTurn([game, output]: Turn): void {
    // This throws before anything is stored.
    engine.deserialize(engine.serialize(game));
    if (session?.offered === null && engine.view(session.game).story === engine.view(game).story) {
      begin(session);
      take(advance(engine, session, [game, output]), '');
    } else take(arrive(engine, sessionFor(game, storage.found()), { output, event: 'load' }));
  }

  function timeOut(): void {
    input.noteTimeout();
    // A story that refuses the timeout, or fails in it, asks again with the whole time.
    clock = undefined;
    if (session) take(resolve(session, { type: 'timeout' }), '');
  }

  function send(action: Action): void {
    if (!session) return;
    const isAsking = pacer.waitingFor() === 'answer';
    if (!isAsking && !(action.type === 'input' && readCommand(action.text))) {
      if (pacer.waitingFor() !== 'flash') pacer.wake(true);
      return;
    }
    const turn = resolve(session, action);
    if (turn[2].some(({ type }) => type === 'quit')) quit();
    else if (isAsking || autosaveIn(turn)) take(turn, echoOf(player.prompt(session), action));
    else {
      // A command that only replies must not cut short the turn that is being shown.
      if (pacer.waitingFor() === 'pace') pacer.wake(true);
      turn[1].forEach(presenter.interject);
    }
  }

  function moment(): Moment | undefined {
    const waitingFor = pacer.waitingFor();
    const startsClock = waitingFor === 'reader' && isFlashNext && presenter.isTimed();
    return session && waitingFor && { waitingFor, prompt: player.prompt(session), flash, startsClock };
  }

  function game(): { story: string; seed: string; save: string } | undefined {
    const view = session && engine.view(session.game);
    const read = save;
    return (
      view && {
        story: view.story,
        seed: view.seed,
        get save() {
          return read();
        },
      }
    );
  }

  return {
    player,
    pacer,
    isAnimated: presenter.isAnimated,
    take,
    showTurn,
    send,
    press: input.press,
    markRead,
    stop,
    game,
  };
}
