import { type Checkable, type CheckOptions, DEFAULT_MAX_STATES, seedsOf } from '@emptydesk/core/check';
import { gameOf, type Rules } from '../engine/game';
import { Coverage } from './coverage';
import { FaultWriter } from './faults';
import { InkProof, type InkProofOptions } from './ink-proof';
import { assumptionsOf, causesOf, doubtsOf } from './notes';
import { observedEngine, TurnFailed } from './observed-engine';
import { READS_A_RUN } from './pauses';
import { DryThreads } from './threads';

/** Random play stops after so many turns, or once so many have shown nothing new. */
const MAX_RANDOM_TURNS = 2000;
const MAX_IDLE_TURNS = 150;

export interface InkCheckOptions extends CheckOptions, Partial<Pick<InkProofOptions, 'readsARun' | 'onLines'>> {
  /** The script's file, for JSON that does not say where its lines were. */
  readonly file?: string;
}

/** An ink script, as the checker needs it. Its proof covers every seed at once, so all the seeds share one. */
export function inkStory(
  rules: Rules,
  options: InkCheckOptions,
): Checkable & { readonly proof: () => InkProof | undefined } {
  const { script } = rules;
  const { file = '', readsARun = READS_A_RUN, onLines = (): void => {}, maxStates = DEFAULT_MAX_STATES } = options;
  const from = options.from && gameOf(options.from);
  const coverage = new Coverage(script);
  const faults = new FaultWriter(script, file);
  const threads = new DryThreads(script);
  const { engine, info, lastTurn, takeCost } = observedEngine(rules, coverage, ({ lines, offers }) =>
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
    onState(state, _, route) {
      const stall = lastTurn(state)?.stall;
      if (stall) threads.add(stall, route());
    },
    describeError(error) {
      if (error instanceof TurnFailed) return faults.ofFailure(error.mishap);
      throw error;
    },
    describeTrap: (prompt) => faults.ofTrap(prompt),
    describeBrokenRule: (broken, state, text) => faults.ofBrokenRule(broken, lastTurn(state), text),
    startProof(context) {
      proof ??= new InkProof({
        ...context,
        rules,
        seeds,
        from,
        coverage,
        faults,
        threads,
        readsARun,
        onLines,
        maxStates,
      });
      return proof;
    },
    notes() {
      if (!proof) return threads.notes();
      if (proof.status() === 'proved') return [...threads.notes(), ...assumptionsOf(proof, rules.hasDraws)];
      return [
        ...threads.notes(),
        ...doubtsOf(proof, script),
        ...(proof.phase === 'done' ? [] : causesOf(proof, script)),
      ];
    },
    coverage(isComplete) {
      const { lines: total, unreached } = coverage.summary(file);
      const lines = { total, shown: total - unreached.length };
      return { runs: proof?.model.runs ?? 0, lines, unreached: isComplete ? unreached : [] };
    },
    proof: () => proof,
  };
}
