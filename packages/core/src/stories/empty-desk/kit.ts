import { createKit } from '../../authoring';

export type TrueName = 'Husain' | 'Fatima';

export interface Day {
  memory: number;
  sanity: number;
  /** You have heard the voice message. */
  truth: boolean;
  name: string;
  missing: TrueName;
  /** What you think the missing classmate is called. Empty until Abdullah has asked. */
  remembered: string;
  /** How many times the half ruler has appeared. */
  ruler: number;
  locker: number;
  chatter: number;
  roll: 'no' | 'signed' | 'old';
  curb: boolean;
  music: boolean;
  house: 'no' | 'visited' | 'argued';
  photos: 'no' | 'deleted' | 'studied';
}

export type SceneId =
  | 'gender'
  | 'player-name'
  | 'desk'
  | 'missing-name'
  | 'typing'
  | 'maths'
  | 'hallway'
  | 'office'
  | 'suburbia'
  | 'house'
  | 'wordle'
  | 'night'
  | 'photos'
  | 'ignorance-is-bliss'
  | 'the-keeper'
  | 'equivalent-exchange';

export const kit = createKit<Day, SceneId>();
