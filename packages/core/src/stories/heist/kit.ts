import { createKit } from '../../authoring';

export type ToolId = 'laptop' | 'toaster' | 'brick';

export interface Job {
  battery: number;
  loot: number;
  tool: ToolId;
  /** The special move is ready. Talking a safe open restores it. */
  special: boolean;
  /** How many safes you said that you would open. */
  target: number;
  /** How many you have opened. Each fills one bag. */
  bags: number;
  /** How you have opened them. A save from version 2 did not record it. */
  method: 'none' | 'talk' | 'force' | 'both' | 'unknown';
  /** You have answered the safe in hand wrongly, so its hint is plainer. */
  stumped: boolean;
  /** What was left behind on the way out. */
  loss: 'none' | 'last-bag' | 'half' | 'bribe';
  /** What became of the master switch. */
  fate: 'hidden' | 'lost' | 'sold' | 'pressed' | 'returned';
  dithers: number;
  /** The first of a ticket's two questions has been answered. */
  halfway: boolean;
  /** The moves left for one more safe. It is 0 at any other time. */
  questions: number;
  name: string;
  /** Your share, in hundredths of a per cent. */
  cut: number;
  /** How far the evening has got, for the journal. */
  stage: 'at-work' | 'equipped' | 'hired' | 'briefed';
}

export type SceneId =
  | 'work'
  | 'name'
  | 'tool'
  | 'phone'
  | 'offer'
  | 'cut'
  | 'gateway'
  | 'safe-count'
  | 'safe'
  | 'ticket'
  | 'opened'
  | 'getaway'
  | 'fallback'
  | 'van'
  | 'terms'
  | 'declined'
  | 'locked-out'
  | 'caught'
  | 'narrow-escape'
  | 'clean-getaway';

export const kit = createKit<Job, SceneId>();
