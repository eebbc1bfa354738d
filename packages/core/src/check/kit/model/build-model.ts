import type { State } from '../../../engine/contract';
import { gameState } from '../../../engine/create-engine';
import { StoryError } from '../../../engine/errors';
import { findScene, type IndexedStory, startValues } from '../../../engine/index-story';
import type { GameState } from '../../../engine/run';
import { createNodes, type Model, type Node, type Place, settled } from '../../proof/model';
import type { TextCheck } from '../../rules';
import { LABELS } from '../labels';
import type { Context, Listener, Workshop } from './context';
import { createCodebook, type Texts } from './encoding';
import { createChecks } from './journal';
import { createLearner } from './learner';
import { createQuestions } from './questions';
import { rebuilder } from './rewrite';
import { createScripts } from './scripts';

/** How often learning may start again with more texts, before it leaves their number open. */
const MOST_RESTARTS = 12;

export interface ModelPlan {
  readonly seed: string;
  readonly from: State | undefined;
  readonly isCautious: boolean;
  /** The most runs of the story's functions to make before any play. */
  readonly mostRuns: number;
  /** Is told the story's words as they are learnt, those of scenes that nothing leads to as well. */
  readonly listener?: Listener;
  readonly checkText: TextCheck;
}

export interface KitModel {
  readonly model: Model;
  /** Whether every function was learnt within `mostRuns`. */
  readonly isWhole: boolean;
  /** How many times the story's functions have been run so far. */
  readonly runs: () => number;
  /** Why the model cannot be trusted for a proof, if it cannot. */
  readonly doubt: () => string | undefined;
  /** The values that variables of typed text were given. */
  readonly texts: readonly string[];
}

/** One attempt at a model. If `texts` is not open, it is of use only while the story sets no other text. */
function startModel(story: IndexedStory, { seed, from, isCautious, listener, checkText }: ModelPlan, texts: Texts) {
  const nodes = createNodes();
  const variables = startValues(story);
  const first: Omit<GameState, 'story' | 'seed'> = from
    ? gameState(from)
    : { scene: story.source.start, variables, spent: [], puzzle: null };
  const codebook = createCodebook(story, first.variables, texts);
  const startCodes = codebook.encode(first);
  const learner = createLearner(nodes, isCautious);
  const stops = new Map<string, Node>();
  const arrivals = new Map<string, Node>();
  const contexts = new Map<Place, Context>();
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
      const moves = questions.movesAt(context);
      // An ending counts only where it can be viewed.
      return checks.beforeView(context, isEnding ? nodes.mark(LABELS.ending(scene.id), moves) : moves);
    });
    const place = { id, isEnding, body };
    const stop = nodes.stop(place);
    contexts.set(place, context);
    stops.set(id, stop);
    return stop;
  }

  function arrive(context: Context): Node {
    const stop = context.mode === 'play' ? stopAt(context) : nodes.refused;
    const { ending } = context.scene.script;
    if (ending !== undefined) return scripts.said(context, ending, stop);
    // The way out of an empty menu goes on counting the turn's jumps.
    const key = `${stop.id} ${context.scene.mayRunOut && context.jumps}`;
    const arrival =
      (context.mode === 'play' && arrivals.get(key)) ||
      questions.checkArrival({ ...context, reactions: 0, isNested: false }, stop);
    if (context.mode === 'play') arrivals.set(key, arrival);
    return arrival;
  }

  const shop: Workshop = { story, seed, nodes, codebook, learner, arrive, checks: () => checks, listener, checkText };
  const scripts = createScripts(shop);
  const questions = createQuestions(shop, scripts);
  const checks = createChecks(shop, scripts, origin);

  function opening(): Node {
    if (from) return stopAt(origin);
    const refusal = scripts.fail(origin, new StoryError('malformed', 'refuse() needs an answer to refuse.'));
    const played = scripts.go(origin, first.scene, true);
    return rebuilder(nodes, learner, (node) => (node === nodes.refused ? refusal : undefined))(played);
  }

  /** What was learnt in pieces has tests that change nothing, which could not be seen at the time. */
  function* merge(): Generator<void> {
    const merged = rebuilder(nodes, learner, (node) => (node.kind === 'unknown' ? node : undefined));
    for (const { body } of contexts.keys()) {
      if (body.kind === 'unknown' && settled(body).kind !== 'unknown') body.grown = merged(body);
      yield;
    }
  }

  const stateAt: Model['stateAt'] = (place, codes): GameState => {
    const { scene, puzzle, callers } = contexts.get(place) ?? origin;
    return {
      story: story.source.id,
      seed,
      scene: scene.id,
      puzzle,
      ...codebook.decode(codes),
      ...(callers.length > 0 && { callers }),
    };
  };

  /** The words that learning from the opening may not come to. */
  function hearTheRest(): Node {
    for (const [, { label, text }] of story.journal) {
      scripts.hear({ ...origin, part: 'journal' }, 'entry', label);
      scripts.hear({ ...origin, part: 'journal' }, 'text', text);
    }
    scripts.hear({ ...origin, part: 'refusals' }, 'text', story.source.refusals);
    for (const id of story.scenes.keys()) learner.later('', () => scripts.go(origin, id, true));
    return nodes.refused;
  }

  const runs = (): number => learner.state.runs;

  function* learn(mostRuns: number): Generator<void, KitModel> {
    yield* checks.prepare(mostRuns);
    const body = nodes.choice([[{ type: 'look' }, learner.later('The opening reads too much', opening)]]);
    if (listener) learner.later('', hearTheRest);
    const isWhole = yield* learner.catchUp(mostRuns);
    yield* merge();
    return {
      model: { variables: codebook.variables, startCodes, start: { id: '', isEnding: false, body }, stateAt },
      isWhole,
      runs,
      texts: [...texts.known.values()].flatMap((known) => [...known].map(String)),
      doubt: () => learner.state.lateRead ?? codebook.doubt(),
    };
  }

  return { learn, codebook, runs };
}

/**
 * Builds the model of a kit story, for one seed. A place is a scene, with its callers and its minigame's progress. A function that
 * reads typed text can be learnt whole only if every such text is known, so learning starts again when it meets more.
 */
export function* kitModel(story: IndexedStory, plan: ModelPlan): Generator<void, KitModel> {
  const known: Texts['known'] = new Map();
  for (let restarts = 0, runsLeft = plan.mostRuns; ; restarts++) {
    const isOpen = plan.isCautious || restarts === MOST_RESTARTS;
    const { learn, codebook, runs } = startModel(story, plan, { known, isOpen });
    const steps = learn(runsLeft);
    for (let step = steps.next(); !codebook.isOutgrown(); step = steps.next()) {
      if (step.done) return step.value;
      yield;
    }
    runsLeft -= runs();
    yield;
  }
}
