import { place } from './after-school';
import { kit } from './kit';
import { LOCKERS } from './pictures';

const { say, think } = kit;

export const lockers = place('lockers', {
  arrival: ({ friend }) => [
    LOCKERS,
    'Yours is 115. Next to it’s 113, looking innocent. You spent a bit of time in that wall yourself, so you knock.',
    `Something comes out through your vent, from the INSIDE. It’s meant to be a boat. Six years you’ve been teaching ${friend} to fold these, and it looks like a hat that’s been in an accident.`,
    say('Pencil', 'You’ve got sauce on your collar.'),
    'You have! From lunch! You’ve never been so happy to be disgusting.',
  ],
  where: 'The lockers. Your friend is in the wall, and has just posted you a paper boat about your collar.',
  fork: 'You flatten the boat against your locker and take the lid off your pen. There’s room for one more line.',
  dig: [
    'Ask how bad it is in there',
    [
      'You know how bad it is. You ask anyway, since nobody asked you. The answer takes ages.',
      say(
        'Pencil',
        'Cold. I keep forgetting my face. I’ve been next to you in every class today. It helps. Don’t swap back, I mean it.',
      ),
      'It gets fainter as it goes. You read it once for the words and once for the handwriting.',
    ],
  ],
  letGo: [
    'Keep it light: send a drawing of a goose',
    'It’s one of your best geese. You post it and put your ear to the metal, and way down in the wall something goes ‘hff’. A LAUGH! Probably. Could be the pipes. You leave before you can find out.',
  ],
});

export const office = place('office', {
  arrival: ({ roll }) => [
    'Mrs Haddad’s got the air conditioner set to Antarctica, and a form she doesn’t like the look of.',
    say(
      'Mrs Haddad',
      'Fire drill, lunchtime today. Ms Rahman counts 9B on the oval and gets twenty-eight. Three times, she did it. The computer says twenty-seven. So which do I put?',
    ),
    '‘I’ll get rid of that for you,’ you say, and put it down your sock.',
    roll === 'old' &&
      'Last term’s roll is still out on the counter, where somebody asked to see it a week ago. Line four’s got fifty ticks and no name. Other sock.',
    roll === 'signed' &&
      'You ask for last term’s roll. Shredded, love: a student signed off on the new one last Monday. She shows you. It’s only a dent in the paper now, but you’d know that dent anywhere.',
  ],
  where: 'The front office, where Mrs Haddad has given you the form from today’s fire drill.',
  witness: 'staffroom',
  fork: [
    say('Mrs Haddad', 'You look done in. Go and have ten minutes in the sick bay.'),
    'The sick bay’s got a real pillow. It’s also got every accident book the school’s ever filled.',
  ],
  dig: [
    'Look up the day you chipped your tooth',
    ({ friend }) => [
      'Year 5, monkey bars, a dare you gave yourself. There you are: ‘1.10, tooth, will not stop talking.’ And on the next line, with a gap for a name: ‘1.15, not injured, saw the tooth. Crying too hard to be moved.’',
      `You’d forgotten. You had to sit there with a mouth full of cotton wool, comforting ${friend}. No one else even got off the swings.`,
    ],
  ],
  letGo: [
    'Lie down',
    ({ friend }) =>
      `Oh, it’s a good pillow. For ten minutes you’re just a kid with nothing on tonight, and it’s horrible how restful that is. When you sit up you’ve got a crease in your face, and you can’t remember ${friend}’s birthday.`,
  ],
});

export const corner = place('corner', {
  arrival: [
    'This is where the two of you say goodbye, which generally takes forty minutes. There’s your handprint in the concrete. Next to it, the footpath’s as smooth as an egg.',
    'And here’s Biscuit, from number 12! Biscuit loves you. Biscuit loves the postie, the ravens and burglars. In his whole life he’s hated exactly one person, for reasons he’s never shared.',
    'He wags at you. Then he looks half a metre to your left and goes OFF HIS HEAD, and keeps it up the whole length of the fence, at walking pace.',
    '‘Good BOY,’ you say.',
  ],
  where: 'The corner by Tomato Lake. Biscuit, the dog from number 12, has been barking at the air on your left.',
  fork: 'Biscuit wants a race. Your diary’s digging into your back, and there’s a page in it you don’t look at.',
  dig: [
    'Sit down and look at the page',
    ({ friend }) => [
      `It’s inside the back cover, in green, in bundles of five. You started in February. One stroke for every time ${friend} checked who was watching before saying hello to you.`,
      'Sixty-three. You’d have sworn you weren’t the kind of person who counted.',
      think('It’s pretty funny, when you add it up.'),
    ],
  ],
  letGo: [
    'Race Biscuit',
    'Up and back, up and back, both of you yelling. You win four to three. By the end the diary’s stopped digging in, and you can’t think what anyone would find to say on a corner for forty minutes.',
  ],
});

export const theirs = place('theirs', {
  arrival: ({ friend }) => [
    `You tell ${friend}’s mum you’re selling chocolates for the school. You haven’t got any chocolates. She’s so glad of the company that she doesn’t bring it up.`,
    say(
      'Aunty',
      'It’s just the two of us. We never had children. It’s lovely, really. Everything stays where you put it.',
    ),
    'She’s ironing while she says it. It’s a school shirt, size 14. She does the collar, the sleeves and the back, and holds it up, and looks at it, and starts on the collar.',
    say('Aunty', 'It must have come with the house.'),
  ],
  where: ({ friend }) =>
    `${friend}’s house. ${friend}’s mum thinks she has no children, and can’t stop ironing a school shirt.`,
  witness: 'shirt',
  fork: 'The iron goes up and down. Along the hall, the door of the spare room’s open.',
  dig: [
    'Ask for the toilet, and search the spare room',
    ({ friend }) => [
      'Exercise bike, Eid lights, no bed. But you know which corner of the carpet lifts, and under it there’s a shoebox you’ve never seen.',
      `Boats. Every note you ever folded, hundreds, squashed flat and dated in pencil. Year 3’s at the bottom. The top one’s from the day before that Friday, and you WATCHED ${friend} drop that one in the bin, in front of people.`,
      'It’s got a bit of yoghurt on it.',
    ],
  ],
  letGo: [
    'Stay and cheer her up',
    'You do your Mr Daud, and she laughs till she has to put down the iron, and finds you a biscuit. It’s a nice house. It’s very easy to sit in it and be a visitor, and not think about whose chair this is.',
  ],
});

export const home = place('home', {
  arrival: ({ argued }) => [
    'Number 28! Five shelves, five pairs of shoes. The twins hit you at waist height. Your room’s got a bed in it again, though you keep finding towels.',
    'Mum’s doing the rice. She’s got the pot tipped to the light, and she’s going through one corner with a teaspoon, taking out every sultana.',
    'Your whole family would eat sultanas off the road.',
    say(
      'Mum',
      'I always do a plain corner on Mondays. Don’t I? I can’t think how it started. Nobody ever asked me to.',
    ),
    argued &&
      say(
        'Mum',
        'I keep dreaming there’s a child on the step, arguing with me about the linen cupboard. Such a sad little face.',
      ),
  ],
  where: 'Your house. Mum’s picking the sultanas out of one corner of the rice, and doesn’t know who for.',
  witness: 'table',
  fork: 'The rice needs ten more minutes. This is the kitchen where you recorded the voice message, on the twelfth go. The other eleven are still in your phone.',
  dig: [
    'Go and listen to the other eleven',
    [
      'You play them in the laundry, with the dryer on. Take one’s just a noise. Two to nine are shouting. Take ten says, very quietly, ‘I signed it too, you know. I hope it hurts.’ Take eleven is you practising ‘no rush’.',
      'Twelve’s the one you sent. It’s a lovely performance.',
    ],
  ],
  letGo: [
    'Let the twins climb on you',
    'You’re a horse, then a bridge, then a horse again. Mum puts her hand on your head going past, for no reason, and it LANDS. It’s a full house, really. You’d have to count to notice anything.',
  ],
});
