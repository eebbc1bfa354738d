import assert from 'node:assert';
import { Game, textOf } from './play';

// Players who are given the output so far and nothing else. The patterns are what they know of the world.

const THREAT =
  /zap is coming|sting|winding up|three, two, one|about to be charged|gavel|next of kin|swivels|target|red dot/;
const REFUSAL = /clamps shut|Nothing gets through|watertight/;
const EXITS = { laptop: 'lobby', toaster: 'smoke alarm', 'brick phone': 'car park' };
const EXCUSE_FOR_REPLY = { furniture: 'afford', Peru: 'abroad', condolences: 'died', 'on its way': 'own a printer' };
const SIGNS = [
  ['cycles', /bicycle/],
  ['smokes', /glows and fades/],
  ['microwaves', /haddock/],
  ['is learning the tuba', /goes oom/],
];
const PROPERTIES = { magnetic: /paperclips|staples|steel shelf|your zip/, warm: /thawed|melted|put it down|router/ };

const tellIn = (shown) => shown.findLast(({ tone }) => tone === 'narration').text;

/** What the lock's last tell means. */
export function meaningOfTell(shown) {
  return THREAT.test(tellIn(shown)) ? 'strike' : REFUSAL.test(tellIn(shown)) ? 'brace' : 'open';
}

/** Guards against a threat or a refusal, and attacks a lock that is distracted. */
export const readTheTell = (shown) => (meaningOfTell(shown) === 'open' ? 'Attack' : 'Guard');

/** Uses the special move as soon as it is on offer. */
export const specialFirst = (shown) =>
  shown.at(-1).prompt.options.find(({ id }) => id === 'special')?.key ?? readTheTell(shown);

/** For each thing that a safe can ask, a test of the answer, worked out from what was shown before. */
const TICKETS = [
  [/How many biscuits/, (text) => new RegExp(`^${2 * /and I took (\d)/.exec(text)[1]} `)],
  [/(\w+) approval/, (text, who) => (text.includes(`${who} has come`) ? /cat/ : /^$/)],
  [
    /but (\w+) has told me/,
    (text, who) => {
      const [, boss] = new RegExp(`${who} has to ask (\\w+)`).exec(text);
      const [, owner] = new RegExp(`${boss} is terrified of (\\w+)`).exec(text);
      const isIn = (name) => SIGNS.some(([habit, sign]) => text.includes(`${name} ${habit}`) && sign.test(text));
      return new RegExp([boss, owner].find(isIn));
    },
  ],
  [
    /Why are you leaving/,
    (text) => new RegExp(Object.entries(EXCUSE_FOR_REPLY).find(([reply]) => !text.includes(reply))[1]),
  ],
  [
    /tried that one\. (.+)/,
    // Each of these words turns the question round, and the plan is kept by a yes if none does.
    (_, question) => (question.match(/stop|cancelling|decline|refuse|discontinue|abandon/g).length % 2 ? /Yes/ : /No/),
  ],
  [
    /12\.40 a\.m\./,
    (text) =>
      new RegExp(`[${/Even-numbered clauses are void at weekends/.test(text) ? '13579' : '02468'}]: .*(lanyard|bag)`),
  ],
  [/DO NOT TURN OFF/, (text) => new RegExp(`${/until I’d \w+ (\w+ \w+)/.exec(text)[1]}`)],
  [/WHO TOLD YOU/, (text) => new RegExp(`${/went when I \w+ (\w+ \w+)/.exec(text)[1]}`)],
];

/** Answers what a safe has just asked. */
export function solveTicket(shown) {
  const asked = shown.findLast(({ speaker }) => speaker).text;
  const [question, reason] = TICKETS.find(([pattern]) => pattern.test(asked));
  const answer = reason(textOf(shown), question.exec(asked)[1]);
  return shown.at(-1).prompt.options.find(({ label }) => answer.test(label)).key;
}

/** Talks to every lock that will listen, and fights the one that will not. */
export function talkItOpen(shown) {
  const { id, options } = shown.at(-1).prompt;
  if (id === 'ticket') return solveTicket(shown);
  return options.find(({ label }) => label.startsWith('Talk'))?.key ?? readTheTell(shown);
}

/** Fights the first two safes, which are cheap, and talks to the rest. */
export function fightThenTalk(shown) {
  return /Petty Cash:|Middle Manager:/.test(shown.at(-1).prompt.label) ? readTheTell(shown) : talkItOpen(shown);
}

/** Plays on until the getaway, or until something goes wrong. */
export function crack(game, player, safes = 5) {
  for (let turns = 0; ['gateway', 'safe-count', 'safe', 'ticket'].includes(game.at); turns++) {
    assert(turns < 200, `stuck at ${game.lastText}`);
    game.type(game.at === 'safe-count' ? String(safes) : player(game.shown));
  }
  return game;
}

/** Plays from the start up to the getaway, or to an ending before it. */
export function breakIn({ seed = 7, tool = '1', safes = 2, deal = ['Accept'], fight = fightThenTalk } = {}) {
  return crack(new Game({ seed, story: 'heist' }).type('4', 'Zero', tool, '1', ...deal), fight, safes);
}

/** The exit that Jacques said would suit the tool in hand. */
export function rightExit({ shown }) {
  const [, tool] = /\d bags and a ([\w ]+)\./.exec(textOf(shown));
  return shown.at(-1).prompt.options.find(({ label }) => label.includes(EXITS[tool])).key;
}

/** The ornaments that are like the master switch, and were there when Jacques hid it. */
export function hidingPlaces({ shown }) {
  const text = textOf(shown);
  const property = PROPERTIES[/thumb-sized and \w+ (\w+)/.exec(text)[1]];
  const [, visit] = /once before, in (\d+)/.exec(text);
  return [...text.matchAll(/A (\w+ \w+), [^,.]*(\d{4}), ([^.]*)\./g)]
    .filter(([, , year, behaviour]) => year < visit && property.test(behaviour))
    .map(([, noun]) => noun);
}

export const keepTheSwitch = (game) => `Keep back the ${hidingPlaces(game)[0]}`;

export const HAND_OVER = 'Hand them all over';
