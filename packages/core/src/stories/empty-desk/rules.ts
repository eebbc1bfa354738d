import type { Rules } from '../rules';
import type { Day, SceneId } from './kit';

export const always: Rules<Day, SceneId> = {};
