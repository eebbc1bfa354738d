import type { Problem, TextCheck } from '@emptydesk/core/check';
import { cleanText } from '@emptydesk/core/formats';
import type { Game, Rules } from '../engine/game';
import { type Line, type Outcome, STORY_SEED } from '../engine/machine';
import { callOf, type Offer } from '../engine/offers';
import type { Value } from '../engine/values';
import type { InkObject } from '../inkjs';
import { VISITS } from '../script/counts';
import { containerAt, isCommand } from '../script/objects';
import type { Coverage } from './coverage';
import type { FaultWriter } from './faults';
import { Flow, following } from './flow';
import { type Pause, Pauses } from './pauses';
import { UNSEEDED } from './seeding';
import { Tracker, type Trial } from './tracker';
import { grafted, isLive, type Leaf, type Site } from './trees';
import { isClock, nameAssignedBy, nameReadBy, type Variable, Variables } from './variables';

interface Run {
  readonly tracker: Tracker;
  readonly before: ReadonlyMap<string, Value>;
  readonly outcome: Outcome;
}

export interface ModelOptions {
  readonly rules: Rules;
  readonly from: Game | undefined;
  readonly coverage: Coverage;
  readonly faults: FaultWriter;
  readonly checkText: TextCheck;
  readonly readsARun: number;
  readonly onLines: (lines: readonly Line[], offers: readonly Offer[]) => void;
}

/** The first rule that a turn's lines or labels break. */
export function brokenRuleIn(
  outcome: Pick<Outcome, 'lines' | 'offers'>,
  checkText: TextCheck,
  faults: FaultWriter,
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

/** A script as decision trees, which grow as real turns are run. */
export class Model {
  readonly variables: Variables;
  readonly start: Site;
  readonly sites = new Map<string, Site>();
  runs = 0;
  readonly #flow: Flow;
  readonly #pauses: Pauses;
  readonly #ahead: (object: InkObject | undefined) => bigint;
  /** The bits after the levels: one for an end, and then one for each temporary variable's name. */
  readonly #bits = new Map<string, number>();
  readonly #siteCounts = new Map<InkObject, number>();
  readonly #dealtOut = new Set<InkObject>();

  constructor(private readonly options: ModelOptions) {
    const { rules, from, readsARun } = options;
    this.variables = new Variables(rules, from);
    this.#flow = new Flow(rules.script, () => true);
    this.#pauses = new Pauses(rules.script, this.variables, readsARun);
    this.#ahead = this.#flow.ahead((object) => this.#bitsOf(object));
    const live = (1n << BigInt(this.variables.all.length)) - 1n;
    this.start = { ranks: [], live, mightEnd: true, ordinal: 0, leaves: [], sources: new Set() };
  }

  #bit(name: string): bigint {
    if (!this.#bits.has(name)) this.#bits.set(name, this.variables.all.length + this.#bits.size);
    return 1n << BigInt(this.#bits.get(name) ?? 0);
  }

  #bitsOf(object: InkObject): bigint {
    const name = nameReadBy(object) ?? nameAssignedBy(object);
    const own = isCommand(object, 'End', 'Done') ? this.#bit('(end)') : name === null ? 0n : this.#bit(name);
    const levels = this.variables.namesReadBy(object).flatMap((each) => this.variables.named(each)?.level ?? []);
    return levels.reduce((bits, level) => bits | (1n << BigInt(level)), own);
  }

  /** The site of a choice or a pause. Temporary variables that nothing ahead can read do not set two apart. */
  siteOf(entry: Offer | Pause): Site {
    const { script } = this.options.rules;
    const calls = entry.frames.flatMap((frame) => callOf(script, frame) ?? []);
    const container = containerAt(script.root, entry.target) ?? script.root;
    const target = container.content[entry.index ?? -1] ?? container;
    const bits = calls.reduce((sum, call) => sum | this.#ahead(following(call)), this.#ahead(target));
    // What a reference points at is read under the reference's name.
    const held = entry.frames.flatMap(({ temps }) => Object.values(temps));
    const referred = held.flatMap((value) => (typeof value === 'object' && value && 'ref' in value ? value.ref : []));
    const isRead = ([name]: [string, Value]): boolean => (bits & this.#bit(name)) !== 0n || referred.includes(name);
    const frames = entry.frames.map(({ call, temps }) => ({
      ...(call && { call }),
      temps: Object.fromEntries(Object.entries(temps).filter(isRead)),
    }));
    const key = JSON.stringify({ ...entry, label: undefined, frames });
    const known = this.sites.get(key);
    if (known) return known;
    const levels = referred.flatMap((name) => this.variables.named(name)?.level ?? []);
    const ordinal = this.#siteCounts.get(target) ?? 0;
    const site: Site = {
      ...('label' in entry ? { offer: { ...entry, frames } } : { pause: { ...entry, frames } }),
      ranks: [...calls, target].map((object) => this.#flow.rankOf(object)),
      live: levels.reduce((sum, level) => sum | (1n << BigInt(level)), bits & this.start.live),
      mightEnd: (bits & this.#bit('(end)')) !== 0n,
      ordinal,
      leaves: [],
      sources: new Set(),
    };
    this.#siteCounts.set(target, ordinal + 1);
    this.sites.set(key, site);
    return site;
  }

  #run(site: Site, trial: Omit<Trial, 'from'>): Run {
    const { rules, from, coverage, onLines } = this.options;
    const tracker = new Tracker(this.variables, { ...trial, from: site.pause }, coverage);
    const before = new Map<string, Value>([[STORY_SEED, UNSEEDED]]);
    for (const [level, code] of trial.codes) {
      const variable = this.variables.all[level];
      if (variable && code > 0) before.set(variable.name, variable.values[code] ?? null);
    }
    this.runs++;
    const outcome =
      site === this.start && from
        ? { lines: [], offers: from.offers, changes: new Map() }
        : rules.machine.run(before, site.offer ?? site.pause, tracker);
    onLines(outcome.lines, outcome.offers);
    return { tracker, before, outcome };
  }

  #leafOf(site: Site, { tracker, before, outcome }: Run): Leaf {
    const next = [...outcome.offers, ...(tracker.pause ? [tracker.pause] : [])].map((entry) => this.siteOf(entry));
    const live = next.reduce((bits, each) => bits | each.live, 0n);
    const guard = new Map(
      tracker.reads.flatMap((read) => ('variable' in read ? [[read.variable.level, read.answer] as const] : [])),
    );
    const writes = new Map([...guard].filter(([level]) => isLive(live, level)));
    const additions = new Map<Variable, number>();
    for (const [name, value] of [...outcome.changes, ...tracker.dealt]) {
      const variable = this.variables.named(name);
      if (!variable || !isLive(live, variable.level)) continue;
      if (tracker.settled.has(variable)) writes.set(variable.level, this.variables.codeOf(variable, value));
      else if (name[0] === VISITS) additions.set(variable, Number(value) - Number(before.get(name) ?? 0));
    }
    for (const clock of site.offer ? this.variables.all.filter(isClock) : [])
      if (isLive(live, clock.level) && !tracker.settled.has(clock)) additions.set(clock, 1);
    const { mishap, stall } = outcome;
    const leaf: Leaf = { site, guard, writes, additions, next, mishap, stall, untried: tracker.untried };
    site.leaves.push(leaf);
    for (const each of next) each.sources.add(leaf);
    return leaf;
  }

  /** Runs a site's turn in one state, and adds what happens to its tree. */
  learn(site: Site, codes: Trial['codes'], outcomes: Trial['outcomes']): void {
    const result = this.#run(site, { codes, outcomes, wording: 0, pauses: this.#pauses });
    const { reads, shuffles } = result.tracker;
    const leaf = this.#leafOf(site, result);
    const checkRules = ({ outcome }: Run): void => {
      leaf.brokenRule ??= brokenRuleIn(outcome, this.options.checkText, this.options.faults);
    };
    site.tree = grafted(site.tree, reads, leaf);
    checkRules(result);
    // The other alternatives of a shuffle of words lead the same way, but their lines are still to be shown.
    const fresh = [...shuffles].filter(([shuffle]) => !this.#dealtOut.has(shuffle));
    for (const [shuffle] of fresh) this.#dealtOut.add(shuffle);
    const most = Math.max(0, ...fresh.map(([, count]) => count));
    for (let wording = 1; wording < most; wording++)
      checkRules(this.#run(site, { codes, outcomes, wording, pauses: undefined }));
  }
}
