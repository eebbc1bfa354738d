import { testEditedSaves } from './edited-saves';

testEditedSaves(1, 20);
