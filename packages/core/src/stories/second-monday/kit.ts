import { createKit } from '../../authoring';
import type { Legibility, PageId } from '../kewdale/pages';

/** A place is `seen` on arriving, and then you have either dug there or let go. */
export type Visit = 'no' | 'seen' | 'dug' | 'spared';
export type PlaceId = 'lockers' | 'office' | 'corner' | 'theirs' | 'home';

/** Somebody is `ready` once they remember, and counts only once they have been `heard`. */
export type Standing = 'no' | 'lost' | 'ready' | 'heard';
export type WitnessId = 'abdullah' | 'aunty' | 'mum' | 'teacher';

/** Each page is true if your friend wrote it on the first Monday. */
export interface Monday extends Record<PlaceId, Visit>, Record<WitnessId, Standing>, Record<`${PageId}Page`, boolean> {
  memory: number;
  sanity: number;
  you: 'Husain' | 'Fatima';
  /** Whoever played The Empty Desk. Their name can be anything, so the prose gives them no pronoun. */
  friend: string;
  /** How that game ended. `copy` is Equivalent Exchange without the truth. */
  before: 'exchange' | 'copy' | 'keeper' | 'bliss';
  /** They played your voice message. */
  heard: boolean;
  roll: 'no' | 'signed' | 'old';
  photos: 'no' | 'deleted' | 'studied';
  argued: boolean;
  /** What their Memory left of their journal. */
  pencil: Legibility;
  /** The journal opens with your pockets, gains the slip on Friday, and is paid away at the end. */
  stage: 'morning' | 'pockets' | 'slip' | 'paid';
  reaction: 'bowed' | 'spoke' | 'waited';
  stops: number;
  /** How many times Abdullah has got hold of something by himself. */
  threads: number;
  /** The first thing that you have done to the shirt. */
  mark: 'none' | 'sauce' | 'cuff' | 'grass' | 'collar' | 'ink' | 'boat';
  /** Ms Rahman will count once more after a wrong number. */
  isPatient: boolean;
  /** How many of the system's claims you have answered. */
  answered: number;
  /** The claim that is being heard, by its place in the list. */
  claim: number;
  /** The first of two statements that you say contradict each other. */
  quoted: 'none' | 'name-only' | 'slip' | 'other';
  /** The system has been caught remembering. */
  caught: boolean;
  /** How often you have argued about the price, which makes the hint plainer. */
  haggles: number;
  /** The witnesses have agreed to pay with you. */
  isShared: boolean;
}

export type SceneId =
  | 'monday'
  | 'door'
  | 'slip'
  | 'after-school'
  | PlaceId
  | 'shirt'
  | 'table'
  | 'step'
  | 'offer'
  | 'second-offer'
  | 'staffroom'
  | 'count'
  | 'raspberry'
  | 'zoo'
  | 'was-it-bad'
  | 'the-name'
  | 'objection'
  | 'witnesses'
  | `cross-${WitnessId}`
  | 'first-quote'
  | 'second-quote'
  | 'price'
  | 'haggle'
  | 'asking'
  | 'last-word'
  | 'all-present'
  | 'long-division'
  | 'no-rush'
  | 'your-turn'
  | 'friday-again'
  | 'the-spare';

export const kit = createKit<Monday, SceneId>();

/** A message from the attendance system. */
export const system = (text: string): ReturnType<typeof kit.message> => kit.message('UNKNOWN ID', text);
