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
  type Result,
  statusOf,
  unusedAllowances,
  worstOf,
} from './check/results';
export { checkEveryStory, runCheck } from './check/run-check';
export { sarifOf } from './check/sarif';
export { traceHead, traceRow } from './check/trace-table';
export type { CheckSummary, DevStatus, MapLayout } from './dev-status';
export { exportNotes, pageFor, prepareExport, scopeOfPage } from './export/export-story';
export { inkToolsFor, openInkStory } from './ink/ink-tools';
export type { Limits, ProgressDisplay, ResourceLimit } from './limits';
export { mapStory } from './map/map-story';
export type { FileSystem } from './story/file-system';
export { scriptsIn } from './story/open-story';
export { firstTurn, runGuarded } from './story/run-guarded';
export type { ChosenStory, OpenStory } from './story/story';
