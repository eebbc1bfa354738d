import type { Engine, State, StoryInfo } from '../../engine/contract';
import { buildEngine, gameState } from '../../engine/create-engine';
import { type CheckOptions, isForAllSeeds } from '../check';
import type { Checkable, SeedProgress } from '../checkable';
import { answersTo, isTriedWhole } from './answers';
import { assumptionsOf } from './assumptions';
import { KitCoverage } from './coverage';
import { findEarlierGames } from './earlier-games';
import { declared, describeError, internalsOf, stateKeys } from './internals';
import { type Always, KitInvariants } from './invariants';
import { KitProof } from './kit-proof';
import { Memo } from './memo';
import { notesOn } from './notes';
import { findOuterState, playingTwice } from './outer-state';
import { requiringPurity } from './purity';
import { SeedUse, trackingSeed } from './seed-use';
import { type Declarations, Sources } from './sources';
import { sceneNamed } from './target';
import { whyNever } from './why-never';

/** A turn copies the variables, so with more than this many, its time grows with their number. */
const VARIABLES_IN_ORDINARY_TURN = 50;

/** A story is small while its states times its variables come to less than this. */
const SMALL_STORY = 1_000_000;
/** A state's other parts cost about as much as this many variables. */
const STATE_OVERHEAD = 4;
/** After the first, seeds are sampled for about this many steps, which is a few seconds. */
const STEPS_FOR_SEEDS = 1500;
const MAX_SEEDS = 3000;

export interface KitOptions extends CheckOptions {
  readonly declarations?: Declarations;
  readonly always?: Always;
}

/**
 * A kit story, as the checker needs it. An engine that `createEngine` did not make, or that has a `step` of its own, is
 * played as it is, with no proof.
 */
export function kitStory(
  given: Engine,
  info: StoryInfo,
  options: KitOptions,
): Checkable & { readonly seedUse: SeedUse } {
  const { from, maxStates, onTurn, onExample, declarations, always = {} } = options;
  const internals = internalsOf(given, info.id);
  const source = internals?.step === given.step ? internals.story : undefined;
  const coverage = new KitCoverage(info, internals, source !== undefined);
  const memo = new Memo();
  const hasRules = Object.keys(always).length > 0;
  if (hasRules && !internals) throw new RangeError('"always" needs an engine made by createEngine().');
  const invariants = hasRules ? internals && new KitInvariants(internals.story, always) : undefined;
  const target = source && options.target !== undefined ? sceneNamed(source, options.target) : undefined;
  let hasHitTarget = false;

  function onScene(id: string): void {
    coverage.scenes.add(id);
    hasHitTarget ||= id === target;
  }

  function takeHit(): boolean {
    const wasHit = hasHitTarget;
    hasHitTarget = false;
    return wasHit;
  }

  const follows = source?.source.carry && given.stories.find(({ id }) => id === info.follows);
  const before = follows && follows !== info ? internalsOf(given, follows.id)?.story.source : undefined;
  const stories = source && [memo.withCachedDistort(source.source), ...(before ? [before] : [])];
  const instrumented = stories && buildEngine(stories, { guard: memo.guard, onScene });
  const isForAll = isForAllSeeds(options);
  const seedUse = new SeedUse();
  const played = instrumented && internalsOf(instrumented, info.id)?.story;
  if (!played) seedUse.kind = 'other';
  const tracked = played && isForAll ? trackingSeed(instrumented, played, seedUse) : instrumented;
  const sources = internals && new Sources(internals.story, declarations);
  const { faults: impurities = [], suspects = [] } = sources ? findOuterState(sources) : {};
  const watched = tracked ? requiringPurity(tracked) : given;
  const engine = suspects.length > 0 ? playingTwice(watched, suspects) : watched;
  // `onTurn` is promised every turn, and `maxStates` asks for the plain search.
  const provable = onTurn || maxStates !== undefined ? undefined : source;
  const variables = [...(provable?.variables.values() ?? [])];
  const hasWording = variables.some(({ wording }) => wording);
  const stateKey = stateKeys(given, info.id, hasRules && !provable);
  // What one opening does not reach, a game that follows another may.
  const coversEveryOpening = !from && !options.after && (isForAll || !follows);
  let hasCounts = false;
  let hasTriedProof = false;

  function keyOf(state: State): string {
    hasCounts ||= gameState(state).counts !== undefined;
    return stateKey(state);
  }

  function coversAll({ isExact, proof }: SeedProgress): boolean {
    if (isExact && seedUse.kind === 'none' && !proof?.coversEarlierGames?.()) return true;
    return proof instanceof KitProof && proof.isForAllSeeds && proof.status() === 'proved';
  }

  return {
    seedUse,
    findEarlierGames:
      source && follows
        ? () => findEarlierGames(source, kitStory(given, follows, { maxStates: 1, declarations }))
        : undefined,
    sampling: {
      usesSeed: () => seedUse.kind !== 'none',
      coversAll,
      maxSteps: STEPS_FOR_SEEDS,
      maxSeeds: provable ? MAX_SEEDS : 0,
    },
    engine,
    info,
    isJavaScript: true,
    invariants,
    target:
      source && sources && target !== undefined
        ? {
            takeHit,
            isRuledOut: (isComplete) => isComplete && !coverage.scenes.has(target),
            whyNever: () => whyNever(source, sources, coverage, target),
          }
        : undefined,
    plainSearch: { keyOf, smallSize: SMALL_STORY / (variables.length + STATE_OVERHEAD) },
    finding: {
      covered: () => coverage.size,
      turnCost: Math.max(1, (source?.variables.size ?? 0) / VARIABLES_IN_ORDINARY_TURN),
      valuesOf: (state) => Object.entries(gameState(state).variables ?? {}),
    },
    answersAt(state) {
      const { typed, samples } = internals ? declared(internals, state) : {};
      const { scene, puzzle } = gameState(state);
      if (!typed || !isTriedWhole(typed)) coverage.sampled.add(scene ?? engine.view(state).prompt?.id);
      return sources && typed && samples && answersTo(typed, samples, { sources, isMinigame: puzzle !== null });
    },
    hasSampledAnswers: () => coverage.sampled.size > 0,
    isWritten: source && sources && ((phrase) => sources.hasPhrase(phrase)),
    codeFaults: () => impurities.map((fault) => ({ ...fault, route: null })),
    onState(state, view) {
      coverage.addState(view, internals && view.prompt?.kind === 'choice' ? declared(internals, state).options : []);
    },
    memoised: source && ((state, check) => memo.passes(state, check)),
    describeError,
    describeTrap: ({ id }) => ({
      kind: 'trap',
      scene: id,
      message: `Scene "${id}": from here, no ending can be reached. Here or further on, a goTo may be missing, or the condition of a way out can no longer hold.`,
    }),
    // The plain search assumes that `wording` and alternatives of words cannot fail. The proof does not.
    startProof(context) {
      const mayHideFaults = (hasWording || hasCounts) && !(isForAll && hasTriedProof);
      const isWider = context.earlier.length > 0 || (context.isForAllSeeds && seedUse.kind === 'draws');
      const isNeeded = !context.isSearched || mayHideFaults || isWider || invariants?.readsWording;
      hasTriedProof = true;
      const open = context.isForAllSeeds ? seedUse : undefined;
      return provable && sources && isNeeded
        ? new KitProof({
            ...context,
            story: provable,
            sources,
            engine,
            coverage,
            from,
            onExample,
            seedUse: open,
            invariants,
            target,
          })
        : undefined;
    },
    notes: notesOn,
    assumptions: (checks) =>
      assumptionsOf({
        checks,
        hasWording,
        sampled: coverage.sampled,
        unfollowed:
          from || options.after || (follows && isForAll)
            ? undefined
            : source?.source.carry && (follows?.title ?? info.follows),
      }),
    coverage: (isComplete) => ({ unreachedFaults: isComplete && coversEveryOpening ? coverage.unreached() : [] }),
  };
}
