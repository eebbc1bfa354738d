/** Why an action was refused. docs/api.md describes each code. */
export type Reason =
  | 'bad-action'
  | 'ended'
  | 'stale-prompt'
  | 'not-timed'
  | 'not-an-option'
  | 'too-long'
  | 'not-a-number'
  | 'ambiguous-number'
  | 'too-precise'
  | 'out-of-range'
  | 'not-a-word'
  | 'repeated'
  | 'not-allowed';

export interface Refusal {
  readonly reason: Reason;
  readonly text: string;
}
