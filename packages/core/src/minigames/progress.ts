import type { Step } from '../engine/story';

/** Stores a minigame's progress in the state. */
export function keep<Progress>(puzzle: Progress): Step {
  return { do: 'keep', puzzle };
}

/** Whether a field of a save is a whole number within a range. */
export function isBetween(value: unknown, min: number, max: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}
