import { testSlowReader } from './slow-reader';

testSlowReader(100_000, 64);
