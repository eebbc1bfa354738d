import { Game, textOf } from './play';

const EXITS = { laptop: 'lobby', toaster: 'smoke alarm', 'brick phone': 'car park' };

/** Guards against a crackle or a clamp and attacks an opening, from the output alone. */
export function readTheTell(shown) {
  const tell = shown.findLast(({ tone }) => tone === 'narration').text;
  return /drifts/.test(tell) ? 'Attack' : 'Guard';
}

/** Plays up to the getaway, or to an ending before it. */
export function breakIn({ seed = 7, tool = '1', safes = 2, deal = ['Accept'], fight = readTheTell } = {}) {
  const game = new Game({ seed, story: 'heist' }).type('4', 'Zero', tool, '1', ...deal);
  while (['gateway', 'safe-count', 'safe'].includes(game.at)) {
    game.type(game.at === 'safe-count' ? String(safes) : fight(game.shown));
  }
  return game;
}

/** The exit that Jacques said would suit the tool in hand. */
export function rightExit({ shown }) {
  const [, tool] = /\d bags and a ([\w ]+)\./.exec(textOf(shown));
  return shown.at(-1).prompt.options.find(({ label }) => label.includes(EXITS[tool])).key;
}
