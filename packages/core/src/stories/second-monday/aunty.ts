import type { Script } from '../../authoring';
import { moveOn } from './after-school';
import { needing } from './first-journal';
import { kit, type Monday } from './kit';
import { hurt } from './mind';

const { menu, option, pause, say, scene, set } = kit;

type Mark = Exclude<Monday['mark'], 'none'>;

const she = (line: string): Script<Monday> => say('Aunty', line);

/** Each thing that can be done to the shirt, what she makes of it, and whether her own child would have done it. */
const MARKS: Readonly<Record<Mark, { label: string; doing: string; found: string; isHers: boolean }>> = {
  sauce: {
    label: 'Drip sauce down the front',
    doing: 'There’s a sachet in your pocket. There generally is.',
    found: 'She looks at the sauce, and then at your collar.',
    isHers: false,
  },
  cuff: {
    label: 'Catch the right cuff on your broken ruler',
    doing: 'One long thread comes out, with a noise like a tiny zip.',
    found:
      'Her thumb finds the thread without her looking. Her other hand’s already gone to a drawer, and there’s a needle in it, threaded, in white.',
    isHers: true,
  },
  grass: {
    label: 'Wipe your grassy shoe on the elbows',
    doing: 'It looks like a really good lunchtime.',
    found: 'She frowns at the grass like it’s in another language, and then sees your knees.',
    isHers: false,
  },
  collar: {
    label: 'Chew the point of the collar',
    doing: 'It tastes of starch. You give it about one maths test’s worth.',
    found:
      'She pinches the wet point of the collar flat, and her tongue clicks. It’s a click with years of practice in it.',
    isHers: true,
  },
  ink: {
    label: 'Smear green ink along the left cuff',
    doing: 'You hardly have to try. You just rest your hand on it.',
    found: 'She holds the green cuff up next to your little finger.',
    isHers: false,
  },
  boat: {
    label: 'Put the boat from the journal in the pocket',
    doing: 'It’s pressed between the pages, furry from being read. It fits the pocket exactly.',
    found:
      'She goes through the pocket before the iron gets there, and puts the boat on the windowsill, on a clean patch that’s just its shape.',
    isHers: true,
  },
};

const remembering: Script<Monday> = ({ friend }) => [
  she(`Every DAY. Every single day, ${friend}, how many times do I have to—`),
  pause(1500),
  'She’s said it down the hall, at the spare room, in a voice you didn’t know she had. The iron ticks.',
  she('I have a child.'),
  she('I told the man at the bank we never had any. I said it was lovely.'),
  'You turn the iron off for her. You tell her where, and what time. She’s already looking for her keys.',
  set({ aunty: 'ready' }),
];

const givenAway: Script<Monday> = [
  she('Oh! It’s YOURS. You must have left it here, some time. Oh, thank goodness. I thought I was going mad.'),
  'She sponges it and folds it and puts it in your arms. Then she winds the cord round the iron, and collapses the board, and puts them both away in the cupboard. She looks ten years younger.',
  'That was the last thing in the house that was still waiting for anyone, and you’ve gone and put yourself all over it.',
  set({ aunty: 'lost' }),
  hurt,
];

function marking(mark: Mark): Script<Monday> {
  return ({ mark: first }) => {
    if (first === 'none') return [MARKS[mark].doing, set({ mark })];
    return [
      MARKS[mark].doing,
      'She comes back, and lays it on the board, and starts on the collar.',
      MARKS[first].found,
      MARKS[mark].found,
      set({ mark: 'none' }),
      MARKS[first].isHers && MARKS[mark].isHers ? remembering : givenAway,
      moveOn,
    ];
  };
}

function markOption(mark: Mark): ReturnType<typeof option> {
  const isNew = (monday: Monday): boolean => monday.mark !== mark;
  if (mark !== 'boat') return option(mark, MARKS[mark].label, { when: isNew }, marking(mark));
  const { when, locked } = needing('note');
  const rules = {
    when: (monday: Monday) => isNew(monday) && when(monday),
    locked: (monday: Monday) => (isNew(monday) ? locked(monday) : 'it’s in there'),
  };
  return option(mark, MARKS[mark].label, rules, marking(mark));
}

export const shirt = scene({
  enter: ({ friend }) => [
    `She’s back at the board. You try saying ‘${friend}’, and she says bless you.`,
    she('It’s funny, there’s never anything wrong with it. I keep feeling I should be cross.'),
    'Then the kettle goes, and she leaves you alone with the cleanest shirt in Western Australia. You’ve got time to do two things.',
  ],
  look: ({ friend, mark }) => [
    `${friend}’s house. ${friend}’s mum has been ironing one spotless shirt all week, and feels she should be cross. She’s gone to see to the kettle.`,
    mark === 'none' ? 'You’ve got time to do two things to it.' : `So far: ${MARKS[mark].label.toLowerCase()}.`,
  ],
  hint: 'She’s had that shirt back every afternoon for years. Plenty of things can happen to a shirt, but they don’t all happen to everyone.',
  ask: menu(({ mark }) => (mark === 'none' ? 'First?' : 'And?'), (Object.keys(MARKS) as Mark[]).map(markOption)),
});
