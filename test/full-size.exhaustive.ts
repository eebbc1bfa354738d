import { term } from '../bench/src/stories/term';
import { ISLANDS, voyage } from '../bench/src/stories/voyage';
import { describePlantedFaults } from './full-size';

const chapters = ISLANDS * 10;

describePlantedFaults('days with stats', term, ['internals', 'scholar', 'night']);
describePlantedFaults('chapters', voyage, ['becalmed', 'admiral', `lagoon${ISLANDS - 1}`]);
describePlantedFaults('ten times the chapters', (planted) => voyage(planted, chapters), [
  'becalmed',
  'admiral',
  `lagoon${chapters - 1}`,
]);
