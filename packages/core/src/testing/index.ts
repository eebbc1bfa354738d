export { checkLaws, type LawReport } from './check-laws';
export { explore } from './explore';
export { moves } from './moves';
export type { Fault, Report, Route } from './report';
