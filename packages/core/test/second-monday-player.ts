import { playTrace } from './empty-desk-player';
import { Game } from './play';

/** A finished game of The Empty Desk for each first scene, and none. */
export const FIRST_GAMES = {
  none: () => undefined,
  keeper: () => playTrace('A').state,
  bliss: () => playTrace('D').state,
  exchange: () => playTrace('C').state,
  copy: () => playTrace('C', { until: 'hallway' }).type('4', '2', '3', '1', '3', '2', '1').state,
};

export const secondMonday = (first = 'none', seed = 7) =>
  new Game({ story: 'second-monday', seed, after: FIRST_GAMES[first]() });

/** What a claim rules out, and what an entry would have to mention to contradict that. */
const CONTRADICTIONS = [
  [/any year before/, /Year [1-8]\b|Last year/],
  [/school grounds today/, /(locker|class|Lunchtime) today/],
  [/No parent/, /\bMum\b|ironed/],
  [/within reach of you today/, /your collar|next to you|on your left/],
  [/wanted, or kept/, /Every note|Played forty/],
  [/hurt or angry/, /through the paper|shouting|bad hello/],
  [/did it alone/, /two boxes|signed it too/],
];

export const lastClaim = (shown) => shown.findLast(({ plain }) => /^Claim \d/.test(plain ?? '')).plain;

/** The options that contradict the claim on screen, from the output alone. */
export function contradicting(shown) {
  const [, needed] = CONTRADICTIONS.find(([claim]) => claim.test(lastClaim(shown)));
  return shown.at(-1).prompt.options.filter(({ label }) => needed.test(label));
}

export const reasoning = ({ shown }) => contradicting(shown)[0].key;

export const WINS_ABDULLAH = ['2', '3', '2', '3'];

/** For each stop that has a grown-up, answers that make them remember, and answers that lose them. */
export const GROWN_UPS = {
  2: { wins: ['2', '22'], loses: ['2', '4'] },
  4: { wins: ['2', '4'], loses: ['1', '3'] },
  5: { wins: ['3', '3', '3', '2'], loses: ['1'] },
};

/** The reply that steadies each witness. */
const STEADYING = { abdullah: '2', aunty: '3', mum: '1', teacher: '2' };

/** Plays up to the objection. `trades` has 1 to dig or 2 to let go, for Friday and then for each of the `stops`. */
export function toObjection(
  game,
  { stops = '134', trades = '1212', abdullah = WINS_ABDULLAH, grownUps = 'wins' } = {},
) {
  game.type('1', '1', trades[0] === '1' ? '2' : '1');
  for (const [index, stop] of [...stops].entries())
    game.type(stop, trades[index + 1], ...(index < 2 ? (GROWN_UPS[stop]?.[grownUps] ?? []) : []));
  return game.type(...abdullah);
}

export const choose = (game, ...ids) =>
  ids.reduce((_, id) => game.type(game.view.prompt.options.find((each) => each.id === id).key), game);

/** Calls and steadies every witness who has been brought. */
export function callWitnesses(game) {
  for (const { id } of game.view.prompt.options) if (STEADYING[id]) choose(game, id).type(STEADYING[id]);
  return game;
}

export function catchSystem(game) {
  choose(game, 'catch', 'opening-2');
  return game.type(game.view.prompt.options.find(({ id }) => /^(?!opening).*-1$/.test(id)).key);
}

export function toPrice(game, route) {
  toObjection(game, route).type(reasoning);
  if (game.at !== 'witnesses') return game.type(reasoning, reasoning);
  callWitnesses(game);
  if (route?.catches) catchSystem(game);
  return choose(game, 'rest').type(reasoning);
}

export const toLastWord = (game, route) => toPrice(game, route).type('1');
