import type { StoryInfo, View } from '../../engine/contract';
import type { Internals } from '../../engine/create-engine';
import type { Problem } from '../faults';

/** Which of a kit story's scenes, options and endings a check has reached. */
export class KitCoverage {
  /** The scenes that have been entered, and the endings that have been shown. */
  readonly scenes = new Set<string>();
  readonly endings = new Set<string>();
  /** The scenes whose questions take more answers than were tried. */
  readonly sampled = new Set<string>();
  /** For each scene, whether each option that it declares has been on offer. */
  readonly #options = new Map<string, Map<string, boolean>>();
  #offered = 0;

  /** `seesEveryScene` is false if a scene that asks nothing can be passed through unnoticed. */
  constructor(
    private readonly info: StoryInfo,
    private readonly internals: Internals | undefined,
    private readonly seesEveryScene: boolean,
  ) {}

  /** How many scenes and options have been reached. */
  get size(): number {
    return this.scenes.size + this.#offered;
  }

  addState({ prompt, ending }: View, declaredOptions: readonly string[]): void {
    this.scenes.add((prompt ?? ending)?.id ?? '');
    if (ending) this.endings.add(ending.id);
    if (prompt?.kind !== 'choice') return;
    for (const id of declaredOptions) this.addOption(prompt.id, id, false);
    for (const { id } of prompt.options) this.addOption(prompt.id, id, true);
  }

  addOption(scene: string, id: string, isOffered: boolean): void {
    const options = this.#options.get(scene) ?? new Map<string, boolean>();
    if (isOffered && !options.get(id)) this.#offered++;
    if (!options.get(id)) this.#options.set(scene, options.set(id, isOffered));
  }

  /** Whether an option has been on offer, or nothing if it has not been seen at all. */
  isOffered(scene: string, id: string): boolean | undefined {
    return this.#options.get(scene)?.get(id);
  }

  /** Once every state has been covered, what was never reached is a fault. */
  unreached(): Problem[] {
    const endings = this.info.endings
      .filter(({ id }) => !this.endings.has(id))
      .map(
        ({ id }): Problem => ({ kind: 'unreached-ending', scene: id, message: `The ending "${id}" is never reached.` }),
      );
    const scenes = [...(this.internals?.story.scenes.values() ?? [])]
      .filter(({ id, script }) => script.ending === undefined && !this.scenes.has(id))
      .filter(({ script }) => script.ask || this.seesEveryScene)
      .map(
        ({ id }): Problem => ({ kind: 'unreached-scene', scene: id, message: `The scene "${id}" is never reached.` }),
      );
    const options = [...this.#options].flatMap(([scene, offered]): Problem[] => {
      const ids = [...offered].filter(([, isOffered]) => !isOffered).map(([id]) => `"${id}"`);
      const message = `Scene "${scene}" never offers ${ids.join(' or ')}.`;
      return ids.length > 0 ? [{ kind: 'unreached-option', scene, message }] : [];
    });
    return [...endings, ...scenes, ...options];
  }
}
