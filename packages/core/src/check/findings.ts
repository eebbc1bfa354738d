import type { StoryInfo, View } from '../engine/contract';
import type { Internals } from '../engine/create-engine';
import { faultKey, type Problem, trapAt } from './faults';
import type { Fault, Report, Route, StatRange } from './report';

/** What the searches of a story have seen so far, over all of their seeds. */
export class Findings {
  readonly scenes = new Set<string>();
  /** For each scene, whether each option that it declares has been on offer. */
  readonly #options = new Map<string, Map<string, boolean>>();
  readonly #stats = new Map<string, StatRange>();
  readonly #endings = new Map<string, Route>();
  readonly #faults = new Map<string, { fault: Fault; isShortest: boolean }>();
  /** How often a fault has shown, whether or not it was new. */
  timesFaulted = 0;

  /** Notes what a state shows. Its route, `depth` moves long, is worked out only if it is the best to an ending. */
  see({ stats, prompt, ending }: View, declaredOptions: readonly string[], depth: number, route: () => Route): void {
    this.scenes.add((prompt ?? ending)?.id ?? '');
    for (const { id, label, value } of stats) {
      const range = this.#stats.get(id);
      if (!range) this.#stats.set(id, { id, label, min: value, max: value });
      else if (value < range.min) range.min = value;
      else if (value > range.max) range.max = value;
    }
    if (ending && depth < (this.#endings.get(ending.id)?.actions.length ?? Number.POSITIVE_INFINITY)) {
      this.#endings.set(ending.id, route());
    }
    if (prompt?.kind !== 'choice') return;
    for (const id of declaredOptions) this.seeOption(prompt.id, id, false);
    for (const { id } of prompt.options) this.seeOption(prompt.id, id, true);
  }

  seeOption(scene: string, id: string, isOffered: boolean): void {
    const options = this.#options.get(scene) ?? new Map<string, boolean>();
    if (!options.get(id)) this.#options.set(scene, options.set(id, isOffered));
  }

  /** Whether an option has been on offer, or nothing if it has not been seen at all. */
  isOffered(scene: string, id: string): boolean | undefined {
    return this.#options.get(scene)?.get(id);
  }

  hasEnding(id: string): boolean {
    return this.#endings.has(id);
  }

  hasTrap(scene: string | null): boolean {
    return this.#faults.has(faultKey(trapAt(scene)));
  }

  /** Keeps the first fault of each kind in each place, unless a later one is known to have the shortest route. */
  fault(problem: Problem, route: () => Route | null, isShortest = false): void {
    const key = faultKey(problem);
    const known = this.#faults.get(key);
    this.timesFaulted++;
    if (known && (known.isShortest || !isShortest)) return;
    this.#faults.delete(key);
    this.#faults.set(key, { fault: { ...problem, route: route() }, isShortest });
  }

  /** Once every state has been seen, what was never reached is a fault. */
  faultUnreached(story: StoryInfo, internals: Internals | undefined, canSeeScenes: boolean): void {
    const never = (kind: Fault['kind'], scene: string, message: string): void =>
      this.fault({ kind, scene, message }, () => null);
    for (const { id } of story.endings) {
      if (!this.#endings.has(id)) never('unreached-ending', id, `The ending "${id}" is never reached.`);
    }
    for (const { id, script } of internals?.story.scenes.values() ?? []) {
      // Without a watcher, a scene that asks nothing is passed through unseen.
      if (script.ending !== undefined || this.scenes.has(id) || !(script.ask || canSeeScenes)) continue;
      never('unreached-scene', id, `The scene "${id}" is never reached.`);
    }
    for (const [scene, options] of this.#options) {
      const unoffered = [...options].filter(([, isOffered]) => !isOffered).map(([id]) => `"${id}"`);
      if (unoffered.length > 0)
        never('unreached-option', scene, `Scene "${scene}" never offers ${unoffered.join(' or ')}.`);
    }
  }

  summary({ endings }: StoryInfo): Pick<Report, 'faults' | 'stats' | 'endings'> {
    return {
      faults: [...this.#faults.values()].map(({ fault }) => fault),
      stats: [...this.#stats.values()],
      endings: endings.map(({ id, title }) => ({ id, title, route: this.#endings.get(id) ?? null })),
    };
  }
}
