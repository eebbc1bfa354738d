/** The labels of a model's targets. No id holds a space. */
export const LABELS = {
  scene: (id: string) => `scene ${id}`,
  ending: (id: string) => `ending ${id}`,
  /** The option is part of the scene's menu, whether or not it is on offer. */
  declared: (scene: string, option: string) => `declared ${scene} ${option}`,
  offered: (scene: string, option: string) => `offered ${scene} ${option}`,
  /** Only some of the answers that the scene's question takes are tried. */
  sampled: (scene: string) => `sampled ${scene}`,
  fault: (key: string) => `fault ${key}`,
};

/** A label's parts. */
export function readLabel(label: string): { kind: string; id: string; option: string } {
  const [kind = '', id = '', option = ''] = label.split(' ');
  return { kind, id, option };
}
