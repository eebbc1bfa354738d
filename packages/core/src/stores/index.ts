// What the command and the pages need to keep one story file's saves apart from another's, and safe. It is not
// published: the packages of this repository bundle it.
export { createStoryFileEngine } from '../engine/create-engine';
export { lazyEngine } from '../engine/lazy-engine';
export { readFinishedGame } from '../player/read-finished';
export { saverFor } from '../player/save-writer';
export { importRecords, isOwnSave, type Recogniser } from './import-records';
export { stampOf, withIdentity } from './with-identity';
