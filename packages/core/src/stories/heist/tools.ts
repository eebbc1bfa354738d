import type { DuelEffect, DuelMove } from '../../minigames/duel';
import type { ToolId } from './kit';

interface Tool {
  readonly noun: string;
  /** What suits it to one of the exits. */
  readonly remark: string;
  readonly move: string;
  /** What the move does, as the player is told. */
  readonly rule: string;
  readonly effect: (move: DuelMove) => DuelEffect;
  /** Battery that the move gives back. */
  readonly charge: number;
  readonly used: (move: DuelMove) => string;
  readonly verdict: string;
}

export const TOOLS: Readonly<Record<ToolId, Tool>> = {
  laptop: {
    noun: 'laptop',
    remark: 'It weighs four kilos and is mostly stickers.',
    move: 'Brute force',
    rule: 'It takes 3 strength off a lock, even a shut one. If the lock survives, it still gets its zap.',
    effect: () => ({ damage: 3, blocks: false }),
    charge: 0,
    used: () => 'You hit it with the laptop.',
    verdict: 'A laptop. How classical.',
  },
  toaster: {
    noun: 'toaster',
    remark: 'It has more computing power than the moon landing, and uses it to burn one side.',
    move: 'Pop',
    rule: 'It throws a zap back for 4 strength. At any other time it makes toast.',
    effect: (move) => ({ damage: move === 'strike' ? 4 : 0, blocks: true }),
    charge: 0,
    used: (move) =>
      move === 'strike' ? 'The zap goes in, browns, and pops back out.' : 'You make toast. It’s good toast.',
    verdict: 'A toaster. They told me you were a visionary.',
  },
  brick: {
    noun: 'brick phone',
    remark: 'Nan last charged it in 2004. It’s down to three bars.',
    move: 'Please hold',
    rule: 'It stops a zap, wears off 1 strength and gives back 20 battery.',
    effect: () => ({ damage: 1, blocks: true }),
    charge: 20,
    used: () => 'You put the lock on hold. Pan pipes. Its spirit sags.',
    verdict: 'That telephone is older than my first conviction.',
  },
};
