import { manor } from '../bench/src/stories/manor';
import { describePlantedFaults } from './full-size';

describePlantedFaults('rooms with an inventory', manor, ['crypt', 'keeper', 'nursery']);
