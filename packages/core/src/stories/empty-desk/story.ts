import { DESKS } from '../kewdale/desks';
import { desk, missingName } from './classroom';
import { equivalentExchange, ignoranceIsBliss, theKeeper } from './endings';
import { typing } from './english';
import { hallway, LAST_VISIT, office } from './hallway';
import { house, phone } from './house';
import { journal } from './journal';
import { kit } from './kit';
import { maths } from './maths';
import { distort, onChange } from './mind';
import { night, photos } from './night';
import { gender, playerName } from './opening';
import { refusals, replyTo } from './refusals';
import { suburbia } from './suburbia';

const { count, flag, oneOf, stat, story, text, wording } = kit;

export const emptyDesk = story({
  id: 'empty-desk',
  title: 'The Empty Desk',
  part: 'Part One',
  cover: DESKS,
  ambience: 'sanity',
  blurb: 'The desk beside yours is empty, and nobody remembers who sat there. A mystery of 10 to 15 minutes.',
  start: 'gender',
  variables: {
    memory: stat('Memory', { start: 100, max: 100 }),
    sanity: stat('Sanity', { start: 100, max: 100 }),
    truth: flag(),
    name: wording(text('Player')),
    missing: wording(oneOf('Husain', 'Fatima')),
    remembered: wording(text()),
    ruler: wording(count({ max: 3 })),
    locker: wording(count({ max: LAST_VISIT })),
    chatter: wording(count({ max: LAST_VISIT })),
    roll: wording(oneOf('no', 'signed', 'old')),
    curb: wording(flag()),
    music: wording(flag()),
    house: wording(oneOf('no', 'visited', 'argued')),
    photos: wording(oneOf('no', 'deleted', 'studied')),
  },
  scenes: {
    gender,
    'player-name': playerName,
    desk,
    'missing-name': missingName,
    typing,
    maths,
    hallway,
    office,
    suburbia,
    house,
    wordle: phone,
    night,
    photos,
    'ignorance-is-bliss': ignoranceIsBliss,
    'the-keeper': theKeeper,
    'equivalent-exchange': equivalentExchange,
  },
  journal,
  onChange,
  distort,
  refusals,
  replyTo,
  messages: {
    statAtLimit: (change, isFull) =>
      `${change} (${isFull ? (change.includes('MEMORY') ? 'full: your journal is keeping every word' : 'full') : 'empty'})`,
    playNext: (title) => `Go on to Part Two: ${title}`,
  },
});
