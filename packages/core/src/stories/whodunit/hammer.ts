import type { Script } from '../../authoring';
import { kit, type Stay } from './kit';

const { change, goTo, narrate, notice, say, set } = kit;

export const HIT = 60;
export const FULL_HEALTH = 100;

/** Uses the first-aid kit, as soon as there is both a kit and a wound. */
export const patchUp: Script<Stay> = (stay) =>
  stay.firstAid === 'packed' &&
  stay.health < FULL_HEALTH && [
    narrate('You use the first-aid kit. The plasters have ducks on.'),
    change({ health: HIT }),
    set({ firstAid: 'used' }),
  ];

const dies: Script<Stay> = ({ health }) => health === 0 && goTo('killed');

/** Chuckles strikes. Every option that leads here follows a warning. */
export const hit = (taunt: string): Script<Stay> => [say('Chuckles', taunt), change({ health: -HIT }), dies, patchUp];

/** Warns that the next hit would be the last. */
export const lastLegs: Script<Stay> = ({ health }) => health <= HIT && notice('warning', 'One more hit will kill you.');

/** A hint that only nudges, until the player has been hurt. */
export const plainerIfHurt =
  (nudge: string, plain: string) =>
  ({ health }: Stay): string =>
    health < FULL_HEALTH ? `${nudge} ${plain}` : nudge;
