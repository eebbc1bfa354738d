import type { Rules } from '../rules';
import type { Monday, SceneId } from './kit';

export const always: Rules<Monday, SceneId> = {};
