import { expect, test } from 'vitest';
import { SPIN } from './big-stories';
import { run } from './command';
import { atTwo, folderWith, hub, storyWith } from './story-files';

test('text names the scene of a function that never returns', () => {
  const { status, stderr } = run(['text', 'story.mjs'], { cwd: folderWith(storyWith([hub(atTwo(`() => ${SPIN}`))])) });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Scene "a": a script never returns.*\[endless\]/)]);
});
