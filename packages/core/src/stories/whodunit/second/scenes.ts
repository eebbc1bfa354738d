import { evening, machine } from './dinner';
import { challenge, sulk } from './lies';
import { how, vote, why } from './proof';
import { cellar, doll, morning, office, workshop } from './search';
import { showdown } from './spring';

/** The second night: how the doll got into a bolted room. */
export const scenes = {
  'second-doll': doll,
  'second-morning': morning,
  'second-workshop': workshop,
  'second-cellar': cellar,
  'second-office': office,
  challenge,
  sulk,
  'second-evening': evening,
  'second-machine': machine,
  'second-vote': vote,
  how,
  why,
  'second-showdown': showdown,
};
