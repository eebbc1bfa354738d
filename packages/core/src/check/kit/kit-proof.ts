// The proof of a kit story, in three steps:
// - Each of the story's functions is run for every value of the variables that it reads, which gives a decision tree.
//   `model/` makes a `Model` of those, so a change to the engine's `perform`, `ask` or `answer` needs a matching change
//   there.
// - Random play reaches most scenes and options.
// - For what is left, and for each branch that throws or leads nowhere, `../proof/` searches backwards with abstraction
//   refinement (CEGAR), until it has a route or has shown that there is none.
// To cover every seed, each draw becomes a variable that may start with any value: see `seed-use.ts`.
import type { Action, Engine, State } from '../../engine/contract';
import { gameState } from '../../engine/create-engine';
import type { IndexedStory } from '../../engine/index-story';
import { random } from '../../engine/random';
import type { Values } from '../../engine/story';
import { startVariables } from '../../engine/turn';
import type { EarlierGame, Proof, ProofContext } from '../checkable';
import type { TurnChecker } from '../play/turn-checker';
import { controlFlowOf } from '../proof/control-flow';
import { OutOfMemory } from '../proof/diagrams';
import type { Model, ModelStart } from '../proof/model';
import { type ModelRoute, prove } from '../proof/prove';
import type { Observers } from '../report';
import type { KitCoverage } from './coverage';
import type { KitInvariants } from './invariants';
import { LABELS, readLabel } from './labels';
import { buildModel, type KitModel } from './model/build-model';
import type { SeedUse } from './seed-use';
import type { Sources } from './sources';

/** The most runs of a story's functions before play: for a proof, and for a second look at a small story's wording. */
const RUNS_FOR_A_PROOF = 1_500_000;
const RUNS_FOR_WORDING = 10_000;
/** Visiting a state takes about as long as this many runs of a function. */
const RUNS_PER_STATE = 10;
/** Past this, a function has too many cases to learn during play. */
const MAX_EXPANSIONS = 20_000;
/** Past either of these, a story has too many draws or earlier games to follow, so they are sampled. A large story gets more. */
const STEPS_FOR_WIDE_PROOF = 10_000;
const BYTES_FOR_WIDE_PROOF = 32 * 2 ** 20;
const LARGE_STORY_FACTOR = 8;

export interface KitProofContext extends ProofContext, Pick<Observers, 'onExample'> {
  readonly story: IndexedStory;
  readonly sources: Sources;
  readonly engine: Engine;
  readonly coverage: KitCoverage;
  readonly from: State | undefined;
  /** Is given if the proof should cover every seed. */
  readonly seedUse: SeedUse | undefined;
  readonly invariants?: KitInvariants;
  /** The scene that a route is wanted to. Faults are then not looked for. */
  readonly target?: string;
  /** Overrides how long the proof plays at random. With 0, the diagrams do all the work. */
  readonly maxIdleMoves?: number;
}

/** Something that keeps a proof from covering every state. */
export interface Gap {
  readonly kind: 'memory' | 'impure' | 'unlearnt' | 'no-seed';
  readonly message: string;
}

/** What one attempt at a proof covers, beyond the start that it was asked about. */
interface Scope {
  /** Is given if it tries every outcome of each draw. */
  readonly seedUse?: SeedUse;
  readonly earlier: readonly EarlierGame[];
}

/** A way for a game of the model to begin. */
interface Opening {
  readonly after: EarlierGame | undefined;
  readonly variables: Values;
}

/** `look` and `hint` are tried in every state, and so are no part of a route. */
const answersIn = (actions: readonly Action[]): Action[] =>
  actions.filter(({ type }) => type !== 'look' && type !== 'hint');

/** Learns a model of a kit story, proves things of the model, and plays each route on the real engine to confirm it. */
export class KitProof implements Proof {
  readonly steps: Iterator<void>;
  readonly gaps: Gap[] = [];
  phase: 'learning' | 'proving' | 'proved' | 'failed' = 'learning';
  /** How many queries are left, and the variables that the one in hand depends on. */
  query = { open: 0, variables: [] as readonly string[] };
  costInStates = (): number => 0;
  #scope: Scope = { earlier: [] };
  #openings: Opening[] = [];
  #expansions = 0;
  #learnt: KitModel | undefined;
  #drawsMatter = false;

  constructor(private readonly context: KitProofContext) {
    this.steps = this.#run();
  }

  /** Whether it is trying every outcome of each draw. Otherwise it is for one seed. */
  get isForAllSeeds(): boolean {
    return this.#scope.seedUse !== undefined;
  }

  coversEarlierGames(): boolean {
    return this.#scope.earlier.length > 0;
  }

  isWider(): boolean {
    return this.#hasWideScope() || this.context.invariants?.readsWording === true;
  }

  #hasWideScope(): boolean {
    const mayDraw = this.#learnt ? this.#drawsMatter : this.context.seedUse?.kind === 'draws';
    return (this.isForAllSeeds && mayDraw) || this.coversEarlierGames();
  }

  status(): ReturnType<Proof['status']> {
    if (this.phase === 'failed') return 'inconclusive';
    return this.phase === 'proved' ? 'proved' : 'running';
  }

  activity(): string {
    if (this.phase === 'learning') return 'Learning the story’s functions…';
    return this.phase === 'proving' ? `Proving… ${this.query.open} questions open` : '';
  }

  #budget(small: number): number {
    return this.context.isSearched ? small : small * LARGE_STORY_FACTOR;
  }

  /** Tries the widest proof first, and falls back on a narrower one. */
  *#run(): Generator<void> {
    const { seedUse, earlier } = this.context;
    if (seedUse && (yield* this.#attempt({ seedUse, earlier }))) return;
    if (earlier.length > 0 && (yield* this.#attempt({ earlier }))) return;
    yield* this.#learnAndProve({ earlier: [] });
  }

  /** Gives whether its result stands. It gives up as soon as it is clear that its scope cannot be followed. */
  *#attempt(scope: Scope): Generator<void, boolean> {
    const { seedUse } = scope;
    const canFollow = (): boolean => !seedUse || (seedUse.kind !== 'other' && (this.#learnt?.hasEveryDraw() ?? true));
    const steps = this.#learnAndProve(scope);
    for (let left = this.#budget(STEPS_FOR_WIDE_PROOF); canFollow() && left > 0; yield undefined) {
      if (steps.next().done)
        return canFollow() && (this.phase === 'proved' || !this.#hasWideScope() || this.gaps[0]?.kind === 'no-seed');
      if (this.phase === 'proving' && this.#hasWideScope()) left--;
    }
    return false;
  }

  #openingsOf({ earlier }: Scope): Opening[] {
    const { story, checker } = this.context;
    return [checker.after, ...earlier].flatMap((after) => {
      const state = after?.state ?? checker.earlierState;
      try {
        return { after, variables: startVariables(story, checker.seed, state && gameState(state)) };
      } catch {
        // Play has reported that this game cannot be carried over.
        return [];
      }
    });
  }

  *#learn(): Generator<void, KitModel> {
    const { story, sources, checker, from, isLazy, isSearched, invariants } = this.context;
    const learnt = yield* buildModel(story, {
      sources,
      seed: checker.seed,
      seedUse: this.#scope.seedUse,
      starts: this.#openings.map(({ variables }) => variables),
      from,
      isLazy,
      maxRuns: isSearched && !this.isWider() ? RUNS_FOR_WORDING : RUNS_FOR_A_PROOF,
      checkText: checker.rules.checkText,
      invariants: invariants?.all,
    });
    const { draws } = learnt.model;
    const tested = draws.size > 0 ? [...controlFlowOf(learnt.model, new Set()).levels.keys()] : [];
    this.#drawsMatter = tested.some((variable) => draws.has(variable));
    this.#learnt = learnt;
    return learnt;
  }

  *#learnAndProve(scope: Scope): Generator<void> {
    this.#scope = scope;
    this.#openings = this.#openingsOf(scope);
    this.#learnt = undefined;
    this.gaps.length = 0;
    this.phase = 'learning';
    const learnt = yield* this.#learn();
    if (this.context.isSearched && !learnt.isWhole) {
      const message =
        'Its functions read too many variables to learn, and a rule that reads a wording variable needs that';
      if (this.context.invariants?.readsWording) this.gaps.push({ kind: 'unlearnt', message });
      this.phase = 'failed';
      return;
    }
    yield;
    const runsBefore = learnt.runs();
    this.costInStates = () => (learnt.runs() - runsBefore) / RUNS_PER_STATE;
    this.phase = 'proving';
    try {
      const unlearnt = yield* this.#prove(learnt.model);
      this.gaps.unshift(...unlearnt.map((message): Gap => ({ kind: 'unlearnt', message })));
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      this.gaps.unshift({ kind: 'memory', message: 'The proof ran out of memory' });
    }
    const message = learnt.gap();
    if (message) this.gaps.push({ kind: 'unlearnt', message });
    this.phase = this.gaps.length === 0 ? 'proved' : 'failed';
  }

  #prove(model: Model): ReturnType<typeof prove> {
    const { checker, maxBytes, maxIdleMoves, onExample, isSearched, target } = this.context;
    return prove(model, {
      draw: random(checker.seed, 'proof'),
      maxBytes: this.#hasWideScope() ? Math.min(maxBytes, this.#budget(BYTES_FOR_WIDE_PROOF)) : maxBytes,
      maxIdleMoves,
      isSmall: isSearched && this.coversEarlierGames(),
      onlyGoal: target === undefined ? undefined : LABELS.scene(target),
      isWanted: (label) => this.#isWanted(label),
      onTarget: (label, route) => this.#onTarget(label, route),
      // A trap rests on the whole model, and no replay can confirm it. So it is believed only if the model is.
      onTrap: (route) => void (this.gaps.length === 0 && this.#checkerFor(route)?.replayToTrap(route.actions())),
      expand: (route, work) => {
        this.#checkerAt(route.start).run(() => answersIn(route.actions()), null, work);
        return ++this.#expansions < MAX_EXPANSIONS;
      },
      onTransition:
        onExample && (!isSearched || this.isWider())
          ? (before, action) => this.#playExample(before, action)
          : undefined,
      onQuery: (open, variables) => {
        this.query = { open, variables };
      },
    });
  }

  #checkerAt({ seed, index }: ModelStart): TurnChecker {
    const { checker } = this.context;
    return checker.withSeed(seed ?? checker.seed, this.#openings[index]?.after);
  }

  /** The checker on which a route can be played, if it has a seed. Without one, a fault is neither shown nor ruled out. */
  #checkerFor({ start }: ModelRoute): TurnChecker | undefined {
    if (start.seed) return this.#checkerAt(start);
    const message = 'Some outcomes of the story’s draws would lead to a fault, but no seed was found that has them all';
    if (this.gaps.length === 0) this.gaps.push({ kind: 'no-seed', message });
    return undefined;
  }

  /** Whether a target of the model has yet to be reached. */
  #isWanted(label: string): boolean {
    const { coverage, target } = this.context;
    const { kind, id, option } = readLabel(label);
    if (kind === 'scene' && id === target) return true;
    // The other scenes and options are still wanted, to say why a target is out of reach.
    if (target !== undefined && kind === 'fault') return false;
    if (kind === 'scene') return !coverage.scenes.has(id);
    if (kind === 'sampled') return !coverage.sampled.has(id);
    if (kind === 'ending') return !coverage.endings.has(id);
    if (kind === 'offered') return !coverage.isOffered(id, option);
    return kind === 'fault' || coverage.isOffered(id, option) === undefined;
  }

  #onTarget(label: string, route: ModelRoute): void {
    const { coverage, target } = this.context;
    const { kind, id, option } = readLabel(label);
    if (kind === 'scene' && id !== target) coverage.scenes.add(id);
    else if (kind === 'sampled') coverage.sampled.add(id);
    else if (kind === 'ending' && !route.start.seed) coverage.endings.add(id);
    else if (kind === 'declared' || kind === 'offered') coverage.addOption(id, option, kind === 'offered');
    else {
      const checker = this.#checkerFor(route);
      if (!checker) return;
      const { findings } = checker;
      const faultsBefore = findings.timesFaulted;
      checker.replay(answersIn(route.actions()));
      const reached = kind === 'scene' ? findings.routeToTarget : kind === 'ending' && findings.routeToEnding(id);
      const isConfirmed = findings.timesFaulted > faultsBefore || reached;
      const message =
        'A route did not play as it had been learnt, so the story may change something outside its variables';
      if (!isConfirmed && this.gaps.length === 0) this.gaps.push({ kind: 'impure', message });
    }
  }

  #playExample(before: State, action: Action): void {
    const { engine, onExample } = this.context;
    try {
      const { prompt } = engine.view(before);
      const [after, output] = engine.step(before, action);
      if (prompt) onExample?.({ before, prompt, action, output, after });
    } catch {
      // The fault is reported where there is a route to it.
    }
  }
}
