// Arguing about the price. Nothing offers the one argument that works.
import type { Script } from '../../authoring';
import { plainWords } from '../kewdale/taking-it-back';
import { kit, type Monday, system, type WitnessId } from './kit';
import { ENOUGH } from './mind';
import { heardWitnesses, listOf, TESTIMONY } from './testimony';

const { askText, change, goTo, menu, option, returnTo, say, scene, set } = kit;

/** With you, that makes a year and a half each, which is the most that anyone can lose and keep the rest. */
export const SHARERS_NEEDED = 3;
export const MOST_HAGGLES = 2;

export const sharers = (monday: Monday): number => heardWitnesses(monday).length + Number(monday.caught);

const DIVIDES =
  /\b(shar(e|es|ed|ing)|split|splitting|divid\w*|division|spread|pool|distribut\w*|(chip|pitch)(s|ped)? in|contribut\w*)\b/;
const SEVERAL =
  /\b(each|every(one|body)s?|all of (us|them|you)|we all|all (pay|give)|together|between|among\w*|others|witnesses|their|them)\b/;
const PAYING =
  /\b(pay\w*|paid|giv\w*|tak\w*|use|years?|months?|memor\w*|cost|charge|price|bit|little|some|piece|part)\b/;
const ONE_OTHER = /\b(abdullah|aunt(y|ie)|mum|mom|mother|rahman|teacher|yours?|yourself|you)s?\b/g;
const REFUSES = /\b(wont|never|refuse|(dont|not) (want|going|let|shar|split|tak|touch)\w*)\b/;

/** Whether typed words propose that several people pay. A question will do, since that is how people propose things. */
export function proposesSharing(typed: string): boolean {
  const said = plainWords(typed);
  if (REFUSES.test(said) || /\bshare (a|the|one|my) (desk|seat|place|chair)/.test(said)) return false;
  const named = new Set(said.match(ONE_OTHER)?.filter((word) => !word.startsWith('you')));
  return DIVIDES.test(said) || (PAYING.test(said) && (SEVERAL.test(said) || named.size > 1));
}

const back: Script<Monday> = [change({ haggles: +1 }), returnTo('price')];

const proposal: Script<Monday> = (monday) => {
  if (sharers(monday) < SHARERS_NEEDED)
    return [
      system('Nobody has ever asked that. Please hold.'),
      system(
        `It could be done. But a year and a half is the most that anyone can lose and keep the rest, so it would take four of you. I count ${sharers(monday) + 1}.`,
      ),
      'You look round the room for anybody else, anybody at all, who you could have got to remember today.',
      back,
    ];
  if (monday.memory < ENOUGH)
    return [system('It could be done. But you have let so much go that you could not put in your own part.'), back];
  return goTo('asking');
};

function hearing(typed: string): Script<Monday> {
  const said = plainWords(typed);
  if (proposesSharing(typed)) return proposal;
  if (/\bslip\b|take (it|that) back/.test(said))
    return [
      system('That will void the slip. It will not make a place. Hold on to it: I will be asking.'),
      returnTo('price'),
    ];
  if (said === '') return [system('As I thought.'), returnTo('price')];
  if (/\b(abdullah|aunt|mum|mom|mother|rahman|teacher|your (own|nine|years|record|memor))/.test(said))
    return [
      system(
        'Six years out of any one holder takes the rest with it. You would only be choosing who is never to have met the student.',
      ),
      back,
    ];
  if (/\b(half|less|fewer|three|discount|cheap\w*|instal\w*)\b/.test(said))
    return [
      system('A smaller sum would make part of a place. You would not like to see which part. It must come to six.'),
      back,
    ];
  if (/box|boat|note|ruler|journal|photo|shirt/.test(said)) return [system('Those are only the receipts.'), back];
  if (/\b(desk|seat|chair|place|room)\b/.test(said))
    return [system('There is no shortage of furniture. It is the place that has to be made.'), back];
  if (/fair|please|cruel|hate|why/.test(said))
    return [system('I know. I do not set the sum. I only see that it is collected.'), back];
  return [system('I have considered that. I need six years of the student, and I do not see them in it.'), back];
}

export const HAGGLING_HINTS = [
  'It has been exact all night. What exactly does it need, and what has it only assumed?',
  'It wrote something down about each witness.',
  'In Year 3 there was one ruler and two of you.',
] as const;

export const haggle = scene({
  enter: system('Briefly.'),
  look: 'Two minutes to midnight. The system wants six years of your friend, and you’ve said you have a better idea.',
  hint: ({ haggles }) => HAGGLING_HINTS[haggles] ?? '',
  ask: askText(
    'What’s your idea?',
    {
      entry: 'verbatim',
      maxLength: 200,
      samples: ['We could share it', '', 'Take Mum’s', 'Half', 'The slip', 'The boats', 'A desk', 'Please', 'Geese'],
    },
    hearing,
  ),
});

const AGREEING: Readonly<Record<WitnessId, Script<Monday>>> = {
  aunty: say('Aunty', 'That would be the beginning, for me. The first steps.'),
  mum: say('Mum', 'You’re in all of mine, you know. You were at that table too.'),
  teacher: say('Ms Rahman', 'I have only the three. That’s half of them.'),
  abdullah: say('Abdullah', 'That’s the zoo, isn’t it? I only just got that back.'),
};

const terms: Script<Monday> = [
  system(
    'It comes off the early end, where it is best. Everything since, you would all keep. You would keep February. You would keep Friday.',
  ),
  (monday) => heardWitnesses(monday).map((id) => AGREEING[id]),
];

export const asking = scene({
  enter: [
    '‘You said six years,’ you say. ‘You never said WHOSE.’ You’ve got your half a ruler in your hand, and you don’t remember getting it out.',
    system('Nobody has ever asked that. Please hold.'),
    system('It could be done. A piece from each holder.'),
    terms,
    system('I cannot take it unless it is asked for. You would have to ask them.'),
    'Which is a problem, because you don’t. You’re the one who gives people things. It’s how you make sure they don’t mind you being there.',
  ],
  look: ['The six years can be divided, if you ask the others for their part.', terms],
  hint: 'Either way, somebody loses something. This way you’d both remember what you did.',
  ask: menu('11.59.', [
    option('ask', 'Ask them', (monday) => [
      '‘Please,’ you say. ‘I don’t want to do it by myself. Can I have some of yours?’',
      `Nobody says anything. Then there’s a scrape of little chairs, and it’s ${listOf(heardWitnesses(monday).map((id) => TESTIMONY[id].name))}, standing up.`,
      monday.caught && system('And me.'),
      set({ isShared: true }),
      goTo('last-word'),
    ]),
    option('spare', 'Say it doesn’t matter', [
      '‘Forget it,’ you say. ‘Silly idea.’ You’ve never seen people look so let off, or so sorry about it.',
      returnTo('price'),
    ]),
  ]),
});
