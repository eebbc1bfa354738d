import type { Rules } from '../rules';
import type { Job, SceneId } from './kit';

export const always: Rules<Job, SceneId> = {};
