import { createKit } from '../../authoring';

export interface Stay {
  health: number;
  gold: number;
  days: number;
  /** Which of the cases the seed dealt. */
  deal: number;
  torch: boolean;
  key: boolean;
  scissors: boolean;
  firstAid: 'no' | 'packed' | 'used';
  tape: boolean;
  trace: boolean;
  stories: boolean;
  book: boolean;
  /** You bought the cocoa, so the others look after you. */
  friends: boolean;
  /** Which prize or suspect is being offered. */
  turn: number;
  /** Today's search is done. */
  searched: boolean;
  rude: boolean;
  thief: boolean;
}

export type SceneId =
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
  | 'showdown'
  | 'doll-destroyed'
  | 'killer-caught'
  | 'wrong-vote'
  | 'killed'
  | 'out-of-time';

export const kit = createKit<Stay, SceneId>();

export const DAYS = 3;
