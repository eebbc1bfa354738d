// The author's tools, as far as they run in a browser. It is not published: the command and the workbench bundle it.

export { folderText } from './check/folder-text';
export { lcovOf } from './check/lcov';
export { reach, reachText } from './check/reach';
export { reportText, warningText } from './check/report-text';
export {
  type Checked,
  isAccepted,
  isChecked,
  jsonOf,
  type Placed,
  placed,
  type Result,
  statusOf,
  unusedAllowances,
  worstOf,
} from './check/results';
export { checkEveryStory, runCheck } from './check/run-check';
export { sarifOf } from './check/sarif';
export { traceHead, traceRow } from './check/trace-table';
export { DraftChecker } from './draft/checker';
export { type HeldFile, memoryFiles } from './draft/memory-files';
export { DEV_TAG_NAME, type PageRequest } from './draft/page';
export {
  type CheckerMessage,
  type CheckSummary,
  type DraftAnswer,
  type DraftRequest,
  type DraftStatus,
  OPENING,
  type Problem,
  type Source,
  statusAfter,
} from './draft/status';
export { exportNotes, HAS_FAULTS, pageFor, prepareExport, scopeOfPage } from './export/export-story';
export { mainInkFiles } from './ink/folder';
export { inkToolsFor, openInkStory } from './ink/ink-tools';
export type { Limits, ProgressDisplay, ResourceLimit } from './limits';
export type { MapLayout } from './map/layout';
export { mapStory } from './map/map-story';
export { editSettings, type SettingsChange, settingsIn } from './settings/edit-settings';
export type { Settings } from './settings/schema';
export type { FileSystem } from './story/file-system';
export { scriptsIn } from './story/open-story';
export { firstTurn, runGuarded } from './story/run-guarded';
export type { ChosenStory, OpenStory } from './story/story';
