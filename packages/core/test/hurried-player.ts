import { kit } from '@emptydesk/core/authoring';

const passage = "narrate('A passage that takes a moment to appear.')";
const got = (next) => `(typed) => [narrate('Got [' + typed + '].'), goTo('${next}')]`;
const choice = (label) => `option('${label.toLowerCase()}', '${label}', [narrate('Got [${label}].'), goTo('word')])`;

/** The source of a story that asks a menu, a word and a number, over and over. */
export const SCENES = [
  `a: scene({ enter: ${passage}, ask: menu('Reply?', [${choice('YES')}, ${choice('Never')}, option('out', 'Out', goTo('end'))]) })`,
  `word: scene({ enter: [${passage}, pause(), ${passage}], ask: askText('Word?', { samples: ['x'] }, ${got('sum')}) })`,
  `sum: scene({ enter: ${passage}, ask: askNumber('Number?', { samples: [1] }, ${got('a')}) })`,
];

const ANSWERS = [
  ['YES', 'Never'],
  ['pause', 'Mary Ann', 'R2D2'],
  ['45', '-7', '110'],
];

/** Turns of a player who waits, hurries with any of `hurries` and answers, all at random moments within `ms`. */
export function hurriedTurns(seed, { turns, hurries, ms }) {
  const draw = kit.random(String(seed), 'hurried player');
  const any = (items) => items[Math.floor(draw() * items.length)];
  const after = (most) => Math.floor(draw() ** 2 * most);
  return Array.from({ length: turns }, (_, turn) => {
    const answer = any(ANSWERS[turn % ANSWERS.length]);
    const hurrying = Array.from({ length: any([0, 0, 1, 2, 5]) }, () => any(hurries));
    const keys = [...hurrying, ...answer, 'Enter'];
    return { answer, presses: keys.map((key, index) => ({ key, wait: after(index === 0 ? ms : ms / 4) })) };
  });
}

export const answersIn = (text) => [...text.matchAll(/Got \[(.*?)\]/g)].map(([, answer]) => answer);
