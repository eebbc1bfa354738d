import { testSlowReader } from './slow-reader';

testSlowReader({ answers: 100_000, passageBytes: 300, heapMegabytes: 28 });
