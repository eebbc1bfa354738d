// npm run bench [-- PART…]
import { cpus } from 'node:os';
import { timeExplorer } from './explorer';
import { timeFlagship } from './flagship';
import { comparePeers } from './peers';
import { measureSizes } from './sizes';
import { timeStartUp } from './start-up';

const PARTS = {
  peers: comparePeers,
  size: measureSizes,
  'start-up': timeStartUp,
  flagship: timeFlagship,
  explorer: timeExplorer,
};

const asked = process.argv.slice(2);
if (!asked.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.versions.node} on ${process.platform}, ${cpus()[0]?.model}`);
for (const [name, run] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await run();
