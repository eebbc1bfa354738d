import type { State } from '../../../engine/contract';
import { gameState } from '../../../engine/create-engine';
import { StoryError } from '../../../engine/errors';
import { findScene, type IndexedStory } from '../../../engine/index-story';
import type { GameState } from '../../../engine/run';
import type { Values } from '../../../engine/story';
import { startVariables } from '../../../engine/turn';
import { createNodes, type Location, type Model, type Node, resolved } from '../../proof/model';
import type { TextCheck } from '../../rules';
import { LABELS } from '../labels';
import type { SeedUse } from '../seed-use';
import type { Sources } from '../sources';
import type { Context, Listener, ModelContext } from './context';
import { createEncoding, type Texts } from './encoding';
import { createGlobalChecks } from './global-checks';
import { createLearner } from './learner';
import { createQuestions } from './questions';
import { rewriter } from './rewrite';
import { createScripts } from './scripts';

/** How often learning may start again with more texts, before it leaves their number open. */
const MAX_RESTARTS = 12;

export interface ModelOptions {
  readonly seed: string;
  readonly sources: Sources;
  readonly from?: State;
  /** With this, each draw is a variable, and the model is of every seed for as long as the story only draws. */
  readonly seedUse?: SeedUse;
  /** The variables that a game can start with, if those are not just the story's own. */
  readonly starts?: readonly Values[];
  readonly isLazy: boolean;
  /** The most runs of the story's functions to make before any play. */
  readonly maxRuns: number;
  /** Is told the story's text as it is learnt, even that of scenes which nothing leads to. */
  readonly listener?: Listener;
  readonly checkText: TextCheck;
  readonly invariants?: ModelContext['invariants'];
  /** Is told of each way from one scene to another, as it is learnt. */
  readonly onJump?: ModelContext['onJump'];
}

export interface KitModel {
  readonly model: Model;
  /** Whether every function was learnt within `maxRuns`. */
  readonly isWhole: boolean;
  /** False once a function that is learnt during play makes a draw that the model does not have. */
  readonly hasEveryDraw: () => boolean;
  /** How many times the story's functions have been run so far. */
  readonly runs: () => number;
  /** Why the model cannot be trusted for a proof, if it cannot. */
  readonly gap: () => string | undefined;
  /** The values that variables of typed text were given. */
  readonly texts: readonly string[];
}

/** One attempt at a model. If `texts` is not open, it is of use only while the story sets no other text. */
function startModel(story: IndexedStory, options: ModelOptions, texts: Texts) {
  const { seed, from, seedUse, sources, isLazy, listener, checkText, invariants = [], onJump } = options;
  const nodes = createNodes();
  const [variables = startVariables(story, seed), ...others] = options.starts ?? [];
  const first: Omit<GameState, 'story' | 'seed'> = from
    ? gameState(from)
    : { scene: story.source.start, variables, spent: [], puzzle: null };
  const encoding = createEncoding(story, first.variables, texts);
  const startCodes = [first, ...others.map((each) => ({ ...first, variables: each }))].map(encoding.encode);
  const learner = createLearner(nodes, isLazy);
  const stops = new Map<string, Node>();
  const arrivals = new Map<string, Node>();
  const contexts = new Map<Location, Context>();
  const fresh = { jumps: 0, reactions: 0, mode: 'play', isNested: false } as const;
  const origin: Context = {
    ...fresh,
    scene: findScene(story, first.scene),
    puzzle: first.puzzle,
    callers: first.callers ?? [],
  };

  function stopAt({ scene, puzzle, callers }: Context): Node {
    const context: Context = { ...fresh, scene, puzzle, callers };
    const id = puzzle === null && callers.length === 0 ? scene.id : `${scene.id} ${JSON.stringify([puzzle, callers])}`;
    const known = stops.get(id);
    if (known) return known;
    const isEnding = scene.script.ending !== undefined;
    const body = learner.later(`The minigame in "${scene.id}" has too many positions`, () => {
      const moves = checks.afterView(context, questions.movesAt(context));
      // An ending counts only where it can be viewed.
      return checks.beforeView(context, isEnding ? nodes.target(LABELS.ending(scene.id), moves) : moves);
    });
    const location = { id, isEnding, body };
    const stop = nodes.stop(location);
    contexts.set(location, context);
    stops.set(id, stop);
    return stop;
  }

  function arrive(context: Context): Node {
    const stop = stopAt(context);
    const { ending } = context.scene.script;
    if (ending !== undefined) return scripts.checkRules(context, ending, stop);
    // The way out of an empty menu goes on counting the turn's jumps.
    const key = `${stop.id} ${context.scene.mayRunOut && context.jumps}`;
    const arrival = arrivals.get(key) ?? questions.checkArrival({ ...context, reactions: 0, isNested: false }, stop);
    arrivals.set(key, arrival);
    return arrival;
  }

  const shared: ModelContext = {
    story,
    sources,
    seedFor: (read) => seedUse?.track(seed, (draw) => Number(read(encoding.draw(draw)))) ?? seed,
    hasDrawVariables: seedUse !== undefined,
    nodes,
    encoding,
    learner,
    arrive,
    checks: () => checks,
    listener,
    checkText,
    invariants,
    onJump,
  };
  const scripts = createScripts(shared);
  const questions = createQuestions(shared, scripts);
  const checks = createGlobalChecks(shared, scripts, origin);

  function opening(): Node {
    if (from) return stopAt(origin);
    const refusal = scripts.fail(origin, new StoryError('malformed', 'refuse() needs an answer to refuse.'));
    const played = scripts.go(origin, first.scene, true);
    return rewriter(nodes, learner, (node) => (node === nodes.refused ? refusal : undefined))(played);
  }

  /**
   * Drops the tests that change nothing. Those that were learnt in several expansions could not be dropped at the time.
   */
  function* merge(): Generator<void> {
    const merged = rewriter(nodes, learner, (node) => (node.kind === 'unknown' ? node : undefined));
    for (const { body } of contexts.keys()) {
      if (body.kind === 'unknown' && resolved(body).kind !== 'unknown') body.expansion = merged(body);
      yield;
    }
  }

  const stateAt: Model['stateAt'] = (location, codes, seed): GameState => {
    const { scene, puzzle, callers } = contexts.get(location) ?? origin;
    return {
      story: story.source.id,
      seed,
      scene: scene.id,
      puzzle,
      ...encoding.decode(codes),
      ...(callers.length > 0 && { callers }),
    };
  };

  /** Records the text that learning from the opening may not come to. */
  function recordTheRest(): Node {
    for (const [, { label, text }] of story.journal) {
      scripts.recordText({ ...origin, part: 'journal' }, 'entry', label);
      scripts.recordText({ ...origin, part: 'journal' }, 'text', text);
    }
    scripts.recordText({ ...origin, part: 'refusals' }, 'text', story.source.refusals);
    for (const id of story.scenes.keys()) learner.later('', () => scripts.go(origin, id, true));
    return nodes.refused;
  }

  const runs = (): number => learner.state.runs;

  function* learn(maxRuns: number): Generator<void, KitModel> {
    yield* checks.prepare(maxRuns);
    const body = nodes.choice([[{ type: 'look' }, learner.later('The opening reads too much', opening)]]);
    if (listener || onJump) learner.later('', recordTheRest);
    const isWhole = yield* learner.learnBacklog(maxRuns);
    yield* merge();
    const draws = encoding.outcomes();
    const start = { id: '', isEnding: false, body };
    return {
      model: { variables: encoding.variables, startCodes, draws, groups: encoding.rolls(), seed, start, stateAt },
      hasEveryDraw: () => encoding.drawCount() === draws.size,
      isWhole,
      runs,
      texts: [...texts.known.values()].flatMap((known) => [...known].map(String)),
      gap: () => learner.state.lateRead ?? encoding.gap(),
    };
  }

  return { learn, encoding, runs };
}

/**
 * Builds the model of a kit story, for one seed. A location is a scene, with its callers and its minigame's progress. A
 * function that reads typed text can be learnt whole only if every such text is known, so learning starts again when it
 * meets more.
 */
export function* buildModel(story: IndexedStory, plan: ModelOptions): Generator<void, KitModel> {
  const known: Texts['known'] = new Map();
  for (let restarts = 0, runsLeft = plan.maxRuns; ; restarts++) {
    const isOpen = plan.isLazy || restarts === MAX_RESTARTS;
    const { learn, encoding, runs } = startModel(story, plan, { known, isOpen });
    const steps = learn(runsLeft);
    for (let step = steps.next(); !encoding.hasOverflowed(); step = steps.next()) {
      if (step.done) return step.value;
      yield;
    }
    runsLeft -= runs();
    yield;
  }
}
