import { allowanceFor, type Checkable, type CheckOptions, DEFAULT_MAX_STATES, seedsOf } from '@emptydesk/core/check';
import { gameOf, type InkRuntime } from '../engine/game';
import { Coverage } from './coverage';
import { READS_PER_RUN } from './cut-points';
import { FalseEnds } from './false-ends';
import { FaultFactory } from './faults';
import { InkProof, type InkProofOptions } from './ink-proof';
import { notesOn } from './notes';
import { observedEngine, TurnFailed } from './observed-engine';

/** Random play stops after so many turns, or once so many have shown nothing new. */
const MAX_RANDOM_TURNS = 2000;
const MAX_IDLE_TURNS = 150;

export interface InkCheckOptions extends CheckOptions, Partial<Pick<InkProofOptions, 'readsPerRun' | 'onLines'>> {
  /** The script's file, for JSON that does not say where its lines were. */
  readonly file?: string;
  /** Sentences on how its game was taken to drive it. */
  readonly assumptions?: readonly string[];
  readonly notes?: readonly string[];
}

/** An ink script, as the checker needs it. Its proof covers every seed at once, so all the seeds share one. */
export function inkStory(
  runtime: InkRuntime,
  options: InkCheckOptions,
): Checkable & { readonly proof: () => InkProof | undefined } {
  const { script } = runtime;
  const { file = '', readsPerRun = READS_PER_RUN, onLines = (): void => {}, maxStates = DEFAULT_MAX_STATES } = options;
  const from = options.from && gameOf(options.from);
  const coverage = new Coverage(script);
  const faults = new FaultFactory(script, file);
  const falseEnds = new FalseEnds(script, !runtime.machine.driver.hasEntries, coverage);
  const { engine, info, lastTurn, takeCost } = observedEngine(runtime, falseEnds, ({ lines, offers }) =>
    onLines(lines, offers),
  );
  const seeds = seedsOf({ engine }, options);
  let proof: InkProof | undefined;

  return {
    engine,
    info,
    isJavaScript: false,
    randomPlay: {
      maxTurns: MAX_RANDOM_TURNS,
      maxIdleTurns: MAX_IDLE_TURNS,
      covered: () => coverage.shown.size,
      lastTurnCost: takeCost,
    },
    onState: () => {},
    describeError(error) {
      if (error instanceof TurnFailed) return faults.ofFailure(error.failure);
      throw error;
    },
    describeTrap: (prompt) => faults.ofTrap(prompt),
    describeBrokenRule: (broken, state, text) => faults.ofBrokenRule(broken, lastTurn(state), text),
    startProof(context) {
      proof ??= new InkProof({
        ...context,
        runtime,
        seeds,
        from,
        observer: falseEnds,
        faults,
        isAllowed: (problem) => allowanceFor(problem, options.allow) !== undefined,
        readsPerRun,
        onLines,
        maxStates,
      });
      return proof;
    },
    assumptions: () => [...(options.assumptions ?? [])],
    notes: () => [...(options.notes ?? []), ...(proof ? notesOn(proof, runtime) : [])],
    coverage(isComplete) {
      const { lines: total, unreached } = coverage.summary(file);
      const lines = { total, shown: total - unreached.length };
      const end = isComplete && !from ? falseEnds.unreachedEnd() : undefined;
      const unreachedFaults = end ? [faults.ofUnreachedEnd(end)] : [];
      return { runs: proof?.model.runs ?? 0, lines, unreached: isComplete ? unreached : [], unreachedFaults };
    },
    proof: () => proof,
  };
}
