import {
  allowanceFor,
  type Checkable,
  type CheckOptions,
  DEFAULT_MAX_STATES,
  type Route,
  seedsOf,
  type Target,
} from '@emptydesk/core/check';
import { gameOf, type InkRuntime } from '../engine/game';
import { callOf } from '../engine/offers';
import type { InkObject } from '../inkjs';
import { containerAt } from '../script/objects';
import { Coverage } from './coverage';
import { READS_PER_RUN } from './cut-points';
import { FalseEnds } from './false-ends';
import { FaultFactory } from './faults';
import { featuresIn } from './features';
import { InkProof, type InkProofOptions } from './ink-proof';
import { InkInvariants, type Invariant } from './invariants';
import { LineRoutes } from './line-routes';
import { riskOfRunningOut } from './menu-risk';
import { notesOn } from './notes';
import { observedEngine, TurnFailed } from './observed-engine';
import { staticallyPossible } from './static-proof';
import { GoalObserver, goalNamed } from './target';
import { type Possible, reasonsFor, verdictsOn } from './verdicts';

/** Before a proof is set up, which takes longer for a longer script, play gets a turn for each so many objects. */
const OBJECTS_PER_FIRST_TURN = 25;
/** So much work on diagrams takes as long as a turn. */
const WORK_PER_TURN = 1000;

export interface InkCheckOptions extends CheckOptions, Partial<Pick<InkProofOptions, 'readsPerRun' | 'onLines'>> {
  /** The script's file, for JSON that does not say where its lines were. */
  readonly file?: string;
  /** Sentences on how its game was taken to drive it. */
  readonly assumptions?: readonly string[];
  readonly notes?: readonly string[];
  readonly keepsRoutes?: boolean;
  readonly invariants?: readonly Invariant[];
}

export interface InkCheckable extends Checkable {
  readonly proof: () => InkProof | undefined;
  /** The pieces of text that have been shown. */
  readonly shown: ReadonlySet<InkObject>;
  /** Those that other threads have shown. They are kept apart, so that they do not steer this thread's search. */
  readonly shownElsewhere: Set<InkObject>;
  /** With `keepsRoutes`, a way to each piece that a real game has shown. */
  readonly routes: ReadonlyMap<InkObject, () => Route>;
}

/** An ink script, as the checker needs it. Its proof covers every seed at once, so all the seeds share one. */
export function inkStory(runtime: InkRuntime, options: InkCheckOptions): InkCheckable {
  const { script, machine } = runtime;
  const { file = '', readsPerRun = READS_PER_RUN, onLines = (): void => {}, maxStates = DEFAULT_MAX_STATES } = options;
  const from = options.from && gameOf(options.from);
  const faults = new FaultFactory(script, file);
  const watch = (onShown?: (piece: InkObject) => void): { coverage: Coverage; falseEnds: FalseEnds } => {
    const coverage = new Coverage(script, onShown);
    return { coverage, falseEnds: new FalseEnds(script, !machine.driver.hasEntries, coverage) };
  };
  const lineRoutes = options.keepsRoutes ? new LineRoutes() : undefined;
  const real = watch((piece) => {
    goal?.onShown(piece);
    lineRoutes?.onShown(piece);
  });
  const goal: GoalObserver | undefined =
    options.target === undefined ? undefined : new GoalObserver(goalNamed(script, options.target), real.falseEnds);
  const approximate = watch();
  const { engine, info, lastTurn, observer, cost } = observedEngine(
    runtime,
    goal ?? real.falseEnds,
    ({ lines, offers }) => onLines(lines, offers),
    (outcome) => goal?.isHitBy(outcome) ?? false,
  );
  const invariants = options.invariants?.[0] && new InkInvariants(options.invariants, runtime, faults, lastTurn);
  const seeds = seedsOf({ engine }, options);
  const entries = [...machine.driver.parameters.keys()].flatMap((entry) => containerAt(script.root, entry) ?? []);
  const featuresOf = featuresIn(runtime);
  const shownElsewhere = new Set<InkObject>();
  let proof: InkProof | undefined;
  let ruledIn: Possible | undefined;

  /** What has not been ruled out. A save may stand anywhere and hold anything, so from one only a search can do that. */
  function possible(isComplete: boolean): Possible {
    if (isComplete) {
      const all = [real.coverage, ...(proof?.approximation ? [approximate.coverage] : [])];
      return {
        canShow: (piece) => all.some(({ shown }) => shown.has(piece)),
        canRun: (object) => all.some(({ ran }) => ran.has(object)),
      };
    }
    ruledIn ??= from
      ? { canShow: () => true, canRun: () => true }
      : staticallyPossible(runtime, [script.root, ...entries]);
    return ruledIn;
  }

  function targetOf(observer: GoalObserver): Target {
    const { kind, objects } = observer.goal;
    const [first = script.root] = objects;
    return {
      takeHit: () => observer.takeHit(),
      isRuledOut(isComplete) {
        // A flow can end without an END, so only a search can rule that out. It has confirmed each end that it met.
        if (kind === 'end') return isComplete && !proof?.approximation;
        const { canShow, canRun } = possible(isComplete);
        return ![...objects].some(kind === 'text' ? canShow : canRun);
      },
      whyNever(isComplete) {
        const message = reasonsFor(script, [script.root, ...entries], possible(isComplete))(first);
        return faults.ofUnreached(first, message);
      },
    };
  }

  return {
    engine: lineRoutes?.watching(engine) ?? engine,
    info,
    isJavaScript: false,
    invariants,
    target: goal && targetOf(goal),
    finding: {
      covered: () => real.coverage.shown.size,
      valuesOf: (state) => featuresOf(lastTurn(state)),
      riskOfRunningOut: (state) => riskOfRunningOut(script, gameOf(state)),
      cost: () => cost() + (proof?.work ?? 0) / WORK_PER_TURN + (proof ? proof.runs - proof.model.runs : 0),
      firstTurns: script.objects.length / OBJECTS_PER_FIRST_TURN,
      variesSeed: runtime.hasDraws && !from,
    },
    onState: (state, _view, route) => lineRoutes?.onState(state, route),
    // `look` and `hint` run nothing of the script.
    memoised: () => true,
    describeError(error) {
      if (error instanceof TurnFailed) return faults.ofFailure(error.failure);
      throw error;
    },
    describeTrap: (prompt) => faults.ofTrap(prompt),
    describeBrokenRule: (broken, state, text) => faults.ofBrokenRule(broken, lastTurn(state), text),
    startProof(context) {
      const isAllowed: InkProofOptions['isAllowed'] = (problem) => allowanceFor(problem, options.allow) !== undefined;
      const shared = {
        ...context,
        runtime,
        seeds,
        from,
        observer,
        faults,
        isAllowed,
        readsPerRun,
        onLines,
        maxStates,
        invariants,
        goal,
      };
      proof ??= new InkProof({
        ...shared,
        approximate: () => new InkProof({ ...shared, approximateObserver: approximate.falseEnds }),
      });
      return proof;
    },
    assumptions: () => [...(options.assumptions ?? [])],
    notes: () => [...(options.notes ?? []), ...(proof ? notesOn(proof, runtime) : [])],
    coverage(isComplete) {
      const standing = from?.offers.flatMap(({ target, frames }) => [
        containerAt(script.root, target),
        ...frames.map((frame) => callOf(script, frame)),
      ]);
      const starts = [...(standing ?? [script.root]), ...entries].flatMap((start) => start ?? []);
      const shown = new Set([...real.coverage.shown, ...shownElsewhere]);
      const verdicts = verdictsOn(script, { file, starts, shown, possible: possible(isComplete) });
      const end =
        isComplete && !from ? (proof?.approximation ? approximate : real).falseEnds.unreachedEnd() : undefined;
      return { ...verdicts, file, runs: proof?.runs ?? 0, unreachedFaults: end ? [faults.ofUnreachedEnd(end)] : [] };
    },
    proof: () => proof,
    shown: real.coverage.shown,
    shownElsewhere,
    routes: lineRoutes?.routes ?? new Map(),
  };
}
