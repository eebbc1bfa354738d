import type { Problem, TextCheck } from '@emptydesk/core/check';
import { cleanText } from '@emptydesk/core/formats';
import { STOP } from '../engine/driver';
import type { Game, InkRuntime } from '../engine/game';
import { STORY_SEED, type Values } from '../engine/load-state';
import type { Line, Outcome } from '../engine/machine';
import { callOf, type Offer } from '../engine/offers';
import type { RunObserver } from '../engine/runner';
import { isLocked } from '../engine/tags';
import { refsIn, type Value } from '../engine/values';
import type { InkObject } from '../inkjs';
import { VISITS } from '../script/counts';
import { containerAt, isCommand } from '../script/objects';
import { type ControlFlow, following, wholeFlowOf } from './control-flow';
import { type CutPoint, CutPoints } from './cut-points';
import { DUPLICATE, destinationsOf, isLive, type Location, liveAt, type Transition, withPath } from './decision-trees';
import { DrawStates } from './draw-states';
import type { FaultFactory } from './faults';
import { type InkInvariants, RuleRun, startOfRule } from './invariants';
import { ReadTracker, type RunInput } from './read-tracker';
import { UNSEEDED } from './seeding';
import type { GoalObserver } from './target';
import type { IsLive } from './turn-state';
import { nameAssignedBy, nameReadBy, type Variable, Variables } from './variables';

interface Run {
  readonly tracker: ReadTracker;
  readonly before: Values;
  readonly outcome: Outcome;
  /** The first rule that it breaks. */
  readonly brokenRule: () => Problem | undefined;
}

export interface ModelOptions {
  readonly runtime: InkRuntime;
  readonly from: Game | undefined;
  readonly observer: RunObserver;
  readonly faults: FaultFactory;
  readonly checkText: TextCheck;
  readonly invariants: InkInvariants | undefined;
  /** It is part of `observer`. */
  readonly goal: GoalObserver | undefined;
  /** A rule reads each line, so no turn may be cut inside one. */
  readonly needsWholeLines: boolean;
  readonly readsPerRun: number;
  /** Counters that go both ways are saturated, so the model has all the script's games and some others. */
  readonly isApproximate: boolean;
  readonly onLines: (lines: readonly Line[], offers: readonly Offer[]) => void;
}

/** The first rule that a turn's lines or labels break. */
export function brokenRuleIn(
  outcome: Pick<Outcome, 'lines' | 'offers'>,
  checkText: TextCheck,
  faults: FaultFactory,
): Problem | undefined {
  for (const text of [
    ...outcome.lines.map((line) => cleanText(line.text)),
    ...outcome.offers.map(({ label }) => label),
  ]) {
    const broken = text === '' ? undefined : checkText(text);
    if (broken) return faults.ofBrokenRule(broken, outcome, text);
  }
  return undefined;
}

/** A script as a transition system: a decision tree for each location, learnt by running real turns on inkjs. */
export class Model {
  readonly variables: Variables;
  readonly start: Location;
  /** Where each flow that stops leads, in a script with entries. */
  readonly entries: Location;
  readonly locations = new Map<string, Location>();
  /** A location for each `always` rule. */
  readonly rules: readonly Location[];
  /** The paths of the choices that it has run. */
  readonly choicesRun = new Set<string>();
  runs = 0;
  readonly #flow: ControlFlow;
  readonly #cutPoints: CutPoints;
  readonly #reachableBits: (object: InkObject | undefined) => bigint;
  /**
   * In a set of live variables, the bits after the levels: one for an end, and then one for each temporary variable's
   * name.
   */
  readonly #bits = new Map<string, number>();
  /** What is live wherever the flow is, since the game can enter again, and a rule is tested at each prompt. */
  readonly #liveEverywhere: bigint;
  readonly #locationCounts = new Map<InkObject, number>();
  readonly #shufflesSeen = new Set<InkObject>();

  constructor(private readonly options: ModelOptions) {
    const { runtime, from, readsPerRun, needsWholeLines } = options;
    this.variables = new Variables(runtime, from, options.isApproximate);
    this.#flow = wholeFlowOf(runtime.script);
    this.#cutPoints = new CutPoints(runtime.script, this.variables, readsPerRun, needsWholeLines);
    this.#reachableBits = this.#flow.reachableBits((object) => this.#bitsOf(object));
    const live = (1n << BigInt(this.variables.all.length)) - 1n;
    this.start = { ranks: [], live, mightEnd: true, variantIndex: 0, transitions: [], incoming: new Set() };
    const { script, machine } = runtime;
    this.rules = (options.invariants?.all ?? []).map((invariant) => ({
      ...this.start,
      invariant,
      ranks: [script.objects.length + 1],
      live: this.#reachableBits(containerAt(script.root, invariant.function)) & live,
      transitions: [],
      incoming: new Set(),
    }));
    const flags = [...machine.driver.once.values()].map((name) => this.variables.named(name));
    this.#liveEverywhere = machine.driver.offers.reduce(
      (bits, { target }) => bits | this.#reachableBits(containerAt(script.root, target)) | this.#bit('(end)'),
      flags.reduce((bits, flag) => bits | (1n << BigInt(flag?.level ?? 0)), liveAt(this.rules)),
    );
    this.entries = {
      ...this.start,
      ranks: [script.objects.length],
      live: this.#liveEverywhere & live,
      transitions: [],
      incoming: new Set(),
    };
    if (machine.driver.hasEntries) this.locations.set('(entries)', this.entries);
  }

  #bit(name: string): bigint {
    if (!this.#bits.has(name)) this.#bits.set(name, this.variables.all.length + this.#bits.size);
    return 1n << BigInt(this.#bits.get(name) ?? 0);
  }

  readonly #isLive: IsLive = (name, from) => (this.#reachableBits(from) & this.#bit(name)) !== 0n;

  #bitsOf(object: InkObject): bigint {
    const name = nameReadBy(object) ?? nameAssignedBy(object);
    const own =
      isCommand(object, 'End', 'Done') || this.variables.script.restarts.has(object)
        ? this.#bit('(end)')
        : name === null
          ? 0n
          : this.#bit(name);
    const levels = this.variables.namesReadBy(object).flatMap((each) => this.variables.named(each)?.level ?? []);
    return levels.reduce((bits, level) => bits | (1n << BigInt(level)), own);
  }

  /** The location of a choice or a cut point. Temporary variables that are dead do not set two apart. */
  locationOf(entry: Offer | CutPoint): Location {
    const { script } = this.options.runtime;
    const calls = entry.frames.flatMap((frame) => callOf(script, frame) ?? []);
    const container = containerAt(script.root, entry.target) ?? script.root;
    const target = container.content[entry.index ?? -1] ?? container;
    const ahead =
      entry.target === STOP
        ? this.#bit('(end)') | liveAt(this.rules)
        : this.#reachableBits(target) | this.#liveEverywhere;
    const bits = calls.reduce((sum, call) => sum | this.#reachableBits(following(call)), ahead);
    // What a reference points at is read under the reference's name.
    const referred = refsIn(entry.frames.flatMap(({ temps }) => Object.values(temps)));
    const isRead = ([name]: [string, Value]): boolean => (bits & this.#bit(name)) !== 0n || referred.includes(name);
    const frames = entry.frames.map(({ call, temps }) => ({
      ...(call && { call }),
      temps: Object.fromEntries(Object.entries(temps).filter(isRead)),
    }));
    const key = JSON.stringify({ ...entry, label: undefined, tags: undefined, frames });
    const known = this.locations.get(key);
    if (known) return known;
    const levels = referred.flatMap((name) => this.variables.named(name)?.level ?? []);
    const variantIndex = this.#locationCounts.get(target) ?? 0;
    const location: Location = {
      ...('label' in entry ? { offer: { ...entry, frames } } : { cutPoint: { ...entry, frames } }),
      ranks: [...calls, target].map((object) => this.#flow.rankOf(object)),
      live: levels.reduce((sum, level) => sum | (1n << BigInt(level)), bits & this.start.live),
      mightEnd: (bits & this.#bit('(end)')) !== 0n,
      variantIndex,
      transitions: [],
      incoming: new Set(),
    };
    this.#locationCounts.set(target, variantIndex + 1);
    this.locations.set(key, location);
    return location;
  }

  #run(location: Location, input: Omit<RunInput, 'from' | 'isLive' | 'hasHitGoal'>): Run {
    const { runtime, from, observer, onLines, faults, checkText, goal } = this.options;
    const { invariant } = location;
    const ruleRun = invariant && new RuleRun(invariant, faults);
    const tracker = new ReadTracker(
      this.variables,
      { ...input, from: location.cutPoint, isLive: this.#isLive, hasHitGoal: () => goal?.hasHit ?? false },
      ruleRun ?? observer,
    );
    const before: Values = (name) => {
      const variable = this.variables.named(name);
      return variable ? variable.values[input.codeAt(variable.level)] : name === STORY_SEED ? UNSEEDED : undefined;
    };
    this.runs++;
    const standing =
      location === this.entries ? runtime.machine.driver.offers : location === this.start && from?.offers;
    const outcome = standing
      ? { lines: [], offers: standing, changes: new Map() }
      : runtime.machine.run(
          before,
          invariant ? startOfRule(invariant) : (location.offer ?? location.cutPoint),
          tracker,
        );
    if (ruleRun) return { tracker, before, outcome, brokenRule: () => ruleRun.problemOf(outcome) };
    onLines(outcome.lines, outcome.offers);
    return { tracker, before, outcome, brokenRule: () => brokenRuleIn(outcome, checkText, faults) };
  }

  #transitionOf(location: Location, { tracker, before, outcome }: Run): Transition {
    const onward = [
      ...outcome.offers.filter((offer) => !isLocked(offer)),
      ...(tracker.cutPoint ? [tracker.cutPoint] : []),
    ];
    const next =
      outcome.returnsToGame && !outcome.failure ? [this.entries] : onward.map((entry) => this.locationOf(entry));
    const rules = tracker.cutPoint || outcome.failure || location.invariant ? [] : this.rules;
    const live = liveAt(destinationsOf({ next, rules }));
    const guard = new Map(
      tracker.reads.flatMap((read) => ('variable' in read ? [[read.variable.level, read.branchValue] as const] : [])),
    );
    const writes = new Map([...guard].filter(([level]) => isLive(live, level)));
    const additions = new Map<Variable, number>();
    for (const [name, value] of [...outcome.changes, ...tracker.shuffleState]) {
      const variable = this.variables.named(name);
      if (!variable || !isLive(live, variable.level)) continue;
      if (tracker.determined.has(variable)) writes.set(variable.level, this.variables.codeOf(variable, value));
      else if (name[0] === VISITS) additions.set(variable, Number(value) - Number(before(name) ?? 0));
    }
    for (const turnCount of location.offer ? this.variables.turnCounts : [])
      if (isLive(live, turnCount.level) && !tracker.determined.has(turnCount)) additions.set(turnCount, 1);
    const transition: Transition = {
      location,
      guard,
      writes,
      additions,
      next,
      rules,
      answers: tracker.answers,
      draws: tracker.draws,
      failure: outcome.failure,
      untried: tracker.outcomes.untried,
    };
    location.transitions.push(transition);
    for (const each of next) each.incoming.add(transition);
    return transition;
  }

  /** Runs a location's turn in one state, and adds what happens to its decision tree. */
  learn(location: Location, codeAt: RunInput['codeAt'], outcomes: RunInput['outcomes']): void {
    if (location.offer) this.choicesRun.add(location.offer.target);
    location.drawStates ??= new DrawStates();
    const { drawStates } = location;
    const result = this.#run(location, {
      codeAt,
      outcomes,
      alternative: 0,
      cutPoints: location.invariant ? undefined : this.#cutPoints,
      drawStates: this.options.needsWholeLines ? undefined : drawStates,
    });
    const { reads, shuffles, isDuplicate } = result.tracker;
    if (!isDuplicate) result.tracker.outcomes.finish();
    const transition = isDuplicate ? undefined : this.#transitionOf(location, result);
    const checkRules = ({ outcome, brokenRule }: Run): void => {
      if (!transition) return;
      transition.brokenRule ??= brokenRule();
      transition.hitsGoal ||= this.options.goal?.isHitBy(outcome);
    };
    location.tree = withPath(location.tree, reads, transition ?? DUPLICATE);
    checkRules(result);
    // The other alternatives of a shuffle that changes only text lead the same way, but their lines have still to be
    // shown.
    const fresh = [...shuffles].filter(([shuffle]) => !this.#shufflesSeen.has(shuffle));
    for (const [shuffle] of fresh) this.#shufflesSeen.add(shuffle);
    const most = Math.max(0, ...fresh.map(([, count]) => count));
    for (let alternative = 1; alternative < most; alternative++)
      checkRules(this.#run(location, { codeAt, outcomes, alternative, cutPoints: undefined, drawStates: undefined }));
  }
}
