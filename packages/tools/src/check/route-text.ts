import type { Route } from '@emptydesk/core/check';
import type { OpenStory } from '../story/story';
import { replayCommands } from './replay-commands';

const ENTERED_AGAIN =
  'It enters a knot again, when its * choices may be used up. If your game never does, name the knot under "once" in emptydesk.json.';

/** A route's answers on one line, with those of its earlier game. */
export function routeText({ seed, answers, after }: Route, namesSeed: boolean): string {
  const typed = answers.map((answer) => (/^(\d+|\/timeout)$/.test(answer) ? answer : JSON.stringify(answer)));
  const own = `${typed.join(', ') || 'none needed'}${namesSeed ? ` (seed ${seed})` : ''}`;
  return after ? `${own}, after this game of the story before: ${routeText(after, true)}` : own;
}

function gameLines(moves: readonly string[]): string[] {
  const isRepeated = moves.some((move, index) => move.startsWith('enter ') && moves.indexOf(move) < index);
  return [
    ...(moves.length > 0 ? [`The game’s part in that: ${moves.join('; ')}`] : []),
    ...(isRepeated ? [ENTERED_AGAIN] : []),
  ];
}

/** A route's answers, and whatever else it takes to play them. */
export function routeLines(story: OpenStory, route: Route, namesSeed: boolean): string[] {
  const commands = replayCommands(story, route);
  return [
    `Answers: ${routeText(route, namesSeed)}`,
    ...gameLines(story.file?.gameMovesIn?.(route.actions) ?? []),
    ...(commands.length > 0 ? ['To replay it, run:', ...commands] : []),
  ];
}
