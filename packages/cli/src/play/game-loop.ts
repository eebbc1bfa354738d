import type { Engine, State } from '@emptydesk/core';
import { type Player, type PlayerAction, type PlayerTurn, type Request, statusLine } from '@emptydesk/core/player';
import type { Host } from '../host';
import type { Console } from './console';
import type { Storage } from './storage';

export interface Game {
  readonly engine: Engine;
  readonly player: Player;
  readonly console: Console;
  readonly storage: Storage;
  readonly host: Host;
}

/** Carries out a request. One that leads to another turn gives that turn's action. */
function carryOut({ storage, host }: Game, request: Request): PlayerAction | 'quit' | undefined {
  switch (request.type) {
    case 'autosave':
      storage.autosave(request, 'before');
      return undefined;
    case 'found':
      storage.addFound(request.found);
      return undefined;
    case 'save':
      storage.save(request.name, request.text);
      return undefined;
    case 'load': {
      const text = storage.load(request.name);
      return text === undefined ? undefined : { type: 'load', text };
    }
    case 'restart':
      return { type: 'restart', seed: host.freshSeed() };
    case 'quit':
      return 'quit';
  }
}

/**
 * Plays turns until the player quits or, from a pipe, the story ends. Throws a `Stop` if the input does. A first turn
 * that `isNew` has no progress to lose, so it is stored once its prompt is up and the player need not wait for the disk.
 */
export async function gameLoop(game: Game, first: PlayerTurn, isNew: boolean): Promise<void> {
  const { engine, player, console, storage, host } = game;
  let [session, output, requests] = first;
  const postponed = isNew && console.isInteractive ? requests.filter((request) => request.type === 'autosave') : [];
  if (postponed.length > 0) requests = requests.filter(({ type }) => type !== 'autosave');
  // Only a new state restarts a prompt's clock, so a hint or a refused answer buys no time.
  let clock: { readonly state: State; usedMs: number } | undefined;
  for (;;) {
    const next = requests.map((request) => carryOut(game, request)).find(Boolean);
    if (next === 'quit') return;
    if (typeof next === 'object') {
      [session, output, requests] = player.step(session, next);
      continue;
    }
    for (const each of output) if (each.type === 'setting') storage.remember({ [each.name]: each.value });
    const view = engine.view(session.game);
    const prompt = player.prompt(session);
    const status = view.prompt?.id === prompt.id ? statusLine(view) : '';
    await console.show([...storage.takeNotices(), ...output.slice(0, -1)], status);
    for (const request of requests) if (request.type === 'autosave') storage.autosave(request, 'after');
    if (view.ending && !console.isInteractive) return;
    await console.show([...storage.takeNotices(), { type: 'prompt', text: prompt.label, prompt }], status);

    if (clock?.state !== session.game) clock = { state: session.game, usedMs: 0 };
    const askedAt = host.now();
    const answer = console.read(
      prompt.seconds === undefined ? undefined : Math.max(0, prompt.seconds * 1000 - clock.usedMs),
    );
    for (const request of postponed.splice(0)) storage.autosave({ ...request, unread: request.text }, 'before');
    const action = await answer;
    clock.usedMs += host.now() - askedAt;
    [session, output, requests] = player.step(session, action);
  }
}
