import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { stories } from '@emptydesk/core';
import { expect, test } from 'vitest';
import { run } from '../packages/cli/test/command';

test.each(stories.map(({ id }) => id))('the flowchart and walkthroughs of %s are current', async (id) => {
  const page = fileURLToPath(new URL(`../docs/stories/${id}.md`, import.meta.url));
  const [written] = /^[\s\S]*?<!-- Generated.*\n/.exec(readFileSync(page, 'utf8'));
  const { states, stats, endings } = JSON.parse(run(['check', id, '--json']).stdout);
  const ranges = stats.map(({ label, min, max }) => `${label} from ${min} to ${max}`).join(', ');
  const sections = [
    written,
    `## Flowchart\n\nFrom \`emptydesk map ${id}\`. Seed 1 has ${states.toLocaleString('en')} states, with ${ranges}.\n`,
    `\`\`\`mermaid\n${run(['map', id]).stdout}\`\`\`\n`,
    `## Walkthroughs\n\nThe shortest route that \`check\` finds to each ending, through \`emptydesk trace ${id} --seed 1\`.\n`,
    ...endings.map(
      ({ title, route }) => `### ${title}\n\n${run(['trace', id, '--seed', '1'], { input: route.answers }).stdout}`,
    ),
  ];
  await expect(sections.join('\n')).toMatchFileSnapshot(page);
});
