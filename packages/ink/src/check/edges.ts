import type { Action, Output, Prompt } from '@emptydesk/core/formats';
import { lastOutput, promptOf } from '../engine/output';
import type { Script } from '../script/script';
import { choicesOf, isMenu, type Location, type Transition } from './decision-trees';

/** An edge of the map: a choice, and where it leads. */
export interface Edge {
  readonly prompt: Prompt;
  readonly action: Action;
  readonly output: readonly Output[];
}

/** Some locations, and all that follow them in the same turn by way of one that passes a test. */
function through(locations: readonly Location[], isPassed: (location: Location) => boolean): Location[] {
  const found = new Set(locations);
  for (const location of found) {
    if (isPassed(location)) for (const { next } of location.transitions) for (const each of next) found.add(each);
  }
  return [...found];
}

/** Each choice of each menu, once for each menu or end that it has been seen to lead to. */
export function edgesOf(script: Script, locations: readonly Location[]): Edge[] {
  const menuAt = ({ next }: Transition): string | undefined => promptOf(script, choicesOf(next.slice(0, 1)))?.id;
  const heads = locations.flatMap(({ transitions }) => transitions.filter(isMenu));
  const menus = new Map<string | undefined, Location[]>();
  for (const head of heads) menus.set(menuAt(head), [...new Set([...(menus.get(menuAt(head)) ?? []), ...head.next])]);
  const choices = new Map(
    [...menus].map(([id, menu]) => [
      id,
      through(menu, ({ cutPoint }) => cutPoint !== undefined).filter(({ offer }) => offer),
    ]),
  );
  const prompts = new Map([...choices].map(([id, menu]) => [id, promptOf(script, choicesOf(menu))]));

  function onward(choice: Location): Output[] {
    const transitions = new Set(choice.transitions);
    const ids = new Set<string | undefined>();
    for (const transition of transitions) {
      if (isMenu(transition) || (transition.next.length === 0 && !transition.failure)) ids.add(menuAt(transition));
      else for (const each of transition.next[0]?.transitions ?? []) transitions.add(each);
    }
    return [...ids].map((id) => lastOutput(prompts.get(id) ?? null));
  }

  return [...choices].flatMap(([id, menu]) => {
    const prompt = prompts.get(id);
    if (!prompt) return [];
    return menu.flatMap((location) => {
      const action: Action = { type: 'choose', id: location.offer?.target ?? '' };
      return onward(location).map((last) => ({ prompt, action, output: [last] }));
    });
  });
}
