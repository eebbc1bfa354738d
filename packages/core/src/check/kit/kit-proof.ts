import type { Action, Engine, State } from '../../engine/contract';
import type { IndexedStory } from '../../engine/index-story';
import { random } from '../../engine/random';
import type { Proof, ProofContext } from '../checkable';
import { OutOfMemory } from '../proof/diagrams';
import type { Model } from '../proof/model';
import { prove } from '../proof/prove';
import type { Observers } from '../report';
import type { KitCoverage } from './coverage';
import { readLabel } from './labels';
import { buildModel } from './model/build-model';

/** The most runs of a story's functions before play: for a proof, and for a second look at a small story's wording. */
const RUNS_FOR_A_PROOF = 1_500_000;
const RUNS_FOR_WORDING = 10_000;
/** Visiting a state takes about as long as this many runs of a function. */
const RUNS_PER_STATE = 10;
/** Past this, a function has too many cases to learn during play. */
const MAX_EXPANSIONS = 20_000;

export interface KitProofContext extends ProofContext, Pick<Observers, 'onExample'> {
  readonly story: IndexedStory;
  readonly engine: Engine;
  readonly coverage: KitCoverage;
  readonly from: State | undefined;
  /** Overrides how long the proof plays at random. With 0, the diagrams do all the work. */
  readonly maxIdleMoves?: number;
}

/** Something that keeps a proof from covering every state. */
export interface Gap {
  readonly kind: 'memory' | 'impure' | 'unlearnt';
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
  #expansions = 0;

  constructor(private readonly context: KitProofContext) {
    this.steps = this.#run();
  }

  status(): ReturnType<Proof['status']> {
    if (this.phase === 'failed') return 'unsupported';
    return this.phase === 'proved' ? 'proved' : 'running';
  }

  activity(): string {
    if (this.phase === 'learning') return 'Learning the story’s functions…';
    return this.phase === 'proving' ? `Proving… ${this.query.open} questions open` : '';
  }

  *#run(): Generator<void> {
    const { story, checker, from, isLazy, isSearched } = this.context;
    const maxRuns = isSearched ? RUNS_FOR_WORDING : RUNS_FOR_A_PROOF;
    const { seed, rules } = checker;
    const learnt = yield* buildModel(story, { seed, from, isLazy: isLazy, maxRuns, checkText: rules.checkText });
    if (isSearched && !learnt.isWhole) {
      this.phase = 'failed';
      return;
    }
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
      maxBytes: maxBytes,
      maxIdleMoves: maxIdleMoves,
      isWanted: (label) => this.#isWanted(label),
      onTarget: (label, route) => this.#onTarget(label, route),
      // A trap rests on the whole model, and no replay can confirm it. So it is believed only if the model is.
      onTrap: (route) => void (this.gaps.length === 0 && checker.replayToTrap(route)),
      onTransition: onExample && !isSearched ? (before, action) => this.#playExample(before, action) : undefined,
      onQuery: (open, variables) => {
        this.query = { open, variables };
      },
      expand: (route, work) => {
        checker.running = { path: () => answersIn(route()), scene: null };
        work();
        checker.running = undefined;
        return ++this.#expansions < MAX_EXPANSIONS;
      },
    });
  }

  /** Whether a target of the model has yet to be reached. */
  #isWanted(label: string): boolean {
    const { coverage, checker } = this.context;
    const { kind, id, option } = readLabel(label);
    if (kind === 'scene') return !coverage.scenes.has(id);
    if (kind === 'ending') return !checker.findings.routeToEnding(id);
    if (kind === 'offered') return !coverage.isOffered(id, option);
    return kind === 'fault' || coverage.isOffered(id, option) === undefined;
  }

  #onTarget(label: string, route: () => Action[]): void {
    const { coverage, checker } = this.context;
    const { kind, id, option } = readLabel(label);
    if (kind === 'scene') coverage.scenes.add(id);
    else if (kind === 'declared' || kind === 'offered') coverage.addOption(id, option, kind === 'offered');
    else {
      const { findings } = checker;
      const faultsBefore = findings.timesFaulted;
      checker.replay(answersIn(route()));
      const isConfirmed = findings.timesFaulted > faultsBefore || (kind === 'ending' && findings.routeToEnding(id));
      const message = 'A route did not play as it had been learnt, so the story may use Math.random or the clock';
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
