import { testEditedSaves } from './edited-saves';

for (let first = 1000; first < 1600; first += 200) testEditedSaves(first, 200);
