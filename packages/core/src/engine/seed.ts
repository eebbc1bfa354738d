import { cleanText, longerThan } from './clean-text';

const MAX_SEED_LENGTH = 64;

/** A seed as it is kept: cleaned text. Throws a `RangeError` that names what is wrong with it. */
export function readSeed(seed: unknown): string {
  if (typeof seed !== 'string' && !Number.isFinite(seed))
    throw new RangeError('A seed must be text or a finite number.');
  const text = cleanText(String(seed));
  if (text === '') throw new RangeError('A seed cannot be empty.');
  if (longerThan(text, MAX_SEED_LENGTH)) throw new RangeError(`A seed has at most ${MAX_SEED_LENGTH} characters.`);
  return text;
}

/** Whether a value is a seed exactly as `readSeed` would keep it. */
export function isSeed(seed: unknown): seed is string {
  return typeof seed === 'string' && seed !== '' && !longerThan(seed, MAX_SEED_LENGTH) && cleanText(seed) === seed;
}
