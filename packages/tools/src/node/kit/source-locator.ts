import { StoryError } from '@emptydesk/core/authoring';
import { causeOf } from '@emptydesk/core/player';
import { withAdvice } from './advice';
import type { Bundle } from './bundle';
import { type Definition, definitionsIn } from './definitions';

/** What the bundle is called in stack traces. */
export const SOURCE_NAME = 'emptydesk-story-file';
const STACK_FRAME = new RegExp(`${SOURCE_NAME}:(\\d+):(\\d+)`);

/** Finds where in a story's files its scenes and errors are. The code is parsed only when that is first needed. */
export class SourceLocator {
  #definitions: Definition[] | undefined;

  constructor(
    private readonly path: string,
    private readonly bundle: Bundle,
  ) {}

  get definitions(): Definition[] {
    this.#definitions ??= definitionsIn(this.bundle);
    return this.#definitions;
  }

  /** `path:line:column` of a scene or, if it cannot be found, the path. Of two with one key, the last counts. */
  placeOf(scene: string | null | undefined): string {
    const named = this.definitions.filter(({ name }) => name === scene);
    return (named.findLast(({ isScene }) => isScene) ?? named.at(-1))?.place ?? this.path;
  }

  /** Something that the story threw, as `path:line:column: cause`. */
  describeError(error: unknown): string {
    const cause = withAdvice(causeOf(error).replace(/ from "data:.*/s, ''));
    const storyError = error instanceof StoryError ? error : undefined;
    const thrown = storyError?.code === 'threw' ? storyError.cause : error;
    if (storyError?.scene && thrown === error) return `${this.placeOf(storyError.scene)}: ${cause}`;
    const [, part] = /^(?:Variable|Journal entry) "(.+?)"/.exec(cause) ?? [];
    const [, line, column] = STACK_FRAME.exec(thrown instanceof Error ? (thrown.stack ?? '') : '') ?? [];
    const thrownAt = line && this.bundle.origin(Number(line), Number(column) - 1);
    const partAt = part && this.definitions.find(({ name, isScene }) => name === part && !isScene)?.place;
    return `${partAt ?? thrownAt ?? this.placeOf(storyError?.scene)}: ${cause}`;
  }
}
