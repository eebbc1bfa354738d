import { crossing } from './crossing';
import { nine, reunion, vote, whereHeHid } from './nine';
import { witness } from './witnesses';

/** The third night: where Charlie hid, and where he is now. */
export const scenes = { crossing, witness, 'third-vote': vote, hideout: whereHeHid, nine, reunion };
