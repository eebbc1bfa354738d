import type { Action, Engine, State } from '../../engine/contract';
import type { IndexedStory } from '../../engine/index-story';
import { random } from '../../engine/random';
import type { Proof, ProofContext } from '../checkable';
import type { TurnChecker } from '../play/turn-checker';
import { controlFlowOf } from '../proof/control-flow';
import { OutOfMemory } from '../proof/diagrams';
import type { Model } from '../proof/model';
import { type ModelRoute, prove } from '../proof/prove';
import type { Observers } from '../report';
import type { KitCoverage } from './coverage';
import { readLabel } from './labels';
import { buildModel, type KitModel } from './model/build-model';
import type { SeedUse } from './seed-use';

/** The most runs of a story's functions before play: for a proof, and for a second look at a small story's wording. */
const RUNS_FOR_A_PROOF = 1_500_000;
const RUNS_FOR_WORDING = 10_000;
/** Visiting a state takes about as long as this many runs of a function. */
const RUNS_PER_STATE = 10;
/** Past this, a function has too many cases to learn during play. */
const MAX_EXPANSIONS = 20_000;
/** Past either of these, a story has too many draws to follow, and its seeds are sampled. A large story gets more. */
const STEPS_FOR_DRAWS = 2000;
const BYTES_FOR_DRAWS = 32 * 2 ** 20;
const LARGE_STORY_FACTOR = 8;

export interface KitProofContext extends ProofContext, Pick<Observers, 'onExample'> {
  readonly story: IndexedStory;
  readonly engine: Engine;
  readonly coverage: KitCoverage;
  readonly from: State | undefined;
  /** Is given if the proof should cover every seed. */
  readonly seedUse: SeedUse | undefined;
  /** Overrides how long the proof plays at random. With 0, the diagrams do all the work. */
  readonly maxIdleMoves?: number;
}

/** Something that keeps a proof from covering every state. */
export interface Gap {
  readonly kind: 'memory' | 'impure' | 'unlearnt' | 'no-seed';
  readonly message: string;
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
  /** Whether it is trying every outcome of each draw. Otherwise it is for one seed. */
  isForAllSeeds = false;
  #expansions = 0;
  #learnt: KitModel | undefined;
  #drawsMatter = false;

  constructor(private readonly context: KitProofContext) {
    this.steps = this.#run();
  }

  isWider(): boolean {
    const mayDraw = this.#learnt ? this.#drawsMatter : this.context.seedUse?.kind === 'draws';
    return this.isForAllSeeds && mayDraw;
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

  /** Tries for every seed, and falls back on one as soon as it is clear that the story's draws cannot be followed. */
  *#run(): Generator<void> {
    const { seedUse } = this.context;
    const canFollow = (): boolean => seedUse?.kind !== 'other' && (this.#learnt?.hasEveryDraw() ?? true);
    this.isForAllSeeds = seedUse !== undefined && canFollow();
    const steps = this.isForAllSeeds ? this.#learnAndProve(seedUse) : undefined;
    for (let taken = 0; steps && canFollow(); taken++) {
      if (this.#drawsMatter && taken > this.#budget(STEPS_FOR_DRAWS)) break;
      if (!steps.next().done) yield;
      else if (canFollow() && (this.phase === 'proved' || !this.#drawsMatter || this.gaps[0]?.kind === 'no-seed'))
        return;
      else break;
    }
    this.isForAllSeeds = false;
    this.gaps.length = 0;
    this.phase = 'learning';
    yield* this.#learnAndProve(undefined);
  }

  *#learnAndProve(seedUse: SeedUse | undefined): Generator<void> {
    const { story, checker, from, isLazy, isSearched } = this.context;
    const isForWording = isSearched && !this.isWider();
    const maxRuns = isForWording ? RUNS_FOR_WORDING : RUNS_FOR_A_PROOF;
    const { seed, rules } = checker;
    const after = checker.after?.state;
    const learnt = yield* buildModel(story, {
      seed,
      seedUse,
      after,
      from,
      isLazy,
      maxRuns,
      checkText: rules.checkText,
    });
    const { draws } = learnt.model;
    const tested = draws.size > 0 ? [...controlFlowOf(learnt.model, new Set()).levels.keys()] : [];
    this.#drawsMatter = tested.some((variable) => draws.has(variable));
    this.#learnt = learnt;
    if (isSearched && !learnt.isWhole) {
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
    const { checker, maxBytes, maxIdleMoves, onExample, isSearched } = this.context;
    return prove(model, {
      draw: random(checker.seed, 'proof'),
      maxBytes: this.#drawsMatter ? Math.min(maxBytes, this.#budget(BYTES_FOR_DRAWS)) : maxBytes,
      maxIdleMoves,
      isWanted: (label) => this.#isWanted(label),
      onTarget: (label, route) => this.#onTarget(label, route),
      // A trap rests on the whole model, and no replay can confirm it. So it is believed only if the model is.
      onTrap: (route) => void (this.gaps.length === 0 && this.#checkerFor(route)?.replayToTrap(route.actions())),
      onTransition:
        onExample && (!isSearched || this.isWider())
          ? (before, action) => this.#playExample(before, action)
          : undefined,
      onQuery: (open, variables) => {
        this.query = { open, variables };
      },
      expand: (route, work) => {
        checker.withSeed(route.start.seed ?? checker.seed).run(() => answersIn(route.actions()), null, work);
        return ++this.#expansions < MAX_EXPANSIONS;
      },
    });
  }

  /** The checker on which a route can be played, if it has a seed. Without one, a fault is neither shown nor ruled out. */
  #checkerFor({ start }: ModelRoute): TurnChecker | undefined {
    if (start.seed) return this.context.checker.withSeed(start.seed);
    const message = 'Some outcomes of the story’s draws would lead to a fault, but no seed was found that has them all';
    if (this.gaps.length === 0) this.gaps.push({ kind: 'no-seed', message });
    return undefined;
  }

  /** Whether a target of the model has yet to be reached. */
  #isWanted(label: string): boolean {
    const { coverage } = this.context;
    const { kind, id, option } = readLabel(label);
    if (kind === 'scene') return !coverage.scenes.has(id);
    if (kind === 'sampled') return !coverage.sampled.has(id);
    if (kind === 'ending') return !coverage.endings.has(id);
    if (kind === 'offered') return !coverage.isOffered(id, option);
    return kind === 'fault' || coverage.isOffered(id, option) === undefined;
  }

  #onTarget(label: string, route: ModelRoute): void {
    const { coverage } = this.context;
    const { kind, id, option } = readLabel(label);
    if (kind === 'scene') coverage.scenes.add(id);
    else if (kind === 'sampled') coverage.sampled.add(id);
    else if (kind === 'ending' && !route.start.seed) coverage.endings.add(id);
    else if (kind === 'declared' || kind === 'offered') coverage.addOption(id, option, kind === 'offered');
    else {
      const checker = this.#checkerFor(route);
      if (!checker) return;
      const { findings } = checker;
      const faultsBefore = findings.timesFaulted;
      checker.replay(answersIn(route.actions()));
      const isConfirmed = findings.timesFaulted > faultsBefore || (kind === 'ending' && findings.routeToEnding(id));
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
