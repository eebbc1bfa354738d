import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { explore, rulesOf } from '@emptydesk/core/testing';
import { beforeAll, describe, expect, test } from 'vitest';
import { run } from '../packages/cli/test/command';
import { Game } from '../packages/core/test/play';

export const SMALLEST_STORY = 'whodunit';

/** The tests that need every state of a built-in story. They share one search. */
export function describeWholeStory(story) {
  describe(story, () => {
    let report = null;

    beforeAll(() => {
      report = explore({ story, seed: 1 });
    });

    test('has no fault in any state', () => {
      expect(report).toMatchObject({ status: 'passed', faults: [] });
      expect(report.states).toBeLessThan(200_000);
    });

    test('keeps its own rules', () => {
      const { rules } = explore({ story, seed: 1, always: rulesOf(story) });
      expect(rules.length).toBeGreaterThan(2);
      expect(rules.filter(({ verdict }) => !verdict.startsWith('holds'))).toEqual([]);
    });

    test('replays each shortest route to its ending', () => {
      const reached = report.endings.map(({ route }) => new Game({ seed: route.seed, story }).replay(route.answers).at);
      expect(reached).toEqual(report.endings.map(({ id }) => id));
    });

    test('has a current flowchart and walkthroughs', async () => {
      const page = fileURLToPath(new URL(`../docs/stories/${story}.md`, import.meta.url));
      const [written] = /^[\s\S]*?<!-- Generated.*\n/.exec(readFileSync(page, 'utf8'));
      const { states, exact, stats, endings } = report;
      const ranges = stats.map(({ label, min, max }) => `${label} from ${min} to ${max}`).join(', ');
      const trace = ({ answers }) => run(['trace', story, '--seed', '1'], { input: answers }).stdout;
      const sections = [
        written,
        `## Flowchart\n\nFrom \`emptydesk map ${story} --seed 1\`. Seed 1 has ${exact ? '' : 'at least '}${states.toLocaleString('en')} states, with ${ranges}.\n`,
        `\`\`\`mermaid\n${run(['map', story, '--seed', '1']).stdout}\`\`\`\n`,
        `## Walkthroughs\n\nThe shortest route that \`check\` finds to each ending, through \`emptydesk trace ${story} --seed 1\`.\n`,
        ...endings.map(({ title, route }) => `### ${title}\n\n${trace(route)}`),
      ];
      await expect(sections.join('\n')).toMatchFileSnapshot(page);
    });
  });
}
