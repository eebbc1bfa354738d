import { start, step, view } from '@emptydesk/core';
import { createKit } from '@emptydesk/core/authoring';
import { variablesOf } from '@emptydesk/core/testing';

const { change, ending, flag, goTo, menu, narrate, option, rich, scene, set, stat, story, talk, vary, visit } =
  createKit<{ coins: number; isWet: boolean }, 'stop' | 'home'>();

const stop = scene({
  ask: menu('?', [option('go', 'Go', { when: ({ coins }) => coins > 0 }, [change({ coins: -1 }), goTo('home')])]),
});
const variables = { coins: stat('Coins', { max: 5 }), isWet: flag() };
const parts = {
  id: 'bus',
  title: 'Bus',
  start: 'stop',
  variables,
  scenes: { stop, home: ending('Home', []) },
} as const;
story(parts);

// @ts-expect-error a scene id that is wrong
goTo('hom');
// @ts-expect-error a start that is no scene
story({ ...parts, start: 'stp' });
// @ts-expect-error a scene that is missing
story({ ...parts, scenes: { stop } });
// @ts-expect-error a variable that is unknown
change({ cions: 1 });
// @ts-expect-error a variable that is not a number
change({ isWet: 1 });
// @ts-expect-error a value of the wrong type
set({ coins: 'many' });
// @ts-expect-error reading a variable that is unknown
scene({ enter: ({ cions }) => narrate(String(cions)) });
// @ts-expect-error a variable declared as the wrong type
story({ ...parts, variables: { ...variables, coins: flag() } });
// @ts-expect-error a misspelt key of a scene
scene({ hnit: 'Look.' });
// @ts-expect-error a misspelt key of an option
option('go', 'Go', { onse: true }, []);
// @ts-expect-error a misspelt key of a story
story({ ...parts, blrub: '' });
talk(
  'Hello',
  rich`*You*`,
  { Yes: [change({ coins: 1 }), { Sure: ({ coins }) => `${coins}` }] },
  vary('x', ['a']),
  visit('home'),
);
// @ts-expect-error a visit to a scene that is not there
visit('hom');
// @ts-expect-error a number in a script
scene({ enter: [7] });

const [state, output] = start({ seed: 1 });
// @ts-expect-error an action that is unknown
step(state, { type: 'dance' });
// @ts-expect-error the state is opaque
state.scene;
// @ts-expect-error output is read-only
output.pop();
// @ts-expect-error a view is read-only
view(state).seed = '2';

variablesOf(state, story(parts)).coins.toFixed();
variablesOf(state, 'empty-desk').sanity.toFixed();
// @ts-expect-error a variable that the story lacks
variablesOf(state, story(parts)).cions;
// @ts-expect-error another story's variable
variablesOf(state, 'heist').sanity;
