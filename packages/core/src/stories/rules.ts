/** What must be true at every prompt and ending of a story, by name. */
export type Rules<V, SceneId> = Readonly<Record<string, (variables: V, at: SceneId) => boolean>>;
