import type { Script } from '../../authoring';
import { NAME_LOST_BELOW_MEMORY, who } from './classmate';
import { type Day, kit } from './kit';

const { narrate, random } = kit;

/** Each point of a stat below this adds one chance in a hundred of its distortion. */
const FRAYS_BELOW = 60;
const STOP_BELOW_SANITY = 50;
const STOP_CHANCE = 0.2;
const HOSTILE_BELOW_SANITY = 40;
const WORSE_BELOW_SANITY = 20;

const CALM = ['Try again.', 'Focus.', 'Take a breath.', 'Read it once more.', 'That was not one of the choices.'];
const HOSTILE = [
  'You are not even listening.',
  'Stop wasting what is left of the day.',
  'Everyone is waiting for you.',
  'Is this how much it matters to you?',
  'Funny. You always were funny.',
];
const WORSE = [
  'WHO ARE YOU TALKING TO?',
  'THAT IS NOT YOUR HANDWRITING.',
  'SAY IT SO THE WHOLE CLASS CAN HEAR.',
  'YOU HAVE BEEN MARKED ABSENT.',
  'THERE IS NOBODY IN YOUR CHAIR.',
];

/** Low Sanity makes a thought stammer; low Memory then takes its letters. */
export function distort(thought: string, { memory, sanity }: Day, seed: string): string {
  if (memory >= FRAYS_BELOW && sanity >= FRAYS_BELOW) return thought;
  const draw = random(seed, thought);
  const repeatChance = (FRAYS_BELOW - sanity) / 100;
  const lossChance = (FRAYS_BELOW - memory) / 100;
  const stammer = (word: string): string => {
    const said = draw() < repeatChance ? `${word} ${word}` : word;
    return sanity < STOP_BELOW_SANITY && draw() < STOP_CHANCE ? `${said} ...stop...` : said;
  };
  const stammered = repeatChance > 0 ? thought.replace(/\S+/g, stammer) : thought;
  return lossChance > 0
    ? stammered.replace(/\p{L}\p{M}*/gu, (letter) => (draw() < lossChance ? '.' : letter))
    : stammered;
}

/** The voice that turns down a menu answer. */
export function refusals({ sanity }: Day): readonly string[] {
  if (sanity < WORSE_BELOW_SANITY) return WORSE;
  return sanity < HOSTILE_BELOW_SANITY ? HOSTILE : CALM;
}

function nameShift(before: Day, after: Day): Script<Day> {
  if (after.truth || before.remembered === '' || who(before) === who(after)) return null;
  if (after.memory < NAME_LOST_BELOW_MEMORY) {
    return narrate('You reach for the name and find only the place where you kept it.');
  }
  return narrate(`The name shifts in your mouth like a loose tooth. It is ${who(after)}. You are sure it always was.`);
}

/** Says in plain narration what the distortions show, so that a player who reads undistorted text misses nothing. */
export function onChange(before: Day, after: Day): Script<Day> {
  const frays = (stat: 'memory' | 'sanity'): boolean => before[stat] >= FRAYS_BELOW && after[stat] < FRAYS_BELOW;
  return [
    frays('memory') && narrate('Small things have started to go. Your own thoughts come to you with holes in them.'),
    frays('sanity') && narrate('Your thoughts have begun to snag and repeat, like a zip caught in its lining.'),
    nameShift(before, after),
  ];
}
