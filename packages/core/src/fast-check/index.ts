export {
  hostileActions,
  type Playthrough,
  playthroughs,
  reachableStates,
  sensibleActions,
} from '../testing/arbitraries';
