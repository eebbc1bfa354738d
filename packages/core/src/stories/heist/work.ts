import type { Script } from '../../authoring';
import { CLUES } from './clues';
import { type Job, kit } from './kit';
import { rewardNotice } from './master-switch';

const { goTo, heading, menu, narrate, option, pause, say, scene, title, vary } = kit;

const ART = [
  ' .-----------------------------.',
  ' |                             |      /\\_/\\',
  ' |   H A V E   Y O U           |     ( -.- )',
  ' |   T R I E D                 |      )   (',
  ' |   T U R N I N G             |     (     )',
  ' |   I T   O F F _             |      "" ""\\',
  " '-----------------------------'            )",
  '        ___|_______|___',
];

const WRONG_FIXES: Readonly<Record<'drivers' | 'cables' | 'blame', readonly Script<Job>[]>> = {
  drivers: [
    narrate('The update takes forty minutes. The printer can now not print in eleven more languages.'),
    narrate('There’s an update to the update. It adds a photo gallery.'),
    narrate('The printer is fully up to date, and has never been so sure of itself.'),
  ],
  cables: [
    say('Gerald', 'I’ve pulled out the blue one. Is it normal for Payroll to scream?'),
    say('Gerald', 'I followed the grey one all the way. It’s plugged into itself.'),
    say('Gerald', 'I’m under the desk now. It’s quite peaceful.'),
  ],
  blame: [
    narrate('You transfer him to Networks. Networks transfers him to Facilities. Your other line rings. It’s Gerald.'),
    narrate('You escalate it to the senior technician, and learn that you were promoted in March.'),
    narrate('You blame the moon. Gerald says he had wondered.'),
  ],
};

const wrongFix = (fix: keyof typeof WRONG_FIXES): Script<Job> => vary(fix, WRONG_FIXES[fix]);

export const work = scene({
  enter: [
    title('HAVE YOU TRIED TURNING IT OFF', ART),
    pause(1000),
    heading('1. AT WORK'),
    narrate('Every great crime starts somewhere. This one starts on a help desk, at 4.56 on a Friday.'),
    (job, seed) => [narrate(CLUES.notepad(job, seed)), narrate(CLUES.mouseMat(job, seed))],
    narrate('The phone lights up. Enter Gerald, from Accounts.'),
    say('Gerald', 'It’s the printer. I only want black and white, and it says it’s out of cyan.'),
    narrate('It’s an Inkwell 9000. They all are.'),
  ],
  look: narrate('The help desk, nearly five on a Friday. Gerald’s printer will not print.'),
  hint: 'The answer is in the title.',
  ask: menu('What do you suggest?', [
    option('drivers', 'Update the drivers', wrongFix('drivers')),
    option('cables', 'Check the cables', wrongFix('cables')),
    option('blame', 'Blame another department', wrongFix('blame')),
    option('restart', 'Turn it off and on again', [
      (job, seed) => say('Gerald', CLUES.gerald(job, seed)),
      narrate('There’s a click, a silence, and the sound of everything Gerald has tried to print since Easter.'),
      say('Gerald', 'You people are wizards. Oh, it’s done one of its little notices.'),
      (_, seed) => narrate(`He reads it to you. ${rewardNotice(seed)}`),
      narrate('You have a degree. You go home.'),
      goTo('name'),
    ]),
  ]),
});
