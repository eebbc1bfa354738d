import * as engine from '@emptydesk/core';
import { onlyStory } from '../only-story';
import { openPage } from './open-page';
import type { BuiltInPageStory } from './page-story';

/** The parameter of the function that the build makes of this script. */
declare const story: BuiltInPageStory;

openPage(onlyStory(engine, story.id));
