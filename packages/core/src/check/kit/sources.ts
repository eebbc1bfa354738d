import type { IndexedStory } from '../../engine/index-story';
import { type FreeVariables, freeVariablesOf } from './free-variables';

/** The code of the functions and constants that a story's file declares, by name. Only its tools can see those. */
export interface Declarations {
  readonly functions: ReadonlyMap<string, string>;
  readonly constants: ReadonlyMap<string, string>;
}

const NO_DECLARATIONS: Declarations = { functions: new Map(), constants: new Map() };

/** Every value that a definition holds, at any depth. */
function partsOf(definition: unknown): unknown[] {
  const parts = new Set([definition]);
  for (const part of parts)
    if (part && typeof part === 'object') for (const each of Object.values(part)) parts.add(each);
  return [...parts];
}

const functionsIn = (definition: unknown): string[] => [
  ...new Set(partsOf(definition).flatMap((part) => (typeof part === 'function' ? String(part) : []))),
];

/** What can be read of a story without running it. */
export class Sources {
  /** The source of each function that its definition holds. */
  readonly functions: readonly string[];
  readonly #texts: readonly string[];
  readonly #free = new Map<string, FreeVariables>();

  constructor(
    readonly story: IndexedStory,
    private readonly declarations = NO_DECLARATIONS,
  ) {
    this.functions = functionsIn(story.source);
    this.#texts = partsOf(story.source).filter((part) => typeof part === 'string');
  }

  freeVariablesOf(source: string): FreeVariables {
    const free = this.#free.get(source) ?? freeVariablesOf(source);
    this.#free.set(source, free);
    return free;
  }

  /** Some functions, and the declared ones that they call, at any depth. */
  withHelpers(functions: readonly string[]): string[] {
    const all = new Set(functions);
    if (this.declarations.functions.size === 0) return [...all];
    for (const source of all)
      for (const { name } of this.freeVariablesOf(source).uses)
        all.add(this.declarations.functions.get(name) ?? source);
    return [...all];
  }

  /** A function and its helpers as one text, with each declared constant written out where it is used. */
  inlined(source: string): string {
    const { constants } = this.declarations;
    const inline = (each: string): string =>
      this.freeVariablesOf(each).uses.reduceRight(
        (code, { name, start, end }) => code.slice(0, start) + (constants.get(name) ?? name) + code.slice(end),
        each,
      );
    return this.withHelpers([source])
      .map((each) => (constants.size > 0 ? inline(each) : each))
      .join('\n');
  }

  /** The first scene that runs a function, itself or through a helper. */
  sceneThatRuns(source: string): string | null {
    const scenes = Object.entries(this.story.source.scenes);
    return scenes.find(([, scene]) => this.withHelpers(functionsIn(scene)).includes(source))?.[0] ?? null;
  }

  /** Whether a phrase is in the story as its author wrote it, and so was not put together in play. */
  hasPhrase(phrase: string): boolean {
    const written = [...this.#texts, ...this.withHelpers(this.functions), ...this.declarations.constants.values()];
    return written.some((source) => source.includes(phrase));
  }
}
