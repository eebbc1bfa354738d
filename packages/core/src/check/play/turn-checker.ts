import type { Action, Engine, Output, Prompt, State, Turn } from '../../engine/contract';
import { StoryError } from '../../engine/errors';
import { faultOf, type Problem, placeholderIn } from '../faults';
import type { Findings } from '../findings';
import { declared, internalsOf } from '../kit/internals';
import { answerFor, limitsOf, movesAt } from './moves';
import type { Repeats } from '../kit/memo';
import type { Observers, Route } from '../report';

const ASIDES: readonly Action[] = [{ type: 'look' }, { type: 'hint' }];

/** The actions that lead to a state. They are worked out only if they are needed. */
export type Way = () => readonly Action[];

export interface InspectorPlan extends Observers {
  readonly engine: Engine;
  readonly story: string;
  readonly from: State | undefined;
  readonly findings: Findings;
  /** For an engine that is being watched. */
  readonly repeats?: Repeats;
}

/** Plays one seed of a story on its real engine, and notes all that it sees. Every search reports through this. */
export class Inspector {
  /** The way to the story's code that is running, if any is, and the scene that it started from. */
  running: { readonly way: Way; readonly scene: string | null } | undefined;
  /** Whether the routes that it is being given are the shortest. */
  isShortest = false;
  readonly #plan: InspectorPlan;

  constructor(
    plan: InspectorPlan,
    readonly seed: string,
  ) {
    this.#plan = plan;
  }

  #opening(): Turn {
    const { engine, story, from } = this.#plan;
    return from ? [from, []] : engine.start({ seed: this.seed, story });
  }

  /** Actions with their answers as typed. The last is not played, since it may be the one that fails. */
  routeOf(actions: readonly Action[]): Route {
    const { engine } = this.#plan;
    let state: State | undefined;
    const answers = actions.map((action, index) => {
      const earlier = actions[index - 1];
      [state] = state && earlier ? engine.step(state, earlier) : this.#opening();
      return answerFor(engine.view(state).prompt, action);
    });
    return { seed: this.seed, actions, answers };
  }

  fault(problem: Problem, way: Way): void {
    this.#plan.findings.fault(problem, () => this.routeOf(way()), this.isShortest);
  }

  /** Runs the story's code. If it throws, that is a fault. */
  #attempt<T>(way: Way, scene: string | null, work: () => T): T | undefined {
    this.running = { way, scene };
    try {
      return work();
    } catch (error) {
      this.fault(faultOf(error, scene), way);
      return undefined;
    } finally {
      this.running = undefined;
    }
  }

  #read(output: readonly Output[], way: Way, scene: string | null): void {
    for (const { text } of output) {
      const mistake = placeholderIn(text);
      if (mistake) this.fault(faultOf(mistake, scene), way);
    }
  }

  start(): State | undefined {
    const [state, output = []] =
      this.#attempt(
        () => [],
        null,
        () => this.#opening(),
      ) ?? [];
    this.#read(output, () => [], null);
    return state;
  }

  /** Looks at a state that is `depth` moves in. Gives its moves, or nothing if the story fails there. */
  visit(
    state: State,
    way: Way,
    depth: number,
  ): { prompt: Prompt | null; moves: Action[]; isSound: boolean } | undefined {
    const { engine, story, findings, repeats } = this.#plan;
    const asked = this.#attempt(way, null, () => {
      const view = engine.view(state);
      const { prompt } = view;
      const internals = prompt && internalsOf(engine, story);
      const question = internals ? declared(internals, state) : undefined;
      findings.see(view, question?.options ?? [], depth, () => this.routeOf(way()));
      if (prompt?.kind === 'choice' && prompt.options.length === 0)
        throw new StoryError('empty-menu', 'its menu has no options.', prompt.id);
      return {
        prompt,
        scene: (prompt ?? view.ending)?.id ?? null,
        moves: prompt ? movesAt(prompt, question?.samples) : [],
      };
    });
    if (!asked) return undefined;
    const { prompt, scene, moves } = asked;
    // These change nothing, or are not followed, but they run the story's code.
    const survives = (action: Action, to: Way): boolean =>
      this.#attempt(to, scene, () => engine.step(state, action)) !== undefined;
    const checkAsides = (): boolean => ASIDES.filter((action) => !survives(action, way)).length === 0;
    const limits =
      prompt && prompt.kind !== 'choice' ? limitsOf(prompt).map((text): Action => ({ type: 'input', text })) : [];
    const areAsidesSound = repeats ? repeats.passes(state, checkAsides) : checkAsides();
    const failedLimits = limits.filter((action) => !survives(action, () => [...way(), action]));
    return { prompt, moves, isSound: areAsidesSound && failedLimits.length === 0 };
  }

  /** Plays a move. Gives the state after it, or nothing if the story fails. */
  move(before: State, prompt: Prompt, action: Action, wayBefore: Way): State | undefined {
    const { engine, onTurn, onExample } = this.#plan;
    const way = (): Action[] => [...wayBefore(), action];
    const [after, output = []] = this.#attempt(way, prompt.id, () => engine.step(before, action)) ?? [];
    if (!after) return undefined;
    this.#read(output, way, prompt.id);
    onExample?.({ before, prompt, action, output, after });
    try {
      onTurn?.({ before, prompt, action, output, after });
    } catch (error) {
      this.fault({ ...faultOf(error, prompt.id), kind: 'failed-check' }, way);
    }
    return after;
  }

  /** Plays a move for `onExample` alone. */
  example(before: State, action: Action): void {
    const { engine, onExample } = this.#plan;
    try {
      const [{ prompt }, [after, output]] = [engine.view(before), engine.step(before, action)];
      if (prompt) onExample?.({ before, prompt, action, output, after });
    } catch {
      // The fault is reported where there is a route to it.
    }
  }

  /** Plays a route, looking at every state on the way. Gives the last, or nothing if the story fails. */
  replay(actions: readonly Action[]): State | undefined {
    let state = this.start();
    for (let depth = 0; state; depth++) {
      const way = (): readonly Action[] => actions.slice(0, depth);
      const [{ prompt } = { prompt: null }, action] = [this.visit(state, way, depth), actions[depth]];
      if (!action || !prompt) break;
      state = this.move(state, prompt, action, way);
    }
    return state;
  }
}
