import type { Action, Engine, Turn } from '@emptydesk/core';
import { causeOf, report } from '../failure';
import { readLines } from '../files/read-lines';
import { writeText } from '../files/text-file';
import type { Host } from '../host';

/** The engine checks every action that it is handed and refuses the rest, so this only has to parse. */
function parseAction(line: string): Action {
  let parsed: unknown;
  try {
    parsed = JSON.parse(line);
  } catch {
    parsed = null;
  }
  return parsed as Action;
}

/** Reads one action a line and writes one turn a line, to the end of the input. */
export async function jsonLoop(host: Host, engine: Engine, first: Turn, saveFile: string | undefined): Promise<void> {
  let [state] = first;
  const send = async ([after, output]: Turn): Promise<void> => {
    state = after;
    try {
      if (saveFile !== undefined) writeText(saveFile, engine.serialize(state));
    } catch (error) {
      report(host, `Cannot save this turn. ${causeOf(error)}`);
    }
    const hasRoom = host.stdout.write(`${JSON.stringify({ output, view: engine.view(state) })}\n`);
    if (!hasRoom) await new Promise((resolve) => host.stdout.once('drain', resolve));
  };
  await send(first);
  for await (const line of readLines(host.stdin)) await send(engine.step(state, parseAction(line)));
}
