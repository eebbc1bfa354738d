import { CLEAR_PAGES, FAINT_PAGES, legibilityAt } from '../kewdale/pages';
import { who } from './classmate';
import { type Day, kit } from './kit';

const { entry } = kit;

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
    when: (day) => found(day) && legibilityAt(day.memory) !== 'gone',
    text: (day) => {
      if (legibilityAt(day.memory) !== 'clear') return faint;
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
    clear: CLEAR_PAGES.note,
    faint: FAINT_PAGES.note,
  }),
  joke: finding({
    label: 'Friday’s joke',
    found: ({ chatter }) => chatter > 0,
    clear: CLEAR_PAGES.joke,
    faint: FAINT_PAGES.joke,
  }),
  roll: finding({
    label: 'The roll',
    found: ({ roll }) => roll !== 'no',
    clear: ({ roll }) => (roll === 'signed' ? 'It was corrected on your word, and you signed it.' : CLEAR_PAGES.roll),
    faint: FAINT_PAGES.roll,
  }),
  handprints: finding({
    label: 'Handprints',
    found: ({ curb }) => curb,
    clear: CLEAR_PAGES.handprints,
    faint: FAINT_PAGES.handprints,
  }),
  house: finding({
    label: 'Number 28',
    found: ({ house }) => house !== 'no',
    clear: ({ house }) =>
      house === 'argued' ? 'The bedroom is a linen cupboard. Aunty sits in it.' : CLEAR_PAGES.house,
    faint: FAINT_PAGES.house,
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
