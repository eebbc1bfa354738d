import type { Engine, State } from '@emptydesk/core';
import { createEngine, kit, type Story } from '@emptydesk/core/authoring';
import { explore, type Fault, moves, type Report, type Route } from '@emptydesk/core/testing';
import { expect } from 'vitest';
import { startCheck } from '../../src/check/check';
import type { KitProof } from '../../src/check/kit/kit-proof';
import { kitStory } from '../../src/check/kit/kit-story';
import type { Observers } from '../../src/check/report';
import { randomStory } from './random-story';

const SEED = '1';

export interface Variant {
  readonly isLazy?: boolean;
  /** 0 turns random play off, which leaves all the work to the diagrams. */
  readonly maxIdleMoves?: number;
  readonly from?: State;
  readonly onExample?: Observers['onExample'];
}

type Found = Pick<Report, 'faults' | 'endings'>;

const VARIANTS: readonly Variant[] = [{ maxIdleMoves: 500 }, { maxIdleMoves: 0 }, { isLazy: true, maxIdleMoves: 100 }];

/** What the proof finds with no help from the other phases, and why it is not whole, if it is not. */
export function proveAlone(source: Story, variant: Variant = {}): Found & { gaps: string[] } {
  const { isLazy = false, maxIdleMoves, from, onExample } = variant;
  const engine = createEngine([source], { strict: true });
  const options = { seed: SEED, from, onExample };
  const story = kitStory(engine, engine.stories[0], options);
  let proof: KitProof | undefined;
  const startProof = (context) => {
    proof = story.startProof({ ...context, isLazy, maxIdleMoves });
    return proof;
  };
  const { step, report } = startCheck({ ...story, plainSearch: undefined, finding: undefined, startProof }, options);
  while (step());
  return { ...report(), gaps: proof.gaps.map(({ message }) => message) };
}

const isPlaceholder = ({ message }: Fault): boolean => message.includes('between backticks');

/** What the two searches must agree on. The plain one reports a placeholder again for each scene that leads to it. */
function claimsOf({ faults, endings }: Found): string[] {
  const claims = faults.map((fault) => {
    if (isPlaceholder(fault)) return 'placeholder';
    const options = fault.kind === 'unreached-option' ? fault.message.match(/"\w+"/g)?.sort() : '';
    return `${fault.kind} ${fault.scene} ${options}`.trim();
  });
  return [...new Set([...claims, ...endings.flatMap(({ id, route }) => (route ? `ending ${id}` : []))])].sort();
}

/** Plays a route, none of whose moves but the last may be refused. */
function stateAfter(engine: Engine, { seed, actions }: Route, from: State | undefined): State {
  return actions.reduce((state, action, index) => {
    const [after, [first]] = engine.step(state, action);
    if (index < actions.length - 1) expect(first?.type).not.toBe('rejected');
    return after;
  }, from ?? engine.start({ seed })[0]);
}

/** Checks that a fault shows where its route ends. */
function expectToReplay(engine: Engine, fault: Fault, route: Route, from: State | undefined): void {
  const end = (): State => stateAfter(engine, route, from);
  if (fault.kind === 'trap') {
    const onward = explore({ engine, from: end(), maxStates: 1e6 });
    expect(engine.view(end()).prompt?.id).toBe(fault.scene);
    expect(onward.endings.filter((each) => each.route)).toEqual([]);
  } else if (isPlaceholder(fault)) {
    const [last, earlier] = [route.actions.at(-1), { ...route, actions: route.actions.slice(0, -1) }];
    const [, output] = last ? engine.step(stateAfter(engine, earlier, from), last) : engine.start({ seed: SEED });
    expect(output.map(({ text }) => text).join()).toContain('${');
  } else {
    const messages = [
      () => engine.view(end()),
      () => moves(end(), engine),
      () => engine.step(end(), { type: 'look' }),
      () => engine.step(end(), { type: 'hint' }),
    ].map((work) => errorOf(work)?.message);
    expect(messages).toContain(fault.message);
  }
}

function errorOf(work: () => unknown): Error | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

/** A state a few moves in, unless the story fails on the way. */
function savedGame(engine: Engine): State | undefined {
  let saved: State | undefined;
  errorOf(() => {
    let [state] = engine.start({ seed: SEED });
    for (const turn of ['first', 'second']) [state] = engine.step(state, kit.pick(SEED, turn, moves(state, engine)));
    engine.view(state);
    saved = state;
  });
  return saved;
}

/** Notes each move with the scenes that it joins. */
function noteExits(engine: Engine, transitions: Set<string>): Observers['onExample'] {
  return ({ prompt, action, before, after }) => {
    if (after !== before)
      transitions.add(JSON.stringify([prompt.id, action, JSON.parse(engine.serialize(after)).state.scene]));
  };
}

/** Holds the proof to the plain search on one random story. Gives what was in it, for a tally. */
export function expectAgreement(seed: number): string[] {
  const source = randomStory(seed);
  const engine = createEngine([source], { strict: true });
  const from = seed % 5 === 0 ? savedGame(engine) : undefined;
  const transitions = new Set<string>();
  const plain = explore({ engine, seed: SEED, from, maxStates: 1e6, onTurn: noteExits(engine, transitions) });
  const expected = claimsOf(plain);
  const seen = [plain.status, ...(from ? ['from'] : []), ...expected.map((claim) => claim.split(' ')[0] ?? '')];
  expect(plain.complete).toBe(true);

  for (const variant of VARIANTS) {
    const name = `randomStory(${seed}) with ${JSON.stringify(variant)}`;
    const examples = new Set<string>();
    const proof = proveAlone(source, { ...variant, from, onExample: noteExits(engine, examples) });
    if (proof.gaps.length === 0) {
      expect(claimsOf(proof), name).toEqual(expected);
      expect(examples, name).toEqual(transitions);
      if (variant.isLazy) seen.push('lazy proof');
    } else {
      // Only a lazy proof may give up, and then what it did find must still be so.
      expect(variant.isLazy, `${name}: ${proof.gaps}`).toBe(true);
      expect(proof.gaps.join(), name).not.toContain('Math.random');
      // Its traps are real, as their replay shows, but the point of no return may come earlier.
      const claims = claimsOf(proof).filter((claim) => !claim.startsWith('trap'));
      expect(expected, name).toEqual(expect.arrayContaining(claims));
    }
    for (const fault of proof.faults) if (fault.route) expectToReplay(engine, fault, fault.route, from);
    for (const { id, route } of proof.endings)
      if (route) expect(engine.view(stateAfter(engine, route, from)).ending?.id, name).toBe(id);
  }
  return seen;
}

/** Runs `expectAgreement` on a range of seeds, and checks that the stories were varied enough to show something. */
export function expectAgreementOn(firstSeed: number, stories: number): void {
  const seen = Array.from({ length: stories }, (_, index) => expectAgreement(firstSeed + index)).flat();
  expect([...new Set(seen)].sort()).toEqual([
    ...['empty-menu', 'ending', 'failed', 'from', 'lazy proof', 'malformed', 'out-of-bounds', 'passed'],
    ...['placeholder', 'threw', 'trap', 'unknown-scene', 'unknown-variable'],
    ...['unreached-ending', 'unreached-option', 'unreached-scene'],
  ]);
}
