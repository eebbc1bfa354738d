import type { Engine, Prompt, State, StoryInfo, View } from '../engine/contract';
import type { Problem } from './faults';
import type { TurnChecker } from './play/turn-checker';
import type { Fault, Report, Route } from './report';
import type { BrokenRule } from './rules';

/**
 * A story as the checker needs it. This is all that the checker knows of a story format: `kit/kit-story.ts` implements
 * it for the kit, and the ink package for ink.
 */
export interface Checkable {
  /** The story's real engine. Every route is played on it before it is reported. */
  readonly engine: Engine;
  readonly info: StoryInfo;
  /** It is written in JavaScript, so the rules on that language's mistakes apply. */
  readonly isJavaScript: boolean;
  /** Whether its author wrote a phrase. Without this, all its text is taken as written. */
  readonly isWritten?: (phrase: string) => boolean;
  /** Without this, its states are never visited one by one. */
  readonly plainSearch?: PlainSearchSupport;
  /** Without this, it is not played at random. */
  readonly finding?: FindingSupport;
  /** The answers to try at a typed question, if the story declares any. */
  readonly answersAt?: (state: State) => readonly string[] | undefined;
  /** Whether it has come to a question that takes more answers than are tried. */
  readonly hasSampledAnswers?: () => boolean;
  /** Told of each state that is played to, so that the format can record its own coverage. */
  readonly onState: (state: State, view: View, route: () => Route) => void;
  /** Runs `check`, which tries `look` and `hint` in a state, unless its result is already known. */
  readonly memoised?: (state: State, check: () => boolean) => boolean;
  /** The fault for something that the engine threw, in the format's own words, with its location. */
  readonly describeError: (error: unknown, scene: string | null) => Problem;
  /** The fault for a prompt from which no ending can be reached. */
  readonly describeTrap: (prompt: Prompt) => Problem;
  /** The fault for a rule that the turn into a state broke, with `text` or else its prompt. By default it has only a scene. */
  readonly describeBrokenRule?: (broken: BrokenRule, state: State, text?: string) => Problem;
  readonly invariants?: Invariants;
  /** With this, the check looks only for a way to it. */
  readonly target?: Target;
  /** The faults that can be read in its code. */
  readonly codeFaults?: () => readonly Fault[];
  /** Searches the story that it follows, if it carries something over from that. */
  readonly findEarlierGames?: () => Generator<void, EarlierGames>;
  /** Without this, its proof covers every seed. */
  readonly sampling?: SeedSampling;
  /** Starts a proof for one seed, if there is anything to prove and a way to prove it. */
  readonly startProof: (context: ProofContext) => Proof | undefined;
  /** What was assumed for one seed or, if its search is not complete, what made it large. */
  readonly notes: (progress: SeedProgress) => string[];
  /** What the whole check has only sampled. */
  readonly assumptions?: (checks: readonly SeedProgress[]) => string[];
  /** What the format adds to the report. Something is never reached only if that is proved, as a complete search does. */
  readonly coverage: (isComplete: boolean) => CoverageReport;
}

/** The author's `always` rules. A story's proof must cover them too. */
export interface Invariants {
  readonly names: readonly string[];
  /** A fault for each rule that is false in a state, or cannot be tested there. */
  brokenIn(state: State): Problem[];
}

/** A line, a scene or an ending that a route is wanted to. */
export interface Target {
  /** Whether the engine's latest turn came to it. It gives true only once for each turn. */
  takeHit(): boolean;
  /** Whether no game can come to it. `isComplete` says that a search has covered every game. */
  isRuledOut(isComplete: boolean): boolean;
  whyNever(isComplete: boolean): Problem;
}

/** A finished game of the story that a sequel follows. */
export interface EarlierGame {
  readonly state: State;
  readonly route: Route;
}

export interface EarlierGames {
  /** That of the story that they are games of. */
  readonly title: string;
  /** One for each different thing that is handed on. Those that differ in more than wording come first. */
  readonly games: readonly EarlierGame[];
  /** No finished game could hand on anything else. */
  readonly isWhole: boolean;
}

/** How a check with no seed of its own comes to cover more than the first. */
export interface SeedSampling {
  /** Whether the story has been seen to use its seed at all. */
  readonly usesSeed: () => boolean;
  /** Whether what this check of one seed has found holds for them all. */
  readonly coversAll: (progress: SeedProgress) => boolean;
  /** No more seeds are checked once those after the first have taken this many steps. */
  readonly maxSteps: number;
  /** Within that, a story with no fault so far may get up to this many seeds, and not only the usual number. */
  readonly maxSeeds: number;
}

export interface PlainSearchSupport {
  /** Equal for two states that behave alike. */
  readonly keyOf: (state: State) => string;
  /** A story with up to this many states is not worth a proof. */
  readonly smallSize: number;
}

export type Feature = readonly [name: string, value: unknown];

export interface FindingSupport {
  /** How much of the story has been seen, such as its lines. It never falls. */
  readonly covered: () => number;
  /** The variables of a state, or at least those that the turn before it has set. */
  readonly valuesOf: (state: State) => readonly Feature[];
  /** From 0 to 1: by its code, how likely it is that some values would leave a state's menu with no move. Default 1. */
  readonly riskOfRunningOut?: (state: State) => number;
  /** The work that the check has done so far, in ordinary turns. Without this, turns and steps are counted. */
  readonly cost?: () => number;
  /** Without `cost`: how many ordinary turns one of its turns takes as long as, if that is more than one. */
  readonly turnCost?: number;
  /** How many turns are worth playing before a proof is set up, if that is more than usual. */
  readonly firstTurns?: number;
  /** Its proof covers every seed, so each game may have its own. */
  readonly variesSeed?: boolean;
}

export interface ProofContext {
  /** Plays the routes that the proof finds, and records the faults and endings on them. */
  readonly checker: TurnChecker;
  /** The plain search has already visited every state. */
  readonly isSearched: boolean;
  /** It should cover every seed, if it can. */
  readonly isForAllSeeds: boolean;
  /** It should also cover the games that follow each of these, if it can. */
  readonly earlier: readonly EarlierGame[];
  /** An earlier attempt hung, so the story's code may be run only on values that play reaches. */
  readonly isLazy: boolean;
  /** The most memory for its decision diagrams. */
  readonly maxBytes: number;
}

/** A search that reasons about sets of states. */
export interface Proof {
  /** Each step is a few milliseconds' work. */
  readonly steps: Iterator<void>;
  /** `proved` means that whatever it did not find is not there. */
  readonly status: () => 'running' | 'proved' | 'max-states' | 'inconclusive';
  readonly activity: () => string;
  /** How many of the story's choices it has come to. */
  readonly reached?: () => number;
  /** Whether it covers games that the plain search does not, which have other draws or follow another game. */
  readonly isWider?: () => boolean;
  /** Whether it covers the `earlier` games that it was given. */
  readonly coversEarlierGames?: () => boolean;
  /** How many states the plain search could have visited in the time that this has spent running the story's code. */
  readonly costInStates?: () => number;
}

/** How far the check of one seed has got. */
export interface SeedProgress {
  readonly isFinished: boolean;
  /** The plain search visited every state. */
  readonly isExact: boolean;
  /** The states that the plain search has found and not yet visited. */
  readonly frontier: readonly State[];
  readonly proof: Proof | undefined;
}

export interface CoverageReport extends Pick<Report, 'lines' | 'shown' | 'unreached' | 'reasons' | 'undecided'> {
  /** The story's main file. */
  readonly file?: string;
  /** A fault for each thing that must be reachable and is not. */
  readonly unreachedFaults?: readonly Problem[];
  /** How many turns the proof ran, if the report counts those in place of states. */
  readonly runs?: number;
}
