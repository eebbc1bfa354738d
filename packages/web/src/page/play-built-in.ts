import * as engine from '@emptydesk/core';
import { onlyStory } from '../only-story';
import { openPage } from './open-page';
import type { BuiltInPageStory } from './page-story';

export function play({ id }: BuiltInPageStory): void {
  openPage(onlyStory(engine, id));
}
