// What a story format and the author's tools need of the checker. It is not published: the packages of this repository
// bundle it.
export { type CheckOptions, DEFAULT_MAX_STATES, type Exploration, seedsOf, startCheck, startFinding } from './check';
export type { Checkable, CoverageReport, Feature, Invariants, Proof, ProofContext, Target } from './checkable';
export { allowanceFor, faultKey, isAllowedBy, type Problem } from './faults';
export type { SharedFindings } from './findings';
export type { Always } from './kit/invariants';
export type { Declarations } from './kit/sources';
export type { Steering } from './kit/steer';
export { gatherText } from './kit/story-text';
export { replayRoute } from './play/replay-route';
export type { TurnChecker } from './play/turn-checker';
export { ALL, Diagrams, NONE, OutOfMemory, type StateSet } from './proof/diagrams';
export { escaped, proofreadingText } from './proofreading';
export type { Allowance, Fault, Limit, Reach, Report, Route, StopReason, UnreachedLine } from './report';
export { FAULT_KINDS } from './report';
export type { BrokenRule, Rule, TextCheck } from './rules';
