import type { Job } from './kit';

/** A whole number of dollars, as in $1,750. */
export function dollars(amount: number): string {
  return `$${String(amount).replace(/\B(?=(\d{3})+$)/g, ',')}`;
}

/** A cut, as in 16.15%. */
export function percent(cut: number): string {
  return `${cut / 100}%`;
}

/** The loot times the cut, rounded half up to the cent. Whole numbers keep it exact. */
export function pay({ loot, cut }: Job): string {
  const cents = Math.floor((loot * cut + 50) / 100);
  return `${dollars(Math.floor(cents / 100))}.${String(cents % 100).padStart(2, '0')}`;
}
