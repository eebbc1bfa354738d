import { createEngine, kit } from '@emptydesk/core/authoring';
import { expect, test } from 'vitest';
import { Game, input } from './play';

const { askNumber, askText, ending, goTo, menu, option, refuse, scene, story, wordle } = kit;
const choice = menu('?', [option('go', 'Go', goTo('end'))]);
const number = askNumber('?', { samples: [1], min: 0, max: 9, decimals: 1 }, () => goTo('end'));
const text = askText('?', { samples: ['x'] }, () => refuse('No.'));
const word = wordle({ label: '?', word: () => 'chair', onResult: () => goTo('end') });

test.each([
  ['bad-action', choice, [{ type: 'dance' }]],
  ['ended', choice, [input('1'), input('1')]],
  ['stale-prompt', choice, [{ type: 'choose', id: 'go', prompt: 'elsewhere' }]],
  ['not-timed', choice, [{ type: 'timeout' }]],
  ['not-an-option', choice, [input('2')]],
  ['too-long', text, [input('x'.repeat(1001))]],
  ['not-a-number', number, [input('ten')]],
  ['ambiguous-number', number, [input('1,000')]],
  ['too-precise', number, [input('1.25')]],
  ['out-of-range', number, [input('10')]],
  ['not-a-word', word, [input('desk')]],
  ['repeated', word, [input('lemon'), input('lemon')]],
  ['not-allowed', text, [input('x')]],
])('a refusal gives the reason %s', (reason, ask, actions) => {
  const scenes = { ask: scene({ ask }), end: ending('End', []) };
  const game = new Game({ seed: 1 }, createEngine([story({ id: 'tiny', title: 'Tiny', start: 'ask', scenes })]));
  for (const action of actions) game.send(action);
  expect(game.last[0].reason).toBe(reason);
});
