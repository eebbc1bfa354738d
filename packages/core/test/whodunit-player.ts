import { textOf } from './play';

// A player who is given the output so far and nothing else. These tables are what it knows of the world.

const NAMES = ['Captain Moss', 'Miss Quill', 'Nan Bell', 'Doctor Fig'];

/** For each trait, what shows it in a person, and what shows it in a clue. */
const TRAITS = [
  [/ducks under the door|top of the door/, /stool stays/],
  [/door knob|hops to reach/, /fetches the stool/],
  [/\b(cap|bonnet)\b/, /drops off their head/],
  [/her hair|bald/, /nothing to keep it dry/],
  [/toothpaste|frost/, /nose feel cold/],
  [/glued|something brown/, /burnt sugar/],
];
const PARTS_OF_TOYS = { rails: 'train', strings: 'puppets', tune: 'music box', legs: 'robot' };
/** For each job on the list, the small talk of the person whom it would hurt. */
const MOTIVES = [
  [/pigeons/, /in bronze/],
  [/Fiction/, /every word is true/],
  [/bonfire/, /tiny coat/],
  [/fuses/, /by the lamp/],
];
/** For each hiding place on the third night, the words of each story that fits it. */
const HIDEOUTS = {
  ark: /never came past|splinter|handle/,
  tub: /never came past|rusty|drop shut/,
  chest: /over my head|splinter|drop shut/,
  rocket: /over my head|rusty|handle/,
};
const KIND_OPENINGS = /only fourteen|was nine|would Chuckles|Strike a match/;
/** For each kind of claim, the facts that it cannot survive. */
const CONTRADICTIONS = [
  [/on TV/, /blew at eight|football all night/],
  [/hot bath/, /fire went out|cobwebs/],
  [/stars/, /dusk to dawn|next week/],
  [/omelette/, /six eggs|nest/],
];
const MARKS = [
  [/come off black/, /chimney|coal/],
  [/little puddle/, /drain|rain/],
];

const sentencesOf = (text) => text.split(/(?<=[.!?])\s+/);
const countClicks = (text) => text.match(/Click\./g)?.length ?? 0;

/** The first night's suspects who fit every clue in this text. */
export function suspectsWhoFit(text) {
  const [, part] = /Eight o’clock\.[^.]*\b(rails|strings|tune|legs)\b/.exec(text) ?? [];
  const [, liar] = new RegExp(`(${NAMES.join('|')}): ‘?I was [\\w ]+ ${PARTS_OF_TOYS[part]}\\.`).exec(text) ?? [];
  return NAMES.filter((name) => {
    const [seen] = new RegExp(`${name} (?!is knitting)[a-z].*`).exec(text);
    return TRAITS.every(([person, clue]) => !clue.test(text) || person.test(seen)) && [undefined, name].includes(liar);
  });
}

/** The ways into the workshop on the plan, and whether each fits the prints and the recording. */
function waysIn(text) {
  const [recording] = /recorded the murder.*/.exec(text) ?? [];
  const [, leavesSuchMarks = /./] = MARKS.find(([prints]) => prints.test(text)) ?? [];
  return [...text.matchAll(/The ([a-z ]+) is (\d) hops from the (\w+)/g)].slice(0, 4).map(([, name, hops, room]) => {
    const fitsPrints = leavesSuchMarks.test(name);
    return { name, room, fitsPrints, fits: fitsPrints && (!recording || countClicks(recording) === Number(hops) + 1) };
  });
}

/** The second night's suspects who could have been at the top of a way that fits. */
export function secondSuspectsWhoFit(text) {
  const ways = waysIn(text);
  if (ways.length === 0) return NAMES;
  const roomOf = (name) => new RegExp(`${name}[:\\]] (?:All right! |‘)I was in the (\\w+)`).exec(text)?.[1];
  const rooms = ways.filter(({ fits }) => fits).map(({ room }) => room);
  const unclaimed = rooms.filter((room) => !NAMES.some((name) => roomOf(name) === room));
  return NAMES.filter((name) => (roomOf(name) ? rooms.includes(roomOf(name)) : unclaimed.length > 0));
}

/** Whether Chuckles has made as many moves as his key clicked, since it was last wound. */
function hasRunDown(text) {
  const since = text.slice(Math.max(text.lastIndexOf('winds Chuckles'), text.lastIndexOf('turns the key')));
  return countClicks(since) === since.match(/\bHe \w+s\b(?<!has)/g).length;
}

function answerSecond({ label, options }, text, turn) {
  const keyOf = (isWanted) => options.find((option) => isWanted(option.label)).key;
  if (label === 'Has he run down?') return hasRunDown(text) ? '1' : '2';
  if (label.startsWith('How did')) return keyOf((way) => way.endsWith(waysIn(text).find(({ fits }) => fits).name));
  if (label.includes('rules out')) {
    const { fitsPrints } = waysIn(text).find(({ name }) => label.endsWith(`the ${name}?`));
    return keyOf((clue) => clue.includes(fitsPrints ? 'recording' : 'footprints'));
  }
  if (!label.includes('breaks that story')) return undefined;
  const [, fact] = CONTRADICTIONS.find(([claim]) => claim.test(turn.slice(turn.lastIndexOf('At nine'))));
  return keyOf((clue) => sentencesOf(text).some((each) => each.includes(clue.slice(4)) && fact.test(each)));
}

/** Each hiding place that fits all the third night's stories but one, with the teller of that one. */
export function hideoutsThatFit(text) {
  const stories = NAMES.flatMap((name) => {
    const [story] = new RegExp(`${name}[:\\]] ‘?(I sat|I was in the hall|He called|I heard).*`).exec(text) ?? [];
    return story ? [{ name, story }] : [];
  });
  return Object.entries(HIDEOUTS).flatMap(([place, fits]) => {
    const liars = stories.filter(({ story }) => !fits.test(story));
    return liars.length === 1 ? [{ place, liar: liars[0].name }] : [];
  });
}

function answerThird({ id, options }, text) {
  const keyOf = (wanted) => options.find(({ label }) => wanted.test(label)).key;
  if (id === 'witness') return keyOf(KIND_OPENINGS);
  if (id === 'hideout') return keyOf(new RegExp(hideoutsThatFit(text)[0].place));
  if (id === 'nine') return keyOf(/squint/.test(text) && /same wink/.test(text) ? /water/ : /doll/);
  return id === 'reunion' ? '1' : undefined;
}

/** Where the last thing heard or seen puts Chuckles, as a word of the option that leads to him. */
function lairIn(turn) {
  if (/coat ticks/.test(turn)) return 'stairs';
  if (/With each tick/.test(turn)) return /wire/.test(turn) ? 'wardrobe' : 'chest';
  if (/A parcel/.test(turn)) return /tock/.test(turn.split('A parcel')[1]) ? 'window' : 'Open';
  const [, heels] = /heels are at the (\w+)/.exec(turn) ?? [];
  if (heels) return heels === 'drawer' ? 'cupboard' : 'drawer';
  return /A (crate|trunk)[^.]*\. It goes tick, tick/.exec(turn)?.[1];
}

function answerFirst({ id, options }, text, turn) {
  const keyOf = (isWanted) => options.find((option) => isWanted(option.label)).key;
  if (id === 'showdown')
    return keyOf((label) => label.includes(/three…’ Little shoes run off/.test(text) ? 'Count' : 'Sing'));
  if (id === 'curtain') return keyOf((label) => /Snip|counting/.test(label));
  if (id === 'motive') {
    const [, accused] = [...turn.matchAll(/^(\w+ \w+): /gm)].at(-1);
    const said = [...text.matchAll(new RegExp(`${accused}: (‘[^‘]*|.*)`, 'g'))].join();
    const [job] = MOTIVES.find(([, smallTalk]) => smallTalk.test(said));
    return keyOf((label) => job.test(label));
  }
  const lair = /^(stairs|bedroom|parcel|cellar|office)$/.test(id) && lairIn(turn);
  return lair ? keyOf((label) => !label.includes(lair)) : undefined;
}

const NIGHTS = [
  [/One will lie|boatman has a squint/, answerThird, (text) => hideoutsThatFit(text).map(({ liar }) => liar)],
  [/Count instead/, answerSecond, secondSuspectsWhoFit],
  [/./, answerFirst, suspectsWhoFit],
];

/** Heeds warnings, and votes once one suspect is left. `choose` settles every question that reasoning does not. */
export function detective(shown, choose = (options) => options[0]) {
  const { prompt } = shown.at(-1);
  const { id, label, options } = prompt;
  if (id === 'night') return '1';
  const turn = textOf(
    shown.slice(shown.findLastIndex(({ type }, at) => type === 'prompt' && at < shown.length - 1) + 1),
  );
  const text = textOf(shown);
  const [, answer, whoFits] = NIGHTS.find(([sign]) => sign.test(text));
  const sure = answer(prompt, text, turn);
  if (sure) return sure;
  const pick = (pattern) => options.find((option) => pattern.test(option.label));
  if (pick(/^Accuse \w+ \w+/)) return label.includes(whoFits(text)[0]) ? '1' : '2';
  if (pick(/Vote now/)) return pick(whoFits(text).length === 1 ? /Vote/ : /Sleep/).key;
  const opensARoom = /JOURNAL: (Torch|Key)/.test(text);
  if (label.includes('could not buy the scissors')) return opensARoom ? '2' : '1';
  if (label === 'The key?') return opensARoom ? '2' : '1';
  if (label === 'The scissors?') return '1';
  const sensible = options.filter((option) => !/in bed|machine first/.test(option.label));
  return choose(sensible.length > 0 ? sensible : options).key;
}
