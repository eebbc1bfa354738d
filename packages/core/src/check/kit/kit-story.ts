import type { Engine, StoryInfo } from '../../engine/contract';
import { buildEngine } from '../../engine/create-engine';
import type { CheckOptions } from '../check';
import type { Checkable } from '../checkable';
import { KitCoverage } from './coverage';
import { declared, describeError, internalsOf, stateKeys } from './internals';
import { KitProof } from './kit-proof';
import { Memo } from './memo';
import { notesOn } from './notes';

/** A story is small while its states times its variables come to less than this. */
const SMALL_STORY = 1_000_000;
/** A state's other parts cost about as much as this many variables. */
const STATE_OVERHEAD = 4;
const RANDOM_TURNS = 1500;

/**
 * A kit story, as the checker needs it. An engine that `createEngine` did not make, or that has a `step` of its own, is
 * played as it is, with no proof.
 */
export function kitStory(given: Engine, info: StoryInfo, options: CheckOptions): Checkable {
  const { from, maxStates, onTurn, onExample } = options;
  const internals = internalsOf(given, info.id);
  const source = internals?.step === given.step ? internals.story : undefined;
  const coverage = new KitCoverage(info, internals, source !== undefined);
  const memo = new Memo();
  const onScene = (id: string): void => void coverage.scenes.add(id);
  const engine = source ? buildEngine([memo.withCachedDistort(source.source)], { guard: memo.guard, onScene }) : given;
  // `onTurn` is promised every turn, and `maxStates` asks for the plain search.
  const provable = onTurn || maxStates !== undefined ? undefined : source;
  const variables = [...(provable?.variables.values() ?? [])];
  const hasWording = variables.some(({ wording }) => wording);

  return {
    engine,
    info,
    isJavaScript: true,
    plainSearch: { keyOf: stateKeys(engine, info.id), smallSize: SMALL_STORY / (variables.length + STATE_OVERHEAD) },
    randomPlay: { maxTurns: RANDOM_TURNS },
    samplesAt: (state) => internals && declared(internals, state).samples,
    onState(state, view) {
      coverage.addState(view, internals && view.prompt?.kind === 'choice' ? declared(internals, state).options : []);
    },
    memoised: source && ((state, check) => memo.passes(state, check)),
    describeError,
    describeTrap: ({ id }) => ({
      kind: 'trap',
      scene: id,
      message: `Scene "${id}": from here, no ending can be reached. Is a goTo missing, here or further on?`,
    }),
    // The plain search assumes that a variable marked `wording` affects only text. The proof does not.
    startProof: (context) =>
      provable && (!context.isSearched || hasWording)
        ? new KitProof({ ...context, story: provable, engine, coverage, from, onExample })
        : undefined,
    notes: (progress) => notesOn(progress, hasWording),
    coverage: (isComplete) => ({ unreachedFaults: isComplete && !from ? coverage.unreached() : [] }),
  };
}
