import type { InkObject } from '../inkjs';
import type { Script } from './script';

/** A set of a script's objects, as a flag for each. A long script has so many that a `Set` is slow to fill. */
export class ObjectSet {
  /** Its objects, in the order in which they were added. */
  readonly list: InkObject[];
  readonly #flags: Uint8Array;

  constructor(
    private readonly script: Script,
    original?: ObjectSet,
  ) {
    this.list = original?.list.slice() ?? [];
    this.#flags = original ? original.#flags.slice() : new Uint8Array(script.objects.length);
  }

  has(object: InkObject): boolean {
    return this.#flags[this.script.indexOf(object) ?? -1] === 1;
  }

  /** Adds the object that has an index. Gives it, unless it was there already. */
  addAt(index: number): InkObject | undefined {
    const object = this.#flags[index] === 0 ? this.script.objects[index] : undefined;
    if (!object) return undefined;
    this.#flags[index] = 1;
    this.list.push(object);
    return object;
  }

  /** Adds an object and the containers around it. It stops at one that is there, so fill a set with this alone. */
  addWithAncestors(object: InkObject): void {
    let at: InkObject | null = object;
    while (at && this.addAt(this.script.indexOf(at) ?? -1)) at = at.parent;
  }
}
