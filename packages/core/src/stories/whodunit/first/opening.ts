import { meetChuckles } from '../day';
import { kit } from '../kit';
import { lineUp } from '../pictures';
import { SUSPECTS } from '../suspects';
import { dealCase } from './case';
import { TICKING } from './traps';

const { narrate, notice } = kit;

export const doll = meetChuckles(
  [
    dealCase,
    narrate(
      'A flood has shut you in Pym’s Toy Museum. The boat comes in three days. The only phone is a toy. It says, ‘Moo.’',
    ),
    narrate(
      'Old Mr Pym let you in from the rain. He lent you dry socks. You are still wearing them. Last night at nine, a doll killed him. Its name is Chuckles.',
    ),
    narrate('But a doll can’t wind itself up. Mr Pym had four old friends to stay. One of them turned the key.'),
    lineUp,
    SUSPECTS.map(({ seen }) => narrate(seen)),
    notice('system', `Find out who, and why. Your journal keeps what you see. ${TICKING}`),
  ],
  'morning',
);
