import type { SavedState, Value } from '../../engine/story';
import { PRIZES } from './first/prizes';
import { DAYS, kit } from './kit';
import { LIES } from './second/case';
import { COCOA_PRICE } from './second/lies';
import { FEWEST_MOVES } from './second/spring';
import { variables } from './variables';

// Versions 1 and 2 kept the whole case in one number, `deal`. Version 2 played its second night in the first night's
// scenes, marked by `later`, and `stage` said which question the lounge or the vote was asking.

type Changes = Record<string, Value>;

const STARTS = Object.fromEntries(Object.entries(variables).map(([name, { start }]) => [name, start]));

const SHARED_SCENES = ['doll', 'morning', 'workshop', 'cellar', 'office', 'machine', 'evening', 'vote', 'showdown'];

const AFTER_CONFESSION = ['showdown', 'doll-destroyed', 'killer-caught'];

/** The scenes that a first day cannot reach without its dinner. */
const AFTER_DINNER = ['evening', 'vote', 'wrong-vote', ...AFTER_CONFESSION];

function secondNightScene(scene: string, stage: Value | undefined): string {
  if (scene === 'lounge') return stage === 'sulk' ? 'sulk' : 'challenge';
  if (scene === 'vote' && stage !== 'usual') return String(stage);
  return SHARED_SCENES.includes(scene) ? `second-${scene}` : scene;
}

function firstNight({ scene, variables: { days } }: SavedState, deal: number): Changes {
  return {
    tapeShows: deal & 16 ? 'head' : 'height',
    tapeRoom: deal & 32 ? 'office' : 'cellar',
    list: days !== DAYS || AFTER_DINNER.includes(scene),
    // Every killer who was caught used to confess.
    understood: AFTER_CONFESSION.includes(scene),
  };
}

function secondNight({ scene, variables: { gold, scissors, stage, moves } }: SavedState, deal: number): Changes {
  const left = Number(gold) - (stage === 'sulk' ? COCOA_PRICE : 0);
  return {
    night: 2,
    way: deal >> 4,
    breakers: LIES.reduce((bits, { claim }, index) => bits + kit.pick(`${deal}`, claim, [0, 2 ** index]), 0),
    // Cocoa could leave too little for the scissors, which is no longer so.
    scissors: scissors === true || left < PRIZES.scissors.price,
    // The showdown's clicks are drawn anew, and he must not have made more moves than those allow.
    moves: scene === 'showdown' ? Math.min(Number(moves), FEWEST_MOVES) : Number(moves),
  };
}

export function migrate(state: SavedState): SavedState {
  const { deal: dealt, later, stage, ...kept } = state.variables;
  const deal = Number(dealt);
  return {
    ...state,
    scene: later ? secondNightScene(state.scene, stage) : state.scene,
    variables: {
      ...STARTS,
      ...kept,
      met: true,
      killer: deal % 4,
      alibis: (deal >> 2) % 4,
      ...(later ? secondNight(state, deal) : firstNight(state, deal)),
    },
  };
}
