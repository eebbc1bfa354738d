export type SaveErrorCode = 'too-large' | 'not-a-save' | 'newer-version' | 'unknown-story' | 'corrupt';

/** A save that cannot be opened. The message names the cause, in words fit for a player. */
export class SaveError extends Error {
  override readonly name = 'SaveError';
  readonly code: SaveErrorCode;

  constructor(code: SaveErrorCode, message: string, options?: { readonly cause: unknown }) {
    super(message, options);
    this.code = code;
  }

  /** A program can hold two copies of core, as when it hands its own engine to the web player. */
  static override [Symbol.hasInstance](value: unknown): value is SaveError {
    return value instanceof Error && value.name === 'SaveError';
  }
}

export type StoryErrorCode =
  'unknown-scene' | 'unknown-variable' | 'out-of-bounds' | 'empty-menu' | 'malformed' | 'threw';

/** A mistake in a story, as opposed to one by its player. The message names the scene, where there is one. */
export class StoryError extends Error {
  override readonly name = 'StoryError';
  readonly code: StoryErrorCode;
  readonly scene: string | undefined;

  constructor(code: StoryErrorCode, message: string, scene?: string, cause?: unknown) {
    super(scene === undefined ? message : `Scene "${scene}": ${message}`, { cause });
    this.code = code;
    this.scene = scene;
  }

  static override [Symbol.hasInstance](value: unknown): value is StoryError {
    return value instanceof Error && value.name === 'StoryError';
  }
}

/** Names the scene in whatever a story's own code threw there. */
export function blameScene(error: unknown, scene: string): StoryError {
  if (!(error instanceof StoryError)) return new StoryError('threw', String(error), scene, error);
  return error.scene === undefined ? new StoryError(error.code, error.message, scene, error) : error;
}
