import type { Route } from '@emptydesk/core/check';
import type { ChosenStory } from '../story/story';

/** Where the first command leaves the earlier game for the second. */
const EARLIER_SAVE = 'earlier-game.json';

/** A word as a POSIX shell needs it. */
function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command that prints answers, one a line. */
function printing(answers: readonly string[]): string {
  return answers.length === 0 ? "printf ''" : `printf '%s\\n' ${answers.map(quoted).join(' ')}`;
}

/** A route's answers for `play`, which takes a line with one slash before it for a command. */
function answersForPlay({ answers, actions }: Route): string[] {
  return answers.map((answer, index) =>
    actions[index]?.type === 'input' ? answer.replace(/^\s*[/／]/, '$&/') : answer,
  );
}

/** The shell commands that replay a route after its earlier game. A route without one has none. */
export function replayCommands({ engine, id, file }: ChosenStory, { seed, answers, after }: Route): string[] {
  const follows = engine.stories.find((story) => story.id === id)?.follows;
  if (!after || follows === undefined) return [];
  const nameOf = (story: string): string => quoted(file ? `${file.path}#${story}` : story);
  const play = `emptydesk play ${nameOf(follows)} --seed ${quoted(after.seed)} --save ${EARLIER_SAVE}`;
  const trace = `emptydesk trace ${nameOf(id)} --seed ${quoted(seed)} --after ${EARLIER_SAVE}`;
  return [`${printing(answersForPlay(after))} | ${play}`, `${printing(answers)} | ${trace}`];
}
