import { createKit } from '../../authoring';

export type ClueId = 'trace' | 'tape' | 'stories' | 'book';

export interface Stay {
  health: number;
  gold: number;
  days: number;
  /** From 1 to 3. Until the player has chosen, it is the night that comes next. */
  night: number;
  /** You have met the four, and Chuckles. The third night does not introduce them again. */
  met: boolean;
  /** A place in `SUSPECTS`. */
  killer: number;
  /** The killer of the game before, counting from 1, or 0 if there was none. Only the deal reads it. */
  lastKiller: number;
  /** How far round the four the stories have been passed. */
  alibis: number;
  /** Which prize or suspect is in front of you. */
  turn: number;
  scissors: boolean;
  rude: boolean;
  thief: boolean;
  /** On the later nights, a bit for each suspect who has opened up. */
  confessed: number;

  // The first night.
  tapeShows: 'height' | 'head';
  /** The repair book is in the other room. */
  tapeRoom: 'cellar' | 'office';
  torch: boolean;
  key: boolean;
  firstAid: 'no' | 'packed' | 'used';
  tape: boolean;
  trace: boolean;
  stories: boolean;
  book: boolean;
  /** You have been to the first dinner, and found Mr Pym's list. */
  list: boolean;
  /** You bought the cocoa, so the others look after you. */
  friends: boolean;
  /** Today's search is done. */
  searched: boolean;
  /** The clue that the suspects have not yet reacted to. */
  news: 'none' | ClueId;
  /** You named the killer's reason, and heard their confession. */
  understood: boolean;

  // The second night.
  /** How Chuckles got in, as a place in `WAYS`. */
  way: number;
  /** A bit for each lie, which says which of its two things breaks it. */
  breakers: number;
  /** What has been found in the workshop, the cellar and the office. */
  prints: boolean;
  box: boolean;
  tray: boolean;
  /** The moves that Chuckles has made in the showdown. */
  moves: number;

  // The third night.
  /** Where Charlie hid, as a place in `HIDEOUTS`. */
  hideout: number;
  /** Which of its three features the liar gets wrong. */
  disputed: number;
  /** You have heard Mr Pym's story. */
  told: boolean;
  found: boolean;
}

type FirstNightScene =
  | 'doll'
  | 'morning'
  | 'workshop'
  | 'lounge'
  | 'cellar'
  | 'office'
  | 'passing'
  | 'machine'
  | 'stairs'
  | 'bedroom'
  | 'parcel'
  | 'evening'
  | 'vote'
  | 'motive'
  | 'showdown'
  | 'curtain';

type SecondNightScene =
  | `second-${'doll' | 'morning' | 'workshop' | 'cellar' | 'office' | 'machine' | 'evening' | 'vote' | 'showdown'}`
  | 'challenge'
  | 'sulk'
  | 'how'
  | 'why';

type ThirdNightScene = 'crossing' | 'witness' | 'third-vote' | 'hideout' | 'nine' | 'reunion';

export type EndingId = 'doll-destroyed' | 'killer-caught' | 'wrong-vote' | 'killed' | 'out-of-time';

export type SceneId = 'night' | 'other-nights' | FirstNightScene | SecondNightScene | ThirdNightScene | EndingId;

export const kit = createKit<Stay, SceneId>();

export type Scene = ReturnType<typeof kit.scene>;

export const DAYS = 3;
