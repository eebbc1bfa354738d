import { newPage } from '../kewdale/roll';
import { about, who } from './classmate';
import { kit } from './kit';
import { limitWarning, thought } from './mind';
import { SUBURBIA } from './pictures';

const { change, goTo, menu, narrate, option, scene, set } = kit;

const CURB_COSTS = 20;
const DETOUR_COSTS = 15;

const warning = limitWarning(({ curb }) => ({
  'the walk to the house': DETOUR_COSTS,
  'the kerb': !curb && CURB_COSTS,
}));

const home = about(({ he }, day) => [
  narrate(
    'You turn left. It is downhill, and halfway along the sea breeze comes in at last and finds the back of your neck.',
  ),
  narrate(
    'At home there is watermelon in the fridge. Your mother asks how school was, and you say ‘fine’, and you listen to it, and it sounds true.',
  ),
  change({ memory: -15, sanity: +15 }),
  thought(
    'People drift apart. It happens all the time in Year 9. It doesn’t have to be anyone’s fault.',
    'People drift.',
  ),
  narrate('Drying the dishes, you get out one glass too many. You put it back.'),
  (now) => thought(`If ${who(now)} wanted to be found, ${he}’d have made more of an effort.`, 'Not my fault.'),
  day.curb && narrate('There is still grit from the kerb in the heel of your hand. It washes out.'),
  goTo('night'),
]);

const curb = about(({ he, He }) => [
  narrate(
    'You sit where you always sat. The concrete burns through your uniform. By your foot, pressed into it when it was wet, are two small handprints: a right and a left.',
  ),
  narrate(
    `It comes back all at once. The chipped tooth. The way ${he} walked backwards in front of you so as not to stop talking. The way you had started to check who was watching.`,
  ),
  change({ memory: +20, sanity: -CURB_COSTS }),
  set({ curb: true }),
  narrate(
    `${He} did not change. That was the whole trouble. You all got to Year 9, and ${he} was still so pleased to see you, every single morning.`,
  ),
  warning,
]);

const headphones = [
  narrate(
    'The song is one you both liked. There is a part in the chorus where somebody always came in too early, and you brace for it.',
  ),
  narrate('The chorus goes by, and nobody does. It is a much better song like this.'),
  change({ memory: -20, sanity: +10 }),
  set({ music: true }),
  thought('Both ears. When did I last get to have both ears?', 'Both ears. All mine.'),
  warning,
];

export const suburbia = scene({
  enter: about(({ his }, day) => [
    newPage('CHAPTER 2: SUBURBIA', SUBURBIA),
    narrate(
      'Kewdale at four o’clock is thirty-nine degrees and nobody’s outside. A plane comes in low for the airport, and its shadow is the only shade you get.',
    ),
    narrate(
      'Cream brick, roller shutters, a bore stain up the wall. Cream brick, roller shutters, a bore stain up the wall. Each verge has one jacaranda, and each jacaranda has one raven, with its beak open.',
    ),
    thought(
      `I never had to know the way. I only had to keep up with ${who(day)}, and say ‘yeah’ now and then, and we’d be there.`,
      'I don’t know the way.',
    ),
    narrate(
      'You get out the ruler, for something to hold. The broken end has gone smooth. You run your thumb over it twice. It has been varnished.',
    ),
    set({ ruler: 2 }),
    thought(
      'It’s healing over. All of it is. By tomorrow there won’t be a mark anywhere, except on me.',
      'It’s healing over.',
    ),
    narrate(
      `At the corner by Tomato Lake, your feet stop. Left is home, and a cold drink. Right is ${his} street. Here is the piece of kerb where the two of you used to finish your conversations.`,
    ),
    warning,
  ]),
  look: about(({ his }) => [
    narrate(`The corner by Tomato Lake. Left is home. Right is ${his} street.`),
    thought('I can’t stand here until it gets dark. I could, though.', 'Left or right.'),
    warning,
  ]),
  hint: 'Home and the headphones let go. The kerb and the house dig, and only the house can tell you what happened on Friday.',
  ask: menu('Which way?', [
    option('home', 'Head home', home),
    option('detour', 'Detour to the house', [
      narrate(
        'You turn right. The houses are all the same house, so you shut your eyes and let your legs count the driveways.',
      ),
      thought(
        'The one with the boat. The one with the dog that hates me. Five, six. I used to run this bit.',
        'Four. Five. Six.',
      ),
      change({ memory: +10, sanity: -DETOUR_COSTS }),
      goTo('house'),
    ]),
    option('curb', 'Sit on the kerb', { once: true }, curb),
    option('headphones', 'Put your headphones in', { once: true }, headphones),
  ]),
});
