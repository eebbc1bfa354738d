import { describeCase, SEED_FOR_EACH_CASE } from './whodunit-cases';

// whodunit-later.test.ts has the first.
for (const seed of SEED_FOR_EACH_CASE.slice(1)) describeCase('later', seed);
