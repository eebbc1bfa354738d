import type { InkObject } from '../inkjs';

export const KINDS = ['scene', 'gather', 'menu', 'choice', 'branch', 'sequence', 'call'] as const;
export type Kind = (typeof KINDS)[number];

/** What a save holds of a section. Sections refer to one another by their index in the scene. */
export interface Summary {
  readonly kind: Kind;
  /** For the scene itself, -1. */
  readonly parent: number;
  /** Its label, such as `top` for `- (top)`. */
  readonly name: string;
  /** A hash of its own instructions, without prose. */
  readonly logic: string;
  /** A hash of its own prose, or nothing. For a menu or a tunnel call it is of the line before. */
  readonly words: string;
  /** A hash of a choice's text, of those of all a menu's choices, or of a call's arguments. */
  readonly caption: string;
  /** The sections of the same scene that its instructions enter or count, in order. */
  readonly links: readonly number[];
}

/** The fixed pieces of a line, and whether they are all of it. */
export interface SourceLine {
  readonly pieces: readonly string[];
  readonly isPlain: boolean;
}

export interface Section extends Summary {
  /** Its scene and its index, as `cellar:3`. */
  readonly id: string;
  readonly scene: string;
  /** Its container. For a call it is the divert, and for a menu its first choice point. */
  readonly object: InkObject;
  /** For a menu or a call, the line before it. */
  readonly lead: SourceLine;
}

export const sectionId = (scene: string, index: number): string => `${scene}:${index}`;
export const sceneOfId = (id: string): string => id.slice(0, id.lastIndexOf(':'));
