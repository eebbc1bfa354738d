import type { Script } from '../../authoring';
import { rollCall } from '../kewdale/roll';
import { isNamed } from './classmate';
import { type Day, kit } from './kit';

const { askText, goTo, heading, menu, narrate, notice, option, pause, refuse, scene, set, setting, think, title } = kit;

const ART = [
  '                     T H E',
  ' ___ __  __ ___ _______   __  ___  ___ ___ _  __',
  '| __|  \\/  | _ \\_   _\\ \\ / / |   \\| __/ __| |/ /',
  "| _|| |\\/| |  _/ | |  \\ V /  | |) | _|\\__ \\ ' <",
  '|___|_|  |_|_|   |_|   |_|   |___/|___|___/_|\\_\\',
  '',
  '       o          o                     o',
  '     _/|\\_      _/|\\_      _____      _/|\\_',
  '    |_____|    |_____|    |_____|    |_____|',
  '    |     |    |     |    |     |    |     |',
];

const theTrade = narrate(
  'Digging for the truth gains Memory and costs Sanity. Letting go does the reverse, and feels better. You may want to bargain at midnight, and below 40 Sanity you will be in no state to.',
);

export const gender = scene({
  enter: [
    title('THE EMPTY DESK', ART),
    heading('PART ONE'),
    pause(1200),
    notice('warning', 'Content note: a missing friend, being forgotten, memory loss and a stay in hospital. No gore.'),
    notice('system', 'AIC Kewdale attendance system. Monday, 8.31 am.'),
    notice('system', 'Applying one correction from Friday... done.'),
    rollCall({ witness: 'taken', friend: 'empty', witnesses: 1 }, 'The record stays open until midnight.'),
    narrate(
      'MEMORY is how much you still hold. While it is high your journal stays legible, and one day somebody may need to read it. SANITY is how well you can carry it all.',
    ),
    theTrade,
    notice('system', 'The witness will now confirm some details.'),
  ],
  look: [
    notice('system', 'The attendance system is waiting for its witness.'),
    theTrade,
    think('An easy one to start with.'),
  ],
  hint: 'Either answer opens the same day. It decides only who is missing from it.',
  ask: menu('Are you a boy or a girl?', [
    option('boy', 'Boy', [set({ missing: 'Husain' }), goTo('player-name')]),
    option('girl', 'Girl', [set({ missing: 'Fatima' }), goTo('player-name')]),
  ]),
});

function enrol(typed: string): Script<Day> {
  if (isNamed(typed, 'Abdullah')) return refuse('That name is taken. Abdullah sits in front of you. Type another.');
  if (isNamed(typed, 'fastmode')) return setting('fast', true);
  const name = typed || 'Player';
  const clash = notice('warning', 'That name is attached to a deleted record. Moving the deletion to someone else.');
  return [
    isNamed(typed, 'Husain') && [clash, set({ missing: 'Fatima' })],
    isNamed(typed, 'Fatima') && [clash, set({ missing: 'Husain' })],
    isNamed(typed, 'abdia') && notice('system', 'SSB3YXMgc3RhbmRpbmcgYXQgdGhlIGRvb3Igd2hlbiB5b3Ugc2FpZCBpdC4='),
    isNamed(typed, 'Nobody') && notice('warning', 'That answer has been given once already. It was accepted then too.'),
    set({ name }),
    notice('success', `${name}: present.`),
    goTo('desk'),
  ];
}

export const playerName = scene({
  look: notice('system', 'The attendance system needs a name for its witness.'),
  hint: 'Type any name, or nothing to be called Player. If the text is too slow for you, try the name fastmode.',
  ask: askText('What is your name?', { samples: ['Sam', '', 'Husain', 'Fatima', 'abdia', 'fastmode'] }, enrol),
});
