import type { State } from '../engine/contract';
import { gameState } from '../engine/create-engine';
import type { IndexedStory } from '../engine/index-story';
import { byProof } from './kit/prove-model';
import { Inspector, type InspectorPlan } from './play/turn-checker';
import { kitModel } from './kit/model/build-model';
import { type PlainPlan, PlainSearch } from './plain/plain-search';
import { playAtRandom } from './play/random-player';

/** States times variables: a story up to this size is searched state by state, which gives exact figures. */
const SMALL_STORY = 1_000_000;
const RANDOM_MOVES = 1500;
/** The most runs of a story's functions before play, for a proof, and for a second look at a small story's wording. */
const RUNS_FOR_A_PROOF = 1_500_000;
const RUNS_FOR_WORDING = 10_000;
/** Visiting a state takes about as long as this many runs of a function. */
const RUNS_A_STATE = 10;
const MOST_NAMES = 12;

export interface ExaminationPlan extends InspectorPlan, PlainPlan {
  /** The story, if the proof may be used on it. */
  readonly provable: IndexedStory | undefined;
  readonly mostBytes: number;
}

export type Examination = ReturnType<typeof examine>;

function listed(names: readonly string[]): string {
  return (
    names.slice(0, MOST_NAMES).join(', ') + (names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '')
  );
}

/** The variables that differ among some states, with those that have the most values first. */
function mostVaried(states: readonly State[]): string[] {
  const values = new Map<string, Set<unknown>>();
  for (let index = 0; index < states.length; index += Math.ceil(states.length / 2000)) {
    for (const [name, value] of Object.entries(gameState(states[index] ?? {}).variables ?? {})) {
      values.set(name, (values.get(name) ?? new Set()).add(value));
    }
  }
  return [...values]
    .filter(([, { size }]) => size > 1)
    .sort(([, a], [, b]) => b.size - a.size)
    .map(([name]) => name);
}

/** Checks one seed: state by state while the story seems small, then by proof, and failing that, state by state again. */
export function examine(plan: ExaminationPlan, seed: string, isCautious: boolean) {
  const { engine, findings, provable, from, mostBytes } = plan;
  const inspector = new Inspector(plan, seed);
  const search = new PlainSearch(plan, inspector);
  const variables = [...(provable?.variables.values() ?? [])];
  const hasWording = variables.some(({ wording }) => wording);
  let phase: 'plain' | 'learning' | 'proving' | 'done' = 'plain';
  let question = { open: 0, names: [] as readonly string[] };
  let doubts: string[] = [];
  let isProved = false;

  function* tryProof(story: IndexedStory): Generator<void> {
    phase = 'learning';
    const mostRuns = search.isComplete ? RUNS_FOR_WORDING : RUNS_FOR_A_PROOF;
    const { model, isWhole, runs, doubt } = yield* kitModel(story, { seed, from, isCautious, mostRuns });
    if (search.isComplete && !isWhole) return;
    phase = 'proving';
    const onQuestion = (open: number, names: readonly string[]): void => {
      question = { open, names };
    };
    const wantsExits = plan.onExample !== undefined && !search.isComplete;
    const proof = byProof(model, inspector, { engine, findings, mostBytes, wantsExits, onQuestion });
    const [statesBefore, runsBefore] = [search.graph.size, runs()];
    let step = proof.next();
    for (; !step.done; step = proof.next()) {
      yield;
      // Learning during play can cost more than visiting every state would, so the plain search gets as much time.
      const fairShare = statesBefore + (runs() - runsBefore) / RUNS_A_STATE;
      if (search.isComplete || fairShare <= search.graph.size) continue;
      yield* search.run(fairShare);
      if (search.isComplete) return;
    }
    doubts = [...step.value, ...[doubt() ?? []].flat()];
    isProved = doubts.length === 0;
  }

  function* steps(): Generator<void> {
    const small = SMALL_STORY / (variables.length + 4);
    yield* search.run(small / 4);
    // An observer of turns gets a small story's nearest first.
    if (!search.isComplete && !plan.onTurn && !plan.onExample && plan.maxStates > small)
      yield* playAtRandom(inspector, RANDOM_MOVES);
    yield* search.run(small);
    // The plain search takes a `wording` variable at its word, and the proof does not.
    if (provable && (!search.isComplete || hasWording)) yield* tryProof(provable);
    if (!isProved && !search.isComplete) {
      phase = 'plain';
      yield* search.run();
    }
    phase = 'done';
  }

  function notes(): string[] {
    if (phase === 'done' && isProved) return [];
    if (phase === 'done' && search.isComplete)
      return hasWording ? ['The variables marked as wording were trusted to change only words.'] : [];
    const tangled =
      question.names.length > 0 &&
      `The question in hand depends on ${listed(question.names)}. Narrow their ranges, or check from a later save.`;
    const varied = mostVaried(search.frontier);
    const all = [
      ...doubts
        .slice(0, 3)
        .map(
          (doubt) =>
            `${doubt}${doubt.startsWith('A function') ? ', which is too many cases to try. Split it into functions that each read a few' : ''}.`,
        ),
      phase === 'learning' && 'It was still learning what the story’s functions do.',
      phase === 'proving' && `It was proving the story, with ${question.open} questions open.`,
      (phase === 'proving' || doubts.some((doubt) => doubt.includes('memory'))) && tangled,
      phase !== 'proving' &&
        doubts.length === 0 &&
        varied.length > 0 &&
        `The variables with the most values are ${listed(varied)}.`,
    ];
    return all.flatMap((note) => note || []);
  }

  function result(): { isComplete: boolean; isExact: boolean; states: number; notes: string[] } {
    // After a proof, the plain search only shortens the way to a trap that the proof has found.
    search.reportTraps((scene) => !isProved || findings.hasTrap(scene));
    const isComplete = phase === 'done' && (isProved || search.isComplete);
    return { isComplete, isExact: search.isComplete, states: search.graph.size, notes: notes() };
  }

  function activity(): string {
    if (phase === 'learning') return 'Learning the story’s functions…';
    return phase === 'proving' ? `Proving… ${question.open} questions open` : '';
  }

  return { inspector, steps: steps(), result, activity };
}
