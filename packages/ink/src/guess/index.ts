// Works out from a script alone how a game drives it.
import { Reachability } from '../check/reachable';
import { type DriverOptions, parameterKey } from '../engine/driver';
import type { Setting } from '../engine/settings';
import { toValue } from '../engine/values';
import { type InkObject, VariableReference, Void } from '../inkjs';
import { conditionOf } from '../script/conditions';
import { objectsOf } from '../script/expressions';
import { externalCalls, hasFallback, isResultNeeded } from '../script/externals';
import { linesOf } from '../script/lines';
import { ObjectSet } from '../script/object-set';
import { containerAt, pathOf } from '../script/objects';
import { parametersOf } from '../script/scenes';
import type { Script } from '../script/script';
import { DistinctValues } from './distinct-values';
import { unlinkedScenes } from './entries';
import { FlowOfValues, resultOf } from './flow-of-values';
import { isDebugFlag, UnsetVariables } from './unset-variables';

/** In a whole game, unset variables are the game's if they hide this share of its lines, and at least so many. */
const HIDDEN_SHARE = 0.1;
const HIDDEN_LINES = 20;

type ValuesByName = Readonly<Record<string, readonly Setting[]>>;

/** How a game drives a script, as plain data. */
export interface GameSettings extends DriverOptions {
  readonly externals?: ValuesByName;
}

export interface Guess {
  /** What was given, together with what was guessed. */
  readonly settings: Required<GameSettings>;
  readonly guessed: Required<Omit<GameSettings, 'once'>>;
  /** The knots and stitches that nothing leads to, and that are not entries. */
  readonly unlinked: readonly string[];
  /** The variables that keep some text from being shown, and that are taken as constants. */
  readonly constants: readonly string[];
}

class Guesser {
  readonly #lines: readonly (readonly InkObject[])[];
  readonly #unset: UnsetVariables;
  #knownFlow: FlowOfValues | undefined;
  /** The control flow if the game may set any variable. */
  readonly #open: Reachability;

  constructor(
    private readonly script: Script,
    private readonly given: GameSettings,
  ) {
    this.#lines = linesOf(script);
    this.#unset = new UnsetVariables(script);
    this.#open = this.#flowWith((name) => this.#unset.neverSet.has(name) && isDebugFlag(name));
  }

  /** A script that is a whole game has no use for it. */
  get #flow(): FlowOfValues {
    this.#knownFlow ??= new FlowOfValues(this.script);
    return this.#knownFlow;
  }

  get #values(): DistinctValues {
    return new DistinctValues(this.script, this.#flow);
  }

  #isGiven(name: string): boolean {
    return Object.hasOwn(this.given.variables ?? {}, name);
  }

  #flowWith(isUnset: (name: string, read: InkObject) => boolean): Reachability {
    return new Reachability(
      this.script,
      this.#unset.lookup((name, read) => !this.#isGiven(name) && isUnset(name, read)),
    );
  }

  #linesIn(reached: ObjectSet): number {
    return this.#lines.filter((pieces) => pieces.some((piece) => reached.has(piece))).length;
  }

  /** The variables that a whole game tests as they were declared, and whether they hide so much that a game must set them. */
  #hiding(reached: ObjectSet): { names: string[]; isMuch: boolean } {
    const { neverSet, shared } = this.#unset;
    const isBeforeWrite = this.#unset.beforeAnyWrite();
    const isUnset = (name: string, read: InkObject): boolean => neverSet.has(name) || isBeforeWrite(name, read);
    const closed = this.#flowWith(isUnset);
    const hidden = this.#linesIn(reached) - this.#linesIn(closed.from(this.script.root));
    const deciding = reached.list.filter((object) => closed.truthOf(object) !== undefined);
    const reads = deciding.flatMap((object) => objectsOf(conditionOf(this.script, object)));
    const names = reads.flatMap((read) =>
      read instanceof VariableReference && read.name && isUnset(read.name, read) && !isDebugFlag(read.name)
        ? read.name
        : [],
    );
    const isEnough = hidden >= HIDDEN_LINES || names.some((name) => shared.has(name));
    return {
      names: hidden > 0 ? [...new Set(names)] : [],
      isMuch: isEnough && hidden >= this.#lines.length * HIDDEN_SHARE,
    };
  }

  #variables(names: Iterable<string>): [string, Setting[]][] {
    return [...names].flatMap((name): [string, Setting[]][] => {
      if (this.#isGiven(name) || isDebugFlag(name) || !this.#values.isTested(name)) return [];
      const values = this.#values.of(name, toValue(this.script.story.variablesState.GetRawVariableWithName(name, 0)));
      return values.length > 1 ? [[name, values]] : [];
    });
  }

  #parameters(entry: string): [string, Setting[]][] {
    const scene = containerAt(this.script.root, entry);
    if (!scene) return [];
    return parametersOf(scene).flatMap((name): [string, Setting[]][] =>
      this.#isGiven(parameterKey(entry, name))
        ? []
        : [[parameterKey(entry, name), this.#values.of(this.#flow.holderNamed(name, scene))]],
    );
  }

  /** The results of each `EXTERNAL` that must give one, and has no fallback that does. */
  #externals(): [string, Setting[]][] {
    const givesResult = (name: string): boolean =>
      hasFallback(this.script, name) &&
      (this.#flow.given.get(resultOf(name)) ?? []).some(({ object }) => !(object instanceof Void));
    return [...externalCalls(this.script)].flatMap(([name, calls]): [string, Setting[]][] =>
      Object.hasOwn(this.given.externals ?? {}, name) || givesResult(name) || !calls.some(isResultNeeded)
        ? []
        : [[name, this.#values.of(resultOf(name))]],
    );
  }

  guess(): Guess {
    const { script, given } = this;
    const reached = this.#open.from(script.root);
    for (const entry of given.entries ?? []) this.#open.from(containerAt(script.root, entry) ?? script.root, reached);
    const roots = unlinkedScenes(script, this.#open, reached);
    const withRoots = roots.reduce((all, root) => this.#open.from(root, all), new ObjectSet(script, reached));
    const isDriven = !given.entries && this.#linesIn(withRoots) > 2 * this.#linesIn(reached);
    const entries = given.entries ?? (isDriven ? roots.map(pathOf) : []);
    const { names, isMuch } =
      entries.length > 0 ? { names: this.#unset.neverSet, isMuch: true } : this.#hiding(reached);
    const variables = Object.fromEntries([
      ...this.#variables(isMuch ? names : []),
      ...entries.flatMap((each) => this.#parameters(each)),
    ]);
    const externals = Object.fromEntries(this.#externals());
    return {
      settings: {
        entries,
        once: given.once ?? [],
        variables: { ...given.variables, ...variables },
        externals: { ...given.externals, ...externals },
      },
      guessed: { entries: isDriven ? entries : [], variables, externals },
      unlinked: isDriven ? [] : roots.map(pathOf),
      constants: isMuch ? [] : [...names].filter((name) => !this.#isGiven(name)),
    };
  }
}

/** Fills in whatever `given` does not say. */
export const guessGame = (script: Script, given: GameSettings = {}): Guess => new Guesser(script, given).guess();

/** Fills in only what a script cannot be played without: the results of its `EXTERNAL`s, and its entries' arguments. */
export function guessExternals(script: Script, given: GameSettings): Guess {
  const guess = guessGame(script, given);
  const { entries = [] } = given;
  const isWanted = (name: string): boolean => entries.some((entry) => name.startsWith(`${entry}(`));
  const parameters = Object.entries(guess.guessed.variables).filter(([name]) => isWanted(name));
  const variables = { ...given.variables, ...Object.fromEntries(parameters) };
  return { ...guess, settings: { ...guess.settings, entries, variables } };
}
