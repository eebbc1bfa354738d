import type { Action, Engine, Output, State } from '../engine/contract';
import { readAction } from '../engine/read-action';
import { isTooLarge } from '../engine/save';
import { isSameState } from '../engine/state-key';

/** How a turn came about: by an action on the state before it, or else it was the opening, perhaps after a game. */
export type Cause = { readonly before?: State; readonly action?: Action; readonly after?: State };

/** A save that also holds the cause of its last turn. The reducer is pure, so that is enough to show the turn again. */
export function withUnread(engine: Engine, save: string, { before, action, after }: Cause): string {
  const fields = (state: State | undefined): unknown => state && JSON.parse(engine.serialize(state));
  const unread = { before: fields(before), action, after: fields(after) };
  const whole = JSON.stringify({ ...JSON.parse(save), unread });
  // It is about twice the size, and a save that opens matters more than its last turn.
  return isTooLarge(`${whole}\n`) ? save : whole;
}

/** The turn that was still being shown when this save was written, if there was one. */
export function replayUnread(
  engine: Engine,
  save: string,
  state: State,
): { cause: Cause; output: readonly Output[] } | undefined {
  try {
    const { unread } = JSON.parse(save.trim());
    if (!unread) return undefined;
    const { seed, story } = engine.view(state);
    const stateIn = (fields: unknown): State | undefined =>
      fields ? engine.deserialize(JSON.stringify(fields)) : undefined;
    const [before, after, action] = [stateIn(unread.before), stateIn(unread.after), readAction(unread.action)];
    const cause = { before, action, after };
    const [reached, output] = before && action ? engine.step(before, action) : engine.start({ seed, story, after });
    return isSameState(engine, state, reached) ? { cause, output } : undefined;
  } catch {
    // The save itself has already opened. Without its last turn, `look` still shows where the player is.
    return undefined;
  }
}
