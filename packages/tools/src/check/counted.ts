/** A count with its thousands marked, and its noun: "21,315 states". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** "No faults", or how many there are. */
export function faultCount(faults: readonly unknown[]): string {
  return faults.length > 0 ? counted(faults.length, 'fault') : 'No faults';
}
