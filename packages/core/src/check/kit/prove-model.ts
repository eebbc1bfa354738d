import type { Action, Engine } from '../../engine/contract';
import { random } from '../../engine/random';
import type { Model } from '../proof/model';
import { prove } from '../proof/prove';
import { TooBig } from '../proof/diagrams';
import { trapAt } from '../faults';
import type { Findings } from '../findings';
import type { Inspector } from '../play/turn-checker';
import { readLabel } from './labels';

/** Past this, a function has too many cases to learn from play. */
const MOST_GROWTHS = 20_000;

export interface ProofPlan {
  readonly engine: Engine;
  readonly findings: Findings;
  readonly mostBytes: number;
  /** Random play stops once this many moves have shown nothing new. */
  readonly patience?: number;
  /** Whether to play every move to each place that it leads to, for `onExample`. */
  readonly wantsExits: boolean;
  readonly onQuestion: (open: number, variables: readonly string[]) => void;
}

/**
 * Runs the proof on a model, and plays each route that it finds on the real engine before believing it. Gives the
 * reasons that the proof is not whole, if there are any.
 */
export function* byProof(model: Model, inspector: Inspector, plan: ProofPlan): Generator<void, string[]> {
  const { engine, findings, mostBytes, patience, onQuestion } = plan;
  const doubts = new Set<string>();
  let growths = 0;

  function confirm(isSeen: boolean): void {
    if (!isSeen)
      doubts.add('A route did not play as it had been learnt, so the story may use Math.random or the clock');
  }

  /** `look` and `hint` are tried in every state, and so are no part of a route. */
  const answers = (route: readonly Action[]): Action[] =>
    route.filter(({ type }) => type !== 'look' && type !== 'hint');

  function isWanted(label: string): boolean {
    const { kind, id, option } = readLabel(label);
    if (kind === 'scene') return !findings.scenes.has(id);
    if (kind === 'ending') return !findings.hasEnding(id);
    return (
      kind === 'fault' ||
      (kind === 'offered' ? !findings.isOffered(id, option) : findings.isOffered(id, option) === undefined)
    );
  }

  function onMark(label: string, route: () => Action[]): void {
    const { kind, id, option } = readLabel(label);
    const faultsSeen = findings.timesFaulted;
    if (kind === 'scene') findings.scenes.add(id);
    else if (kind === 'declared' || kind === 'offered') findings.seeOption(id, option, kind === 'offered');
    else {
      inspector.replay(answers(route()));
      confirm(
        kind === 'ending'
          ? findings.hasEnding(id) || findings.timesFaulted > faultsSeen
          : findings.timesFaulted > faultsSeen,
      );
    }
  }

  function onTrap(route: Action[]): void {
    // A trap rests on the whole model, and no replay can confirm it.
    const state = doubts.size === 0 && inspector.replay(route);
    if (state) inspector.fault(trapAt(engine.view(state).prompt?.id ?? null), () => route);
  }

  try {
    const causes = yield* prove(model, {
      ...{ draw: random(inspector.seed, 'proof'), mostBytes, patience, isWanted, onMark, onTrap, onQuestion },
      onExit: plan.wantsExits ? (before, action) => inspector.example(before, action) : undefined,
      grow(route, work) {
        inspector.running = { way: () => answers(route()), scene: null };
        work();
        inspector.running = undefined;
        return ++growths < MOST_GROWTHS;
      },
    });
    return [...causes, ...doubts];
  } catch (error) {
    if (!(error instanceof TooBig)) throw error;
    return ['The proof ran out of memory'];
  }
}
