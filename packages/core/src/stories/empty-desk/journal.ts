import { who } from './classmate';
import { type Day, kit } from './kit';

const { entry } = kit;

const FAINT_BELOW_MEMORY = 70;
const GONE_BELOW_MEMORY = 30;

interface Finding {
  readonly label: string;
  readonly found: (day: Day) => boolean;
  readonly clear: string | ((day: Day) => string);
  readonly faint: string;
}

/** Something found during the day. As Memory falls it grows vague, and then it goes. */
function finding({ label, found, clear, faint }: Finding): ReturnType<typeof entry> {
  return entry({
    label,
    when: (day) => found(day) && day.memory >= GONE_BELOW_MEMORY,
    text: (day) => {
      if (day.memory < FAINT_BELOW_MEMORY) return faint;
      return typeof clear === 'string' ? clear : clear(day);
    },
  });
}

function ruler(day: Day): string {
  if (day.ruler === 1) return 'It runs from 14 to 30. Somebody snapped theirs so that you could have one.';
  return day.ruler === 2 ? 'The broken end has gone smooth.' : 'It runs from 0 to 16 now, and was never broken.';
}

export const journal = {
  missing: entry({ label: 'Who is missing', when: ({ remembered }) => remembered !== '', text: who }),
  ruler: finding({
    label: 'Half a ruler',
    found: (day) => day.ruler > 0,
    clear: ruler,
    faint: 'A short ruler. Yours, presumably.',
  }),
  note: finding({
    label: 'The paper boat',
    found: ({ locker }) => locker > 0,
    clear: 'From your locker, in green pen: ‘Not angry. Just check your messages.’',
    faint: 'A note from somebody who was not angry.',
  }),
  joke: finding({
    label: 'Friday’s joke',
    found: ({ chatter }) => chatter > 0,
    clear: 'You said something to the relief teacher, and the whole class laughed.',
    faint: 'You were funny on Friday, apparently.',
  }),
  roll: finding({
    label: 'The roll',
    found: ({ roll }) => roll !== 'no',
    clear: ({ roll }) =>
      roll === 'signed'
        ? 'It was corrected on your word, and you signed it.'
        : 'Last term, line eleven had fifty ticks and no name.',
    faint: 'Some paperwork at the office.',
  }),
  handprints: finding({
    label: 'Handprints',
    found: ({ curb }) => curb,
    clear: 'In the curb by Tomato Lake: your right hand, and a left.',
    faint: 'Some kids marked the concrete.',
  }),
  house: finding({
    label: 'Number 28',
    found: ({ house }) => house !== 'no',
    clear: ({ house }) =>
      house === 'argued'
        ? 'The bedroom is a linen cupboard. Aunty sits in it.'
        : 'Aunty does not know you. She still washes the lunchbox.',
    faint: 'A nice lady, at the wrong house.',
  }),
  photos: finding({
    label: 'The photos',
    found: ({ photos }) => photos === 'studied',
    clear: 'Somebody with a chipped tooth is reflected in your eye.',
    faint: 'A lot of them are badly framed.',
  }),
  truth: entry({
    label: 'The voice message',
    when: ({ truth }) => truth,
    text: ({ missing }) => `The teacher asked who sits there. ${missing} was at the door. You said, ‘Nobody.’`,
  }),
};
