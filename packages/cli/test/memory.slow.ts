import { testSlowReader } from './slow-reader';

testSlowReader(22_000, 40);
