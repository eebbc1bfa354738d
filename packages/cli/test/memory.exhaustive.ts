import { testSlowReader } from './slow-reader';

testSlowReader({ answers: 100_000, passageBytes: 2000, heapMegabytes: 64 });
