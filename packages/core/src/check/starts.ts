import type { Checkable, EarlierGame, EarlierGames } from './checkable';
import type { SeedCheck } from './phases';

/** How a game begins: with a seed, and perhaps after a game of the story that it follows. */
export interface Start {
  readonly seed: string;
  readonly after?: EarlierGame;
  /** Its check should hold for every seed, if it can. */
  readonly isForAllSeeds: boolean;
}

/** How many seeds stand for all, where a story's use of its seed cannot be followed. */
const SAMPLED_SEEDS = 200;

/** What a check that was given no seed has done so far. */
export interface Sampled {
  readonly checks: readonly SeedCheck[];
  readonly earlier: EarlierGames | undefined;
}

export const coversAllSeeds = ({ checks }: Sampled): boolean => checks.every((check) => check.coversAllSeeds);

/** Whether each game of the story before has been followed, by one proof or by a search for each. */
const coversEarlierGames = ({ checks, earlier }: Sampled): boolean =>
  checks[0]?.coversEarlierGames || checks.length > (earlier?.games.length ?? 0);

/** Goes round the earlier games, beginning with none at all. */
function nthGame(earlier: EarlierGames | undefined, n: number): EarlierGame | undefined {
  const { games = [] } = earlier ?? {};
  return games[(n % (games.length + 1)) - 1];
}

/** The starts that get a random game each: every earlier game and, if the story uses its seed, many seeds. */
export function startsToPlay({ sampling }: Checkable, earlier: EarlierGames | undefined): Start[] {
  const length = Math.max(sampling?.usesSeed() ? SAMPLED_SEEDS : 0, earlier ? earlier.games.length + 1 : 0);
  return Array.from({ length }, (_, n) => ({ seed: String(n + 1), after: nthGame(earlier, n), isForAllSeeds: false }));
}

/** The start to check next, in a check that was given no seed. It has taken so many steps since its first start. */
export function nextStart({ sampling }: Checkable, sampled: Sampled, steps: number): Start | undefined {
  const { checks, earlier } = sampled;
  const done = checks.length;
  const isForAllSeeds = coversAllSeeds(sampled);
  if (done === 0) return { seed: '1', isForAllSeeds };
  if (!sampling || steps >= sampling.maxSteps || !checks.at(-1)?.isComplete) return undefined;
  if (
    coversEarlierGames(sampled) &&
    (isForAllSeeds ||
      done >= (checks[0]?.checker.findings.faults.length ? SAMPLED_SEEDS : Math.max(SAMPLED_SEEDS, sampling.maxSeeds)))
  )
    return undefined;
  return { seed: isForAllSeeds ? '1' : String(done + 1), after: nthGame(earlier, done), isForAllSeeds };
}

/** Whether the starts that were checked stand for all that a player can have. */
export const coversAllStarts = (sampled: Sampled): boolean =>
  coversAllSeeds(sampled) && coversEarlierGames(sampled) && (sampled.earlier?.isWhole ?? true);

/** Sentences on the starts that a finished check has only sampled. */
export function sampledStarts(sampled: Sampled): string[] {
  const { checks, earlier } = sampled;
  const sentences: string[] = [];
  if (!coversAllSeeds(sampled)) {
    const seeds = new Set(checks.map(({ checker }) => checker.seed)).size;
    const searched = seeds === 1 ? 'One seed was' : `${seeds} seeds were`;
    const played = seeds < SAMPLED_SEEDS ? `, and ${SAMPLED_SEEDS} had a random game each` : '';
    sentences.push(
      `Not every seed could be covered, as when a story calls random(). ${searched} searched${played}. --seed 1..10000 searches more.`,
    );
  }
  if (!earlier) return sentences;
  const { title, games, isWhole } = earlier;
  const searched = `It was searched after ${checks.length - 1} of ${games.length} games of "${title}"`;
  if (!coversEarlierGames(sampled)) sentences.push(`${searched}. The rest had a random game each.`);
  if (!isWhole)
    sentences.push(
      `The games of "${title}" that it follows were found with only some seeds or answers. Another may hand on something else.`,
    );
  return sentences;
}
