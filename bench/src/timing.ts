import { do_not_optimize, measure } from 'mitata';

const ROUNDS = 21;
const NS_PER_ROUND = 50e6;

export function median(values: readonly number[]): number {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Calls a second for each job: the median of rounds in which the jobs take turns, so that noise falls on all alike. */
export async function rates(jobs: readonly (() => unknown)[]): Promise<number[]> {
  const samples = jobs.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, job] of jobs.entries()) {
      const { avg } = await measure(() => do_not_optimize(job()), { min_cpu_time: NS_PER_ROUND });
      samples[index]?.push(1e9 / avg);
    }
  }
  return samples.map(median);
}

/** A number to three figures, with its thousands marked. */
export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en');
}

/** Prints a Markdown table under a heading. The first row is its head. */
export function printTable(heading: string, [head = [], ...rows]: readonly (readonly (string | number)[])[]): void {
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log(`\n## ${heading}\n\n${lines.join('\n')}`);
}
