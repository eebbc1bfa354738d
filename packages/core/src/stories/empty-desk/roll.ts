import type { Script } from '../../authoring';
import { type Day, kit } from './kit';

const { clear, heading, notice, pause } = kit;

interface Count {
  readonly desks: number;
  readonly students: number;
  readonly witnesses: number;
}

/** The attendance system's report, which opens the story and returns in every ending. */
export function rollCall({ desks, students, witnesses }: Count, verdict: string): Script<Day> {
  return [
    notice('system', `Class 9B. Desks: ${desks}. Students: ${students}.`),
    pause(500),
    notice('system', `Witnesses remaining: ${witnesses}.`),
    pause(500),
    notice('system', verdict, { pace: 2 }),
  ];
}

/** Waits for the reader, clears the screen and, if there is one, shows the chapter's name. */
export function newPage(name?: string): Script<Day> {
  return [pause(), clear(), name !== undefined && heading(name)];
}
