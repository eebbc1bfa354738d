import type { Action, Engine, State, Turn } from '@emptydesk/core';
import { causeOf } from '@emptydesk/core/player';
import { readLines } from '../files/read-lines';
import type { Host } from '../host';
import { jsonLine } from '../terminal/inert';

/** The engine checks every action that it is handed and refuses the rest, so this only has to parse. */
function parseAction(line: string): Action {
  try {
    return JSON.parse(line);
  } catch {
    return Object.create(null);
  }
}

/** Plays a line. A fault in the story, which an edited save can lead to, is a refusal and not the end. */
function turnAfter(engine: Engine, state: State, line: string): Turn {
  try {
    const turn = engine.step(state, parseAction(line));
    engine.view(turn[0]);
    return turn;
  } catch (error) {
    const asked = engine.step(state, parseAction(''))[1].slice(-1);
    return [state, [{ type: 'rejected', reason: 'story-fault', text: causeOf(error) }, ...asked]];
  }
}

/** Reads one action a line and writes one turn a line, to the end of the input. */
export async function jsonLoop(host: Host, engine: Engine, first: Turn, save?: (state: State) => void): Promise<void> {
  let [state] = first;
  const send = async ([after, output]: Turn): Promise<void> => {
    state = after;
    save?.(state);
    const hasRoom = host.stdout.write(jsonLine({ output, view: engine.view(state) }));
    if (!hasRoom) await new Promise((resolve) => host.stdout.once('drain', resolve));
  };
  await send(first);
  for await (const line of readLines(host.stdin)) await send(turnAfter(engine, state, line));
}
