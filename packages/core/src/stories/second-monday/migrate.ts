import type { SavedState } from '../../engine/story';
import { CLAIMS, lastClaim } from './claims';

/** The scenes of version 1 that come after its witness would now have been heard. */
const AFTER_THE_CLAIMS = ['price', 'last-word', 'all-present', 'no-rush', 'your-turn', 'friday-again'];

/** The claim to hear next: one that half a ruler answers, then one that any three stops answer, then the last. */
function claimAfter({ variables, seed }: SavedState): number {
  const { answered, lockers, office } = variables;
  if (answered === CLAIMS - 1) return lastClaim(seed);
  if (answered === 0) return 0;
  return lockers === 'no' && office === 'no' ? 2 : 1;
}

/** Version 1 had only Abdullah for a witness, and knew of the first journal only what `carry` then kept. */
export function migrate(state: SavedState): SavedState {
  const { witness, ...variables } = state.variables;
  const isHeard = AFTER_THE_CLAIMS.includes(state.scene) || Number(variables.answered) > 0;
  return {
    ...state,
    variables: {
      ...variables,
      abdullah: witness ? (isHeard ? 'heard' : 'ready') : 'no',
      aunty: 'no',
      mum: 'no',
      teacher: 'no',
      pencil: 'clear',
      notePage: true,
      jokePage: false,
      rollPage: variables.roll === 'old',
      handprintsPage: false,
      housePage: Boolean(variables.heard || variables.argued),
      mark: 'none',
      isPatient: false,
      claim: claimAfter(state),
      quoted: 'none',
      caught: false,
      haggles: 0,
      isShared: false,
    },
  };
}
