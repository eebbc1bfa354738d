import { expect, test } from 'vitest';
import { edit, startDev, statusWhere } from './dev-server';
import { atTwo, folderWith, hub, storyWith } from './story-files';

test('dev keeps serving through endless scripts, names them, and checks the next edit', async () => {
  const cwd = folderWith(`while (true);${storyWith([hub(atTwo('() => { for (;;); }'))])}`);
  const url = await startDev(cwd);
  expect((await statusWhere(url, ({ errors }) => errors[0])).errors[0].text).toContain(
    'The top level of the file had not returned',
  );
  edit(cwd, 'story.mjs', 'while (true);', '');
  await statusWhere(url, ({ draft }) => draft);
  expect((await fetch(url)).status).toBe(200);
  const { checks, draft } = await statusWhere(url, (status) => status.checks[0]?.isFinished);
  expect(checks[0].faults).toMatchObject([{ kind: 'endless', route: { answers: ['1', '1', '3'] } }]);
  edit(cwd, 'story.mjs', 'for (;;);', '');
  const mended = await statusWhere(
    url,
    (status) => status.draft.revision !== draft.revision && status.checks[0]?.isFinished,
  );
  expect(mended.checks[0].status).toBe('passed');
});
