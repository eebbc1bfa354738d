import type { Action, Prompt, State, Turn } from '../../engine/contract';
import type { Checkable, EarlierGame } from '../checkable';
import type { Problem } from '../faults';
import type { Findings, LazyRoute } from '../findings';
import type { Observers, Route } from '../report';
import { type BrokenRule, type Rule, rulesFor } from '../rules';
import { answerFor, knownAnswerFor, madeAt, movesAt } from './moves';

/** These change no state, but they run the story's code. */
const READ_ONLY_ACTIONS: readonly Action[] = [{ type: 'look' }, { type: 'hint' }];

/** Gives the actions that lead to a state. They are worked out only if they are needed. */
export type Path = () => readonly Action[];

const START: Path = () => [];

function textsIn(prompt: Prompt): string[] {
  const texts = [prompt.label];
  if (prompt.kind !== 'choice') return texts;
  for (const { label } of prompt.options) texts.push(label);
  for (const { label, reason } of prompt.locked ?? []) texts.push(label, reason);
  return texts;
}

export interface TurnCheckerContext extends Observers {
  readonly story: Checkable;
  readonly rules: readonly Rule[];
  readonly findings: Findings;
  readonly from?: State;
  readonly after?: State;
  /** The seeds that the check was given, or else the first. */
  readonly seeds: readonly string[];
  /** While the story's code runs: the path to it, and the scene that it started from. It names a script that hangs. */
  running?: { readonly checker: TurnChecker; readonly path: Path; readonly scene: string | null };
}

/** What a state offers. */
export interface Visit {
  /** `null` at an ending. */
  readonly prompt: Prompt | null;
  readonly moves: readonly Action[];
  /** `look` or `hint` fails here, or there is no move. */
  readonly hasFault: boolean;
}

/** How a turn came out that was only tried. */
export interface Trial {
  /** The state after it, unless it failed. */
  readonly state?: State;
  /** Its failure, or else the `always` rules that are broken after it. */
  readonly problems: readonly Problem[];
  readonly hitsTarget: boolean;
}

/**
 * Plays one seed of a story on its real engine, and records each fault and ending in `findings`. Every phase reports
 * through this, so every route in a report has been played.
 */
export class TurnChecker {
  /** Whether the paths that it is being given are the shortest. */
  isShortest = false;
  readonly findings: Findings;
  readonly rules: ReturnType<typeof rulesFor>;

  constructor(
    private readonly context: TurnCheckerContext,
    readonly seed: string,
    readonly after?: EarlierGame,
  ) {
    this.findings = context.findings;
    this.rules = rulesFor(context.story, context.rules);
  }

  /** The finished game that its games follow. */
  get earlierState(): State | undefined {
    return this.after?.state ?? this.context.after;
  }

  /** A checker of the same story for another seed, or after another game of the story that it follows. */
  withSeed(seed: string, after = this.after): TurnChecker {
    return new TurnChecker(this.context, seed, after);
  }

  /** Runs the story's code at the end of a path, and notes that in case it never returns. */
  run<T>(path: Path, scene: string | null, work: () => T): T {
    this.context.running = { checker: this, path, scene };
    try {
      return work();
    } finally {
      this.context.running = undefined;
    }
  }

  #opening(): Turn {
    const { story, from } = this.context;
    return from ? [from, []] : story.engine.start({ seed: this.seed, story: story.info.id, after: this.earlierState });
  }

  /** Actions with their answers as typed. The last is not played, since it may be the one that fails. */
  #routeOf(actions: readonly Action[]): Route {
    const { engine } = this.context.story;
    let state: State | undefined;
    const known = actions.flatMap((action) => knownAnswerFor(action) ?? []);
    const answers =
      known.length === actions.length
        ? known
        : actions.map((action, index) => {
            const earlier = actions[index - 1];
            [state] = state && earlier ? engine.step(state, earlier) : this.#opening();
            return answerFor(engine.view(state).prompt, action);
          });
    return { seed: this.seed, actions, answers, ...(this.after && { after: this.after.route }) };
  }

  #lazyRoute(path: Path): LazyRoute {
    return { actions: path, route: () => this.#routeOf(path()), isShortest: this.isShortest };
  }

  addFault(problem: Problem, path: Path): void {
    this.findings.addFault(problem, this.#lazyRoute(path));
  }

  /** Records that no ending can be reached from the prompt at the end of a path. */
  addTrap(prompt: Prompt, path: Path): void {
    this.findings.addTrap(prompt.id, this.context.story.describeTrap(prompt), this.#lazyRoute(path));
  }

  /** Runs the story's code. If it throws, that is a fault. */
  #attempt<T>(path: Path, scene: string | null, work: () => T): T | undefined {
    try {
      return this.run(path, scene, work);
    } catch (error) {
      this.addFault(this.context.story.describeError(error, scene), path);
      return undefined;
    }
  }

  /** Like `attempt`, for a turn. It may come to the target even if it then fails. */
  #attemptTurn(path: Path, scene: string | null, turn: () => Turn): Turn | undefined {
    const { target } = this.context.story;
    target?.takeHit();
    const result = this.#attempt(path, scene, turn);
    if (target?.takeHit()) this.findings.addRouteToTarget(this.#lazyRoute(path));
    return result;
  }

  #addBrokenRule(broken: BrokenRule, state: State, path: Path, scene: string | null, text?: string): void {
    this.addFault(this.context.story.describeBrokenRule?.(broken, state, text) ?? { ...broken, scene }, path);
  }

  /** Applies the rules to each line and label of a turn. */
  #checkTurn([state, output]: Turn, path: Path, scene: string | null): void {
    for (const each of output) {
      for (const text of each.type === 'prompt' ? textsIn(each.prompt) : [each.text]) {
        const broken = text === '' ? undefined : this.rules.checkText(text);
        if (broken) this.#addBrokenRule(broken, state, path, scene, text);
      }
    }
  }

  /** Plays the opening. Gives its state, or nothing if the story fails. */
  start(): State | undefined {
    const turn = this.#attemptTurn(START, null, () => this.#opening());
    if (turn) this.#checkTurn(turn, START, null);
    return turn?.[0];
  }

  /** Plays the opening or a move, and records nothing. */
  tryOut(path: Path, from?: { readonly state: State; readonly action: Action }): Trial {
    const { engine, describeError, invariants, target } = this.context.story;
    const scene = (from && engine.view(from.state).prompt?.id) ?? null;
    const hitsTarget = (): boolean => target?.takeHit() ?? false;
    hitsTarget();
    try {
      return this.run(path, scene, () => {
        const [state] = from ? engine.step(from.state, from.action) : this.#opening();
        return { state, hitsTarget: hitsTarget(), problems: invariants?.brokenIn(state) ?? [] };
      });
    } catch (error) {
      return { problems: [describeError(error, scene)], hitsTarget: hitsTarget() };
    }
  }

  promptOf(state: State): Prompt | null {
    return this.context.story.engine.view(state).prompt;
  }

  /** A state's moves, with no checks. */
  movesAt(state: State, prompt = this.context.story.engine.view(state).prompt): Action[] {
    if (!prompt) return [];
    return movesAt(prompt, prompt.kind === 'choice' ? undefined : this.context.story.answersAt?.(state));
  }

  /** Checks a state that is `depth` moves in. Gives nothing if the story cannot show it. */
  visit(state: State, path: Path, depth: number): Visit | undefined {
    const { story } = this.context;
    const route = (): Route => this.#routeOf(path());
    const shown = this.#attempt(path, null, () => {
      const view = story.engine.view(state);
      const moves = this.movesAt(state, view.prompt);
      story.onState(state, view, route);
      this.findings.addState(view, depth, route, !this.after && this.context.seeds.includes(this.seed));
      return { prompt: view.prompt, scene: (view.prompt ?? view.ending)?.id ?? null, moves };
    });
    if (!shown) return undefined;
    const { prompt, scene, moves } = shown;
    const { invariants } = story;
    if (invariants)
      for (const problem of this.run(path, scene, () => invariants.brokenIn(state))) this.addFault(problem, path);
    const broken = prompt && this.rules.checkPrompt(prompt);
    if (broken) this.#addBrokenRule(broken, state, path, scene);
    const fails = (action: Action): boolean =>
      this.#attempt(path, scene, () => story.engine.step(state, action)) === undefined;
    const canRead = (): boolean => READ_ONLY_ACTIONS.filter(fails).length === 0;
    const isReadable = story.memoised ? story.memoised(state, canRead) : canRead();
    return { prompt, moves, hasFault: !isReadable || (!!broken && moves.length === 0) };
  }

  /** Plays a move. Gives the state after it, or nothing if the story fails. */
  move(before: State, prompt: Prompt, action: Action, pathBefore: Path): State | undefined {
    const { story, onTurn, onExample } = this.context;
    const path = (): Action[] => [...pathBefore(), action];
    const [after, output = []] = this.#attemptTurn(path, prompt.id, () => story.engine.step(before, action)) ?? [];
    if (!after) return undefined;
    this.#checkTurn([after, output], path, prompt.id);
    onExample?.({ before, prompt, action, output, after });
    try {
      onTurn?.({ before, prompt, action, output, after });
    } catch (error) {
      this.addFault({ ...story.describeError(error, prompt.id), kind: 'failed-check' }, path);
    }
    return after;
  }

  /** Plays a route, and checks every state on it. Gives the last, or nothing if the story fails. */
  replay(actions: readonly Action[]): State | undefined {
    const made: Action[] = [];
    let state = this.start();
    for (let depth = 0; state; depth++) {
      const path = (): readonly Action[] => made.slice(0, depth);
      const prompt = this.visit(state, path, depth)?.prompt;
      const action = actions[depth];
      if (!action || !prompt) break;
      const move = madeAt(prompt, action);
      made.push(move);
      state = this.move(state, prompt, move, path);
    }
    return state;
  }

  /** Plays a route that a proof has shown to end in a trap, and records the trap. */
  replayToTrap(actions: readonly Action[]): void {
    const state = this.replay(actions);
    const prompt = state && this.context.story.engine.view(state).prompt;
    if (prompt) this.addTrap(prompt, () => actions);
  }
}
