import type { Script } from '../../authoring';
import { inTheDock, killer, nth } from './case';
import * as first from './first/endings';
import { kit, type Stay } from './kit';
import * as second from './second/endings';
import * as third from './third/endings';

const { ending, narrate, notice, say } = kit;

/** The nights share their five endings. Each night tells the two wins, and explains its case, in its own words. */
interface Closing {
  readonly snip: Script<Stay>;
  readonly gotAway: Script<Stay>;
  readonly solution: Script<Stay>;
}

const CLOSINGS: readonly [Closing, Closing, Closing] = [first, second, third];

const tonight =
  (part: keyof Closing): Script<Stay> =>
  ({ night }) =>
    nth(CLOSINGS, night - 1)[part];

const lost: Script<Stay> = notice('system', 'This night can be played again, with a new killer.');

export const dollDestroyed = ending('Snip', tonight('snip'));

export const killerCaught = ending('One Got Away', tonight('gotAway'));

export const wrongVote = ending('Sorry About That', [
  (stay) => [
    say(inTheDock(stay).name, inTheDock(stay).protest),
    narrate(
      inTheDock(stay) === killer(stay)
        ? 'You can’t make it stick. The others make you say sorry.'
        : `You lock ${inTheDock(stay).name} in the puppet cupboard. Everyone feels much safer.`,
    ),
  ],
  third.tooLate,
  tonight('solution'),
  (stay) => narrate(`On the boat, ${killer(stay).name} sits next to you, with a big bag. The bag giggles.`),
  lost,
]);

export const killed = ending('Tag, You’re It', [
  narrate('The room goes round like a spinning top. Then it stops.'),
  tonight('solution'),
  (stay) =>
    narrate(
      `In spring the museum opens again. ${killer(stay).name} sells the tickets. There is a new doll on the shelf. It has your shoes.`,
    ),
  lost,
]);

export const outOfTime = ending('All Aboard', [
  third.tooLate,
  narrate('The boat comes. Five people get on. Nobody stops them.'),
  tonight('solution'),
  (stay) => narrate(`On the far bank, ${killer(stay).name} waves goodbye. So does a small hand, from a coat pocket.`),
  lost,
]);
