import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/** What a build neither reads nor writes, by its path from the root. */
const UNRELATED = /(^|[\\/])node_modules$|^packages[\\/][^\\/]+[\\/]test$|\.tgz$/;
const OUTPUT = /^packages[\\/][^\\/]+[\\/]dist[\\/]/;

/**
 * @param {string} root
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(root, folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = relative(root, join(root, folder, entry.name));
    if (UNRELATED.test(path)) return [];
    return entry.isDirectory() ? filesIn(root, path) : [path];
  });
}

/**
 * A hash of all that a build reads and writes. While it is unchanged, building again would change nothing.
 * @param {string} root
 */
export function fingerprint(root, { isWithOutput = true } = {}) {
  const hash = createHash('sha256');
  const settings = ['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json'];
  const paths = [...settings, ...filesIn(root, 'scripts'), ...filesIn(root, 'packages')].sort();
  for (const path of paths.filter((each) => isWithOutput || !OUTPUT.test(each)))
    hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  return hash.digest('hex');
}
