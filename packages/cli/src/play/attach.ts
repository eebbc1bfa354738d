import type { Engine } from '@emptydesk/core';
import { attachPlayer, type Controls, type Cue, type FrontEnd } from '@emptydesk/core/player';
import type { Host } from '../host';
import { inert } from '../terminal/inert';

/** Attaches the player on this process's timer. Its first cues, which come before any screen is open, are kept. */
export function attach(host: Host, engine: Engine, frontEnd: Omit<FrontEnd, 'timer' | 'render'>) {
  const early: Cue[] = [];
  let render = (cue: Cue): void => void early.push(cue);
  const after = (ms: number, work: () => void): (() => void) => {
    const timeout = setTimeout(work, ms);
    return () => clearTimeout(timeout);
  };
  const controls: Controls = attachPlayer(engine, {
    ...frontEnd,
    timer: { now: host.now, after },
    render: (cue) => render(inert(cue)),
  });
  const renderWith = (renderer: (cue: Cue) => void): void => {
    render = renderer;
    early.forEach(renderer);
  };
  return { controls: { ...controls, words: () => inert(controls.words()) }, renderWith };
}
