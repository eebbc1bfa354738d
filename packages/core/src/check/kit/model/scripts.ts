import { blameScene, StoryError } from '../../../engine/errors';
import { findScene, type IndexedScene, startValues } from '../../../engine/index-story';
import { endlessJumps, followCall, MAX_JUMPS_IN_A_TURN, nextCount, notAStep } from '../../../engine/perform';
import { isList, stepOf } from '../../../engine/script';
import type { Dynamic, Script, Step, Values } from '../../../engine/story';
import { faultKey } from '../../faults';
import type { Node } from '../../proof/model';
import type { BrokenRule } from '../../rules';
import { describeError } from '../internals';
import { LABELS } from '../labels';
import { purely } from '../purity';
import { type Context, cached, DEPTH_PER_PIECE, type ModelContext, type Next, once, withPuzzle } from './context';
import { type Read, trackingReads } from './learner';
import { rewriter } from './rewrite';
import { dealt } from './rolls';
import { ScriptMemo } from './script-memo';
import { createWrites } from './writes';

export type Scripts = ReturnType<typeof createScripts>;

/**
 * Compiles a kit story's scripts to nodes. It does for sets of states what the engine's `perform` does for one, and a
 * property test holds the two together.
 */
export function createScripts(shared: ModelContext) {
  const { story, seedFor, nodes, encoding, learner, checkText } = shared;
  const shape = startValues(story);
  const seen = (read: Read): Values => trackingReads(shape, encoding, read);
  const entrances = new Map<string, Node>();
  const compiled = new WeakMap<Next, ScriptMemo>();
  const ruleBreakers = new Map<string, (turn: Node) => Node>();
  const { writesOf, write } = createWrites(shared, { seen, checkRules, compile, call });

  function fail({ scene }: Context, error: unknown): Node {
    return nodes.target(LABELS.fault(faultKey(describeError(blameScene(error, scene.id), scene.id))), nodes.broken);
  }

  /** A broken rule is a fault after which play goes on. */
  function breakRule({ scene }: Context, broken: BrokenRule, next: Node): Node {
    return nodes.target(LABELS.fault(faultKey({ ...broken, scene: scene.id })), next);
  }

  /** Runs some of the story's code, and goes on with what it gives. */
  function attempt<T>(context: Context, work: () => T, then: (result: T) => Node): Node {
    let result: T;
    try {
      result = purely(work);
    } catch (error) {
      return fail(context, error);
    }
    return then(result);
  }

  /** Like `attempt`, for every value of the variables that the code reads. */
  function call<T>(
    context: Context,
    work: (variables: Values, seed: string, read: Read) => T,
    then: (result: T, context: Context) => Node,
  ): Node {
    const inner = context.isNested ? context : { ...context, isNested: true };
    const run = (read: Read): Node =>
      attempt(
        context,
        () => work(seen(read), seedFor(read), read),
        (result) => then(result, inner),
      );
    return learner.learn({ scene: context.scene.id, isNested: context.isNested, run });
  }

  /** Goes on with a value that may depend on the variables. */
  function resolve<T extends string | object>(
    context: Context,
    value: Dynamic<Values, T>,
    then: (result: T, context: Context) => Node,
  ): Node {
    return typeof value === 'function'
      ? call(context, (variables, seed) => value(variables, seed), then)
      : then(value, context);
  }

  /** Gives a function that puts a fault at each end of a turn. A turn that has it already is left as it is. */
  function ruleBreakerOf(context: Context, mistake: BrokenRule): (turn: Node) => Node {
    const marked = new Set<Node>();
    const copy = rewriter(nodes, learner, (node) => {
      if (marked.has(node)) return node;
      return node.kind === 'stop' ? breakRule(context, mistake, node) : undefined;
    });
    return (turn) => {
      const made = copy(turn);
      marked.add(made);
      return made;
    };
  }

  /** Text changes no state. Text that breaks a rule is a fault, if the turn goes on to its end and so shows it. */
  function checkRules(context: Context, text: unknown, next: Node): Node {
    const mistake = context.mode === 'play' && checkText(String(text));
    if (!mistake) return next;
    const key = `${context.scene.id} ${mistake.message}`;
    const breaker = ruleBreakers.get(key) ?? ruleBreakerOf(context, mistake);
    ruleBreakers.set(key, breaker);
    return breaker(next);
  }

  /** Gives the listener every form that some text can take. */
  function recordText(
    context: Context,
    as: string,
    words: Dynamic<Values, string | readonly string[]> | undefined,
  ): void {
    if (!shared.listener || !words) return;
    resolve(context, words, (texts) => {
      for (const text of [texts].flat()) shared.listener?.(context, { as, text });
      return nodes.refused;
    });
  }

  /** No value of the variables may make a function take a jump, so each scene that it names is told of too. */
  function recordNamedScenes(computedBy: object, context: Context): void {
    for (const [, id = ''] of String(computedBy).matchAll(/["'`]([\w-]+)["'`]/g))
      if (story.scenes.has(id)) shared.onJump?.({ ...context, computedBy }, id);
  }

  function compileAfresh(script: Script, context: Context, next: Next): Node {
    if (typeof script === 'function' && shared.onJump && context.mode === 'play') recordNamedScenes(script, context);
    if (typeof script === 'function')
      return resolve<Script[]>(
        context,
        (variables, seed) => [script(variables, seed)],
        (given, inner) => compile(given, shared.onJump ? { ...inner, computedBy: script } : inner, next),
      );
    if (!isList(script)) return script ? step(stepOf(script), context, next) : next(context.puzzle);
    const parts = script.reduceRight(
      (rest: Next, part) => (part ? once((puzzle) => compile(part, withPuzzle(context, puzzle), rest)) : rest),
      next,
    );
    return parts(context.puzzle);
  }

  function compile(script: Script, context: Context, next: Next): Node {
    if (!context.isNested) return compileAfresh(script, context, next);
    const memo = compiled.get(next) ?? new ScriptMemo();
    compiled.set(next, memo);
    return memo.nodeFor(script, context, () => compileAfresh(script, context, next));
  }

  function step(given: Step, context: Context, next: Next): Node {
    const onward = (): Node => next(context.puzzle);
    const isLooking = context.mode === 'look';
    switch (given.do) {
      case 'say':
        shared.listener?.(context, given);
        return checkRules(
          context,
          given.speaker === undefined ? given.text : `${given.speaker}: ${given.text}`,
          given.tone === 'thought' ? shared.checks().beforeThought(context, given.text, onward()) : onward(),
        );
      case 'show':
        recordText(context, given.output.type, given.output.text);
        return checkRules(context, given.output.text, onward());
      case 'change':
      case 'set':
        return isLooking
          ? onward()
          : attempt(
              context,
              () => writesOf(given),
              (writes) => write(writes, context, onward()),
            );
      case 'go':
        recordText(context, 'to', given.scene);
        if (!isLooking) shared.onJump?.(context, given.scene);
        return isLooking ? onward() : go(context, given.scene, given.enter);
      case 'visit':
      case 'back':
        recordText(context, 'to', given.do === 'back' ? 'where the visit began' : given.scene);
        if (!isLooking && given.do === 'visit') shared.onJump?.(context, given.scene);
        return isLooking
          ? onward()
          : attempt(
              context,
              () => followCall(given, context.scene.id, context.callers),
              ([callers, scene, enter]) => go({ ...context, callers }, scene, enter),
            );
      case 'vary':
        return vary(given, context, next);
      case 'keep':
        return next(given.puzzle);
      case 'refuse': {
        recordText(context, 'refusal', given.refusal.text);
        const mistake = context.mode === 'play' && checkText(given.refusal.text);
        return mistake ? breakRule(context, mistake, nodes.refused) : nodes.refused;
      }
      case 'fail':
        return fail(context, new StoryError('malformed', given.mistake));
      default:
        return fail(context, notAStep(given));
    }
  }

  function vary(given: Extract<Step, { do: 'vary' }>, context: Context, next: Next): Node {
    const counts = Array.from({ length: given.size + 1 }, (_, last) =>
      context.mode === 'look' ? last : nextCount(given, last),
    );
    recordText(context, 'varies', given.counter.replace(/^~|:.*/g, ''));
    const pack = shared.hasDrawVariables ? given.pack : undefined;
    const scripts = pack?.scripts.map((script) => compile(script, context, next)) ?? [];
    // Only a `roll` uses the seed here, and without a pack its draws are those of one seed.
    const seed = seedFor(() => 0);
    const played = counts.map((count) => {
      const turn = Math.max(0, count - 1);
      if (!pack) return compile(given.at(turn, seed), context, next);
      return new Set(scripts).size > 1 ? dealt(shared, pack.name, turn, scripts) : (scripts[0] ?? nodes.broken);
    });
    // Words that are all in order leave no trace, so they need no counter.
    const [first = nodes.broken] = played;
    if (given.counter.startsWith('~') && played.every((node) => node === first)) return first;
    const { index } = encoding.counter(given.counter);
    return nodes.test(
      index,
      played.map((node, last) => [last, context.mode === 'look' ? node : nodes.set(index, counts[last] ?? 0, node)]),
    );
  }

  function go(from: Context, id: string, isEntering: boolean): Node {
    const find = (): IndexedScene => {
      if (from.jumps >= MAX_JUMPS_IN_A_TURN) throw endlessJumps();
      return findScene(story, id);
    };
    return attempt(from, find, (scene) => {
      const context: Context = {
        ...from,
        scene,
        puzzle: null,
        jumps: from.jumps + 1,
        isNested: false,
        part: undefined,
        option: undefined,
        ...(shared.onJump && { when: undefined, computedBy: undefined }),
      };
      const { puzzle: minigame, script } = scene;
      const arrive = once((puzzle) => shared.arrive(withPuzzle(context, puzzle)));
      const show = (puzzle: unknown, inner: Context): Node =>
        attempt(
          inner,
          () => minigame?.show(puzzle, story.words),
          (shown) => compile(shown, { ...inner, puzzle }, arrive),
        );
      const deal = once((puzzle) =>
        minigame ? call(context, (variables, seed) => minigame.deal(variables, seed), show) : arrive(puzzle),
      );
      const enter = (): Node => nodes.target(LABELS.scene(id), compile(isEntering && script.enter, context, deal));
      const key = [id, isEntering, context.jumps, context.reactions, context.mode, context.callers].join();
      return cached(entrances, key, () =>
        context.jumps % DEPTH_PER_PIECE === 0
          ? learner.onDemand('Scenes go to one another many times', enter)
          : enter(),
      );
    });
  }

  return { compile, call, resolve, attempt, checkRules, recordText, fail, go };
}
