import type { ForEach } from '../suspects';

interface Motive {
  /** What Mr Pym meant to do to them. It does not name them. */
  readonly job: string;
  /** What they say at the first dinner, which shows what that job would cost them. */
  readonly smallTalk: string;
  readonly scoff: string;
  readonly confession: string;
  /** What they do at the end, if they were understood. */
  readonly farewell: string;
}

export const MOTIVES: ForEach<Motive> = {
  moss: {
    job: 'Give the pigeons somewhere else to sit',
    smallTalk: 'Call this a flood? I rowed through the big one, at fourteen. That’s me in the town square, in bronze.',
    scoff: 'I’ve known Pym all my life. Why would I sink him?',
    confession:
      'That statue is all I am. I never went to sea, you know. I rowed one boat, once. And Pym was going to tell them how I did it.',
    farewell: 'Captain Moss takes off his cap. He sets it on the water, and lets go.',
  },
  quill: {
    job: 'Have something moved to Fiction',
    smallTalk: 'You’ll have done me at school. All Safe Home. It sold a million, because every word is true.',
    scoff: 'A plot needs a motive, child. What is mine?',
    confession:
      'Children write to me. They say my book helps them sleep. It has one wrong number in it. One! He wanted it in all the papers.',
    farewell: 'Miss Quill borrows a pen. She crosses out the first word on her book’s cover.',
  },
  bell: {
    job: 'Put the little lad on the bonfire',
    smallTalk: 'Hold my wool, dear. It’s only a tiny coat. Those shelves get so draughty.',
    scoff: 'I’ve brought that man a pie every Sunday for fifty years. Why would I stop?',
    confession:
      'I dress that doll. I tuck him in. And Mr Pym had bought the matches. I wasn’t going to lose him twice.',
    farewell: 'Nan Bell gives you her knitting. There is one sleeve still to do.',
  },
  fig: {
    job: 'Pull the fuses, and finish the game',
    smallTalk: 'Might I have the seat by the lamp? No reason. Has anyone seen my other candles?',
    scoff: 'I make people better! Why would I make one worse?',
    confession:
      'I begged him. Not in the dark. Not in this house. He said it was still my turn. I only meant to give him a fright.',
    farewell: 'Doctor Fig asks if cells have night-lights. You find him a candle.',
  },
};

/** The jobs are in another order than the suspects, so that their places give nothing away. */
export const LIST = `Mr Pym’s list says, ‘Jobs for tomorrow. ${[MOTIVES.bell, MOTIVES.moss, MOTIVES.fig, MOTIVES.quill].map(({ job }) => `${job}.`).join(' ')}’`;
