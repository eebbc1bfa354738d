// npm run bench [-- PART…], or npm run bench -- ink SCRIPT [SECONDS]
import { cpus } from 'node:os';
import { timeExplorer } from './explorer';
import { timeFlagship } from './flagship';
import { compareInkCheckers } from './ink-check';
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
const [script, seconds] = asked[0] === 'ink' ? asked.slice(1) : [];
if (script === undefined && !asked.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}. Or give ink, and the path of an .ink file.`);
  process.exit(2);
}
console.log(`Node ${process.versions.node} on ${process.platform}, ${cpus()[0]?.model}`);
if (script !== undefined) compareInkCheckers(script, seconds);
else for (const [name, run] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await run();
