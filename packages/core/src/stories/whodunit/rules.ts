import type { Rules } from '../rules';
import type { SceneId, Stay } from './kit';

export const always: Rules<Stay, SceneId> = {};
