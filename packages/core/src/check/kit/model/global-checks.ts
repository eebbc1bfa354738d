import type { JournalEntry, Values } from '../../../engine/story';
import { faultKey } from '../../faults';
import { type Node, resolved } from '../../proof/model';
import { type Invariant, problemOf } from '../invariants';
import { LABELS } from '../labels';
import type { Context, ModelContext } from './context';
import { rewriter } from './rewrite';
import type { Scripts } from './scripts';

/** `distort` is learnt for each of the story's thoughts, until that has cost this many runs. The sample stands for the rest. */
const MAX_RUNS_OF_DISTORT = 100_000;
const SAMPLE_THOUGHT = 'Who was it?';

export type GlobalChecks = ReturnType<typeof createGlobalChecks>;

/**
 * The code that a story runs in every scene, and that can lead only to a fault: its journal, `distort` and its `always` rules. Each part is
 * learnt once, as a fragment of the model that ends in `refused` wherever it passes. A part that always passes then
 * costs nothing.
 */
export function createGlobalChecks(
  { story, nodes, learner, checkText, invariants }: ModelContext,
  scripts: Scripts,
  anywhere: Context,
) {
  const { distort } = story.source;
  const pass = nodes.refused;
  const fragment = (work: () => Node): Node => learner.later('The journal or "distort" reads too much', work);
  let risky = story.journal.map(([, entry]) => entry);
  let thoughtsLeft = 0;
  const thoughts = new Map<string, Node>();

  /** A fragment for use in a scene, with `next` wherever it passes. Its faults are that scene's own. */
  function graft(check: Node, { scene }: Context, next: Node): Node {
    if (resolved(check) === pass) return next;
    return rewriter(nodes, learner, (node, copy) => {
      if (node.kind === 'target') return nodes.target(`${node.label} in ${scene.id}`, copy(node.next));
      return node === pass ? next : undefined;
    })(check);
  }

  const ifListed = ({ when }: JournalEntry, shown: Node): Node =>
    scripts.call(
      anywhere,
      (values, seed) => !when || when(values, seed),
      (holds) => (holds ? shown : pass),
    );

  const distorted = (text: string): Node =>
    distort
      ? scripts.call(
          anywhere,
          (values, seed) => distort(text, values, seed),
          () => pass,
        )
      : pass;

  const entries = risky.map((entry) => {
    const label = (): Node =>
      scripts.resolve(anywhere, entry.label, (words) => (checkText(String(words)) ? nodes.broken : pass));
    const words = (): Node =>
      scripts.resolve(anywhere, entry.label, () => scripts.resolve(anywhere, entry.text, () => pass));
    return {
      entry,
      announced: fragment(() => ifListed(entry, label())),
      viewed: fragment(() => ifListed(entry, words())),
    };
  });
  let sample = pass;

  const ruleIn = (context: Context, rule: Invariant): Node =>
    learner.later(`The rule "${rule.name}" reads too much`, () =>
      scripts.call(
        context,
        (values) => problemOf(rule, values, context.scene.id),
        (problem) => (problem ? nodes.target(LABELS.fault(faultKey(problem)), pass) : pass),
      ),
    );
  /** The fragments of the rules that are the same in every scene. */
  const rules = new Map(invariants.flatMap((rule) => (rule.ignoresPlace ? [[rule, ruleIn(anywhere, rule)]] : [])));

  /** Learns the fragments. It comes before any other learning. */
  function* prepare(maxRuns: number): Generator<void> {
    const merged = rewriter(nodes, learner, (node) => (node.kind === 'unknown' ? node : undefined));
    yield* learner.learnBacklog(maxRuns);
    const runs = learner.state.runs;
    sample = fragment(() => distorted(SAMPLE_THOUGHT));
    yield* learner.learnBacklog(maxRuns);
    sample = merged(sample);
    thoughtsLeft = distort ? MAX_RUNS_OF_DISTORT / (learner.state.runs - runs) : 0;
    for (const [rule, check] of rules) rules.set(rule, merged(check));
    for (const each of entries) each.viewed = merged(each.viewed);
    risky = entries.flatMap(({ entry, announced }) => (merged(announced) === pass ? [] : entry));
  }

  function beforeThought(context: Context, text: string, next: Node): Node {
    if (!thoughts.has(text) && thoughtsLeft-- >= 1) thoughts.set(text, distorted(text));
    return graft(thoughts.get(text) ?? sample, context, next);
  }

  const beforeView = (context: Context, next: Node): Node =>
    entries.reduceRight((rest, { viewed }) => graft(viewed, context, rest), next);

  /** A rule is one fault wherever it is broken, so its labels stay as they are. */
  const afterView = (context: Context, next: Node): Node =>
    invariants.reduceRight(
      (rest, rule) =>
        rewriter(nodes, learner, (node) => (node === pass ? rest : undefined))(
          rules.get(rule) ?? ruleIn(context, rule),
        ),
      next,
    );

  /** The label of an entry, if a change has just brought it in. */
  function announcement({ when, label }: JournalEntry, before: Values, after: Values, seed: string): string {
    if (!when?.(after, seed) || when(before, seed)) return '';
    return typeof label === 'function' ? label(after, seed) : label;
  }

  /** A function for each entry whose announcement might fail. */
  const announcements = (): ((before: Values, after: Values, seed: string) => string)[] =>
    risky.map((entry) => (before, after, seed) => announcement(entry, before, after, seed));

  return { prepare, beforeThought, beforeView, afterView, announcements };
}
