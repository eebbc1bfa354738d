import { readFileSync } from 'node:fs';
import { deserialize, step, view } from '@emptydesk/core';
import { Game } from './play';

/** Leaves a game showing only its journal and a look, as a player who has just opened it would see. */
export function returnTo(game) {
  const journal = view(game.state).journal.map(({ label, text }) => ({
    type: 'journal',
    text: `[JOURNAL: ${label}] ${text}`,
  }));
  game.last = step(game.state, { type: 'look' })[1];
  game.shown = [...journal, ...game.last];
  return game;
}

/** Each of a story's saves from a release, opened. */
export function releasedGames(story, release = 'version-1') {
  const saves = JSON.parse(readFileSync(new URL(`fixtures/${release}/${story}.json`, import.meta.url), 'utf8'));
  return saves.map(({ save }) =>
    returnTo(Object.assign(new Game({ seed: 1, story }), { state: deserialize(JSON.stringify(save)) })),
  );
}
