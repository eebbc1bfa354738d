// The checker's pipeline, for every story format. A format describes its story as a `Checkable`. For each seed, the
// pipeline runs random play, and then the format's proof with more play beside it; `schedule.ts` shares the time. A kit
// story also has the explicit-state search in `plain/`: before the proof if the story is small, and after it if there
// is no proof.
// A proof only proposes routes. `TurnChecker` plays each on the real engine and records what it finds, so every fault
// in a report replays. For a trap, the replay shows the way in, and only the search shows that there is no way out.
import type { EarlierGame, EarlierGames, Proof, SeedProgress } from './checkable';
import { PlainSearch, type PlainSearchContext } from './plain/plain-search';
import { Finder } from './play/finder';
import { playOnceEach } from './play/play-engine';
import { TurnChecker, type TurnCheckerContext } from './play/turn-checker';
import { Schedule } from './schedule';
import { type Start, startsToPlay } from './starts';

/** The share of a small story's states that is visited before random play. */
const FIRST_LOOK_SHARE = 1 / 4;

export interface CheckContext extends TurnCheckerContext, PlainSearchContext {
  readonly maxBytes: number;
}

/** The check of one seed. */
export class SeedCheck {
  readonly checker: TurnChecker;
  readonly plain: PlainSearch | undefined;
  #proof: Proof | undefined;
  #schedule: Schedule | undefined;
  #isFinished = false;
  /** Whether what it has found holds for every seed. */
  coversAllSeeds = false;

  constructor(
    private readonly context: CheckContext,
    private readonly start: Start,
    private readonly isLazy: boolean,
  ) {
    const { plainSearch } = context.story;
    this.checker = new TurnChecker(context, start.seed, start.after);
    this.plain = plainSearch && new PlainSearch(context, this.checker, plainSearch.keyOf);
  }

  get progress(): SeedProgress {
    const { plain } = this;
    return {
      isFinished: this.#isFinished,
      isExact: this.#isExact,
      frontier: plain?.frontier ?? [],
      proof: this.#proof,
    };
  }

  /** Whether every state has been covered, by either search. */
  get isComplete(): boolean {
    return this.#isFinished && (this.#isProved || this.isPlainEnough);
  }

  /** Whether the plain search has visited every state that the proof would cover. */
  get isPlainEnough(): boolean {
    return this.#isExact && !this.#proof?.isWider?.();
  }

  /** Whether what it has found holds after every game of the story before. */
  get coversEarlierGames(): boolean {
    return this.#isProved && this.#proof?.coversEarlierGames?.() === true;
  }

  get #isExact(): boolean {
    return this.plain?.isComplete ?? false;
  }

  get #isProved(): boolean {
    return this.#proof?.status() === 'proved';
  }

  activity(): string {
    return this.#proof?.activity() ?? '';
  }

  /** The phases of a check, in order. A format that has no plain search goes from random play straight to its proof. With `sample`, other starts get a random game each. */
  *run(sample?: { readonly earlier: EarlierGames | undefined }): Generator<void> {
    const { story, maxStates, onTurn, onExample } = this.context;
    const smallSize = story.plainSearch?.smallSize ?? 0;
    // 1. Most stories are small, and the plain search gives them the shortest routes and exact figures.
    yield* this.#visitUpTo(smallSize * FIRST_LOOK_SHARE);
    // 2. Random play finds a common fault sooner than any search. An observer is promised the nearest turns first.
    const isObserved = onTurn !== undefined || onExample !== undefined;
    if (story.finding && !this.#isExact && !isObserved && maxStates > smallSize)
      this.#schedule = new Schedule(new Finder(this.checker, story.finding), story.finding);
    if (this.#schedule) yield* this.#schedule.playFirst();
    yield* this.#visitUpTo(smallSize);
    if (sample) yield* playOnceEach(this.checker, startsToPlay(story, sample.earlier));
    // 3. The proof covers the states that are too many to visit. Play goes on beside it.
    yield* this.#prove(sample?.earlier?.games ?? []);
    // 4. Where there is no proof, random play and the plain search go on for as long as they are allowed.
    if (!this.#isProved && !this.#isExact) {
      if (this.#schedule) yield* this.#schedule.playLast(maxStates);
      yield* this.#visitUpTo(Number.POSITIVE_INFINITY);
    }
    this.#isFinished = true;
    this.coversAllSeeds = this.start.isForAllSeeds && (story.sampling?.coversAll(this.progress) ?? true);
    if (this.#schedule) yield* this.#schedule.finish();
  }

  *#visitUpTo(states: number): Generator<void> {
    if (this.plain) yield* this.plain.run(states);
  }

  /** Gives whether the proof is over. */
  *#stepOf(proof: Proof): Generator<void, boolean> {
    if (this.#schedule) return yield* this.#schedule.prove(proof);
    if (proof.steps.next().done) return true;
    yield;
    return false;
  }

  *#prove(earlier: readonly EarlierGame[]): Generator<void> {
    const { checker, isLazy, plain } = this;
    const { isForAllSeeds } = this.start;
    const isSearched = this.#isExact;
    const proof = this.context.story.startProof({
      checker,
      isSearched,
      isLazy,
      isForAllSeeds,
      earlier,
      maxBytes: this.context.maxBytes,
    });
    const visitedBefore = plain?.size ?? 0;
    this.#proof = proof;
    while (proof && !(yield* this.#stepOf(proof))) {
      // A proof can cost more than visiting every state would, so the plain search gets as much time, and may win.
      const fairShare = visitedBefore + (proof.costInStates?.() ?? 0);
      if (!plain || isSearched || fairShare <= plain.size) continue;
      yield* plain.run(fairShare);
      if (this.isPlainEnough) return;
    }
  }

  /** Reports the traps that the plain search has found. After a proof it only shortens the routes to known ones. */
  reportPlainTraps(): void {
    this.plain?.reportTraps((promptId) => !this.#isProved || this.context.findings.hasTrap(promptId));
  }
}
