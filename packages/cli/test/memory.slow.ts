import { testSlowReader } from './slow-reader';

testSlowReader(13_000, 24);
