import { describeCase, secondNightSeeds, thirdNightSeeds } from './whodunit-cases';

// whodunit-later.test.ts has the first of each.
for (const seed of secondNightSeeds().slice(1)) describeCase('second', seed);
for (const seed of thirdNightSeeds().slice(1)) describeCase('third', seed);
