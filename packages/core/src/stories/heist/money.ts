import type { Job } from './kit';
import { SAFES } from './locks';

/** What the first few safes hold between them. */
export const lootIn = (bags: number): number => SAFES.slice(0, bags).reduce((total, { loot }) => total + loot, 0);

/** What each way out costs. */
export const LOSSES: Readonly<Record<Job['loss'], (bags: number) => number>> = {
  none: () => 0,
  'last-bag': (bags) => SAFES[bags - 1]?.loot ?? 0,
  half: (bags) => Math.floor(lootIn(bags) / 2),
  bribe: () => lootIn(1),
};

/** What reaches the van. It equals `loot`, but has far fewer values for the checker to try. */
export const takings = ({ bags, loss }: Job): number => lootIn(bags) - LOSSES[loss](bags);

/** A whole number of dollars, as in $1,750. */
export function dollars(amount: number): string {
  return `$${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')}`;
}

/** A cut, as in 16.15%. */
export function percent(cut: number): string {
  return `${cut / 100}%`;
}

/** The loot times the cut, rounded half up to the cent. Whole numbers keep it exact. */
export function pay(loot: number, cut: number): string {
  const cents = Math.floor((loot * cut + 50) / 100);
  return `${dollars(Math.floor(cents / 100))}.${String(cents % 100).padStart(2, '0')}`;
}
