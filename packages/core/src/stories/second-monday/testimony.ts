import type { Script } from '../../authoring';
import { kit, type Monday, system, type WitnessId } from './kit';

const { say } = kit;

type Reply = readonly [id: string, label: string, script: Script<Monday>];

export interface Testimony {
  readonly name: string;
  readonly says: Script<Monday>;
  /** The system corrects the witness, with something that only a record could have told it. */
  readonly slip: string;
  /** What it then says to shake them. */
  readonly attack: string;
  readonly wavers: Script<Monday>;
  readonly hint: string;
  readonly replies: readonly Reply[];
  /** The id of the reply that steadies them. */
  readonly right: string;
  /** How much of your friend they hold. */
  readonly years: string;
}

export const TESTIMONY: Readonly<Record<WitnessId, Testimony>> = {
  abdullah: {
    name: 'Abdullah',
    says: ({ friend }) =>
      say(
        'Abdullah',
        `${friend}. Sits behind me. Held my sick on the way to the zoo, in the back row, and never told anyone.`,
      ),
    slip: 'He is guessing. It was the fourth row.',
    attack: 'It is late, and he wants to please you. He would agree to anything.',
    wavers: say('Abdullah', 'I mean. I could’ve dreamt it.'),
    hint: 'What got it out of him in the first place?',
    replies: [
      [
        'back',
        'Tell him he’s absolutely right',
        'He nods. He’s got nothing to push against, and you can see him starting to slide.',
      ],
      [
        'agree',
        'Side with the phone',
        [
          '‘It’s true,’ you say. ‘He’s very agreeable.’',
          say(
            'Abdullah',
            'I am NOT. I have never agreed with anyone in my LIFE. It was a blue hat, and it was the aisle side, and I will swear to it on anything you’ve got.',
          ),
        ],
      ],
      ['answer', 'Fill in the details for him', system('That is your testimony. I have had a good deal of that.')],
    ],
    right: 'agree',
    years: 'six years',
  },
  aunty: {
    name: 'Aunty',
    says: ({ friend }) => say('Aunty', `${friend} is my child. Three point one kilos. Never missed a day of school.`),
    slip: 'Parents exaggerate. There was a Thursday in Year 4, with tonsils.',
    attack: 'A mother would not forget. She forgot. So she is not a mother.',
    wavers:
      'Aunty sits down on one of the little chairs, with her shopping bag on her knee. There’s a white sleeve hanging out of it. ‘No,’ she says. ‘A mother wouldn’t.’',
    hint: 'She won’t be argued out of it. Is it true that all of her forgot?',
    replies: [
      [
        'fault',
        'Tell her it wasn’t her fault',
        '‘That’s kind,’ she says. It’s what you’d say to a stranger, and she takes it like one.',
      ],
      [
        'shout',
        'Call the phone something unforgivable',
        system('I have been called that by the Year 10s. It is not evidence.'),
      ],
      [
        'shirt',
        'Hold the shirt up to the light',
        [
          'You can read the exit sign through it. It was new this term.',
          say('Aunty', 'Four hundred times, I should think. I couldn’t seem to get it finished.'),
          say('Aunty', 'I didn’t forget. I just didn’t know what it was I was doing.'),
        ],
      ],
    ],
    right: 'shirt',
    years: 'fourteen years',
  },
  mum: {
    name: 'Mum',
    says: ({ friend }) =>
      say('Mum', `${friend} comes to us on Mondays, and has not touched a sultana since Year 4. I’ve seen to it.`),
    slip: 'She is misinformed. There was a bun at the canteen, given in error, and eaten to the end.',
    attack: 'Her own child is back, and perfectly happy. She has no interest in this case.',
    wavers: [
      say('Mum', 'Are you, though? Because if you’re all right, I don’t want to go stirring it up and lose you again.'),
      'She means it. She’d walk out of here with you right now.',
    ],
    hint: 'She believes whatever you tell her.',
    replies: [
      [
        'no',
        '‘I’m not all right, Mum.’',
        [
          'You’ve never tried it before. It’s like putting your weight on a leg that’s been in plaster.',
          say('Mum', 'Thank you. I’ve been waiting since about February.'),
          'She turns back to the phone, and folds her arms.',
        ],
      ],
      ['fine', '‘I’m fine! Do it for the rice.’', 'She smiles, and starts doing up her coat.'],
      [
        'up-to-you',
        '‘It’s up to you. No pressure.’',
        'She searches your face for what you want. You’ve hidden it really well.',
      ],
    ],
    right: 'no',
    years: 'six years of Mondays',
  },
  teacher: {
    name: 'Ms Rahman',
    says: ({ friend }) => say('Ms Rahman', `${friend}. Fourth on my roll, and not once late.`),
    slip: 'She has the wrong child. This one was late on the third of March, from waiting at a corner.',
    attack: 'If she could count the student at lunchtime, she can do it now.',
    wavers:
      'Everybody turns and stares at the desk on your left. Ms Rahman counts the room, and counts it again, and gets only the people you can see.',
    hint: 'What was different on the oval?',
    replies: [
      [
        'point',
        'Point to exactly the spot',
        'Everyone stares harder. The air on your left gets as small as it possibly can.',
      ],
      [
        'eyes',
        'Ask everybody else to shut their eyes',
        [
          'They do. You turn the phone face down as well. After a bit, something leans on your sleeve.',
          say('Ms Rahman', 'And one more. Collar out of your mouth, please.'),
        ],
      ],
      ['lights', 'Turn on all the lights', 'It’s like the dentist’s. You wouldn’t come out in this yourself.'],
    ],
    right: 'eyes',
    years: 'three years',
  },
};

export const WITNESSES = Object.keys(TESTIMONY) as WitnessId[];

export const heardWitnesses = (monday: Monday): WitnessId[] => WITNESSES.filter((id) => monday[id] === 'heard');

export const hasWitness = (monday: Monday): boolean => WITNESSES.some((id) => monday[id] === 'heard');

/** Names as a list in a sentence. */
export const listOf = (names: readonly string[]): string => names.join(', ').replace(/, ([^,]+)$/, ' and $1');
