import { manor } from '../bench/src/stories/manor';
import { ISLANDS, voyage } from '../bench/src/stories/voyage';
import { describePlantedFaults } from './full-size';

describePlantedFaults('rooms with an inventory', manor, ['crypt', 'keeper', 'nursery']);
describePlantedFaults('chapters', voyage, ['becalmed', 'admiral', `lagoon${ISLANDS - 1}`]);
