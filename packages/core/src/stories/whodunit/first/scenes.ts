import { evening } from './dinner';
import { doll } from './opening';
import { machine, passing } from './prizes';
import { cellar, lounge, morning, office, workshop } from './search';
import { curtain, showdown } from './showdown';
import { bedroom, parcel, stairs } from './traps';
import { motive, vote } from './vote';

/** The first night: who wound the doll, and why. */
export const scenes = {
  doll,
  morning,
  workshop,
  lounge,
  cellar,
  office,
  passing,
  machine,
  stairs,
  bedroom,
  parcel,
  evening,
  vote,
  motive,
  showdown,
  curtain,
};
