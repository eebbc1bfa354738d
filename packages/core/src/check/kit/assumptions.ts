import type { SeedProgress } from '../checkable';
import { listed } from './notes';

interface Facts {
  readonly checks: readonly SeedProgress[];
  readonly hasWording: boolean;
  /** The scenes whose questions take more answers than were tried. */
  readonly sampled: ReadonlySet<string>;
  /** The name of a story that this one carries something over from, if it was checked after no game of that. */
  readonly unfollowed: string | undefined;
}

/** What a check of a kit story has only sampled, or taken on trust. */
export function assumptionsOf({ checks, hasWording, sampled, unfollowed }: Facts): string[] {
  const scenes = listed([...sampled].map((scene) => `"${scene}"`));
  const isTrusted = hasWording && checks.some(({ isExact, proof }) => isExact && proof?.status() !== 'proved');
  return [
    ...(sampled.size > 0
      ? [
          `Only some of the answers that can be typed were tried, in ${scenes}. Add any other that matters to its samples.`,
        ]
      : []),
    ...(unfollowed ? [`It was checked on its own, and not after a game of ${unfollowed}.`] : []),
    ...(isTrusted ? ['The variables marked as wording were trusted to change only words.'] : []),
  ];
}
