import { type CheckSummary, type Problem, placed, type Source } from '@emptydesk/tools';
import { h } from '@emptydesk/web/internal';
import { createLineList, type Mark, type Note, SIGNS, type Verdicts } from './line-list';

/** A kit story has this one listing, in place of files. */
const SCENES = 'Scenes';

export interface ScriptView {
  readonly sources: readonly Source[];
  /** In a kit story. */
  readonly scenes?: readonly string[];
  readonly check: CheckSummary | undefined;
  readonly errors: readonly Problem[];
}

function grouped(notes: readonly (readonly [line: number, Note])[]): Map<number, Note[]> {
  const byLine = new Map<number, Note[]>();
  for (const [line, note] of notes) byLine.set(line, [...(byLine.get(line) ?? []), note]);
  return byLine;
}

function verdictsOnFile(
  path: string,
  { check, errors }: ScriptView,
  said: readonly (readonly [number, Note])[],
): Verdicts {
  const marked = (lines: readonly number[] = [], mark: Mark): [number, Mark][] => lines.map((line) => [line, mark]);
  const noted = (
    kind: Note['kind'],
    places: readonly { file?: string; line?: number | null; message: string }[] = [],
  ): [number, Note][] =>
    places.flatMap(({ file, line, message }) =>
      file === path && line ? [[line, { kind, text: placed(message, path).message }]] : [],
    );
  return {
    marks: new Map([
      ...marked(check?.shown[path], 'shown'),
      ...marked(check?.undecided[path], 'undecided'),
      ...(check?.never ?? []).flatMap(({ lines }) => marked(lines[path], 'never')),
    ]),
    notes: grouped([
      ...noted('error', errors),
      ...noted('fault', check?.faults),
      ...noted('warning', check?.warnings),
      ...noted('allowed', check?.allowed),
      ...said,
    ]),
  };
}

function verdictsOnScenes(
  scenes: readonly string[],
  check: CheckSummary | undefined,
  said: readonly (readonly [number, Note])[],
): Verdicts {
  const faults = check?.faults ?? [];
  const isProved = check?.stopReason === null && check.assumptions.length === 0;
  const markOf = (scene: string): Mark => {
    if (faults.some((fault) => fault.scene === scene && /^unreached-(scene|ending)/.test(fault.kind))) return 'never';
    return isProved || check?.map?.boxes.some((box) => box.scene === scene) ? 'shown' : 'undecided';
  };
  const notes = faults.map(({ scene, message }): [number, Note] => [
    scenes.indexOf(scene ?? '') + 1,
    { kind: 'fault', text: message },
  ]);
  return {
    marks: new Map(scenes.map((scene, index) => [index + 1, markOf(scene)])),
    notes: grouped([...notes, ...said]),
  };
}

/** The script a file at a time, or a kit story's scenes. `onPick` is given a target for `reach`, and says what came of it. */
export function createScript(onPick: (target: string, say: (text: string) => void) => void) {
  const picker = h('select', { 'aria-label': 'File' });
  const list = createLineList(pick);
  const key = Object.entries(SIGNS).map(([mark, sign]) =>
    h('span', { 'data-mark': mark }, h('span', { class: 'sign' }, sign), ` ${mark}`),
  );
  const element = h(
    'section',
    { class: 'script', 'aria-label': 'Script' },
    h('div', { class: 'bar' }, picker, h('span', { class: 'key' }, ...key)),
    list.element,
    h('small', { class: 'tip' }, 'Click a line to play to it.'),
  );
  const spoken = element.appendChild(h('p', { class: 'spoken', role: 'status' }));
  let view: ScriptView = { sources: [], check: undefined, errors: [] };
  let drawn: string | undefined;
  let said: (readonly [number, Note])[] = [];

  function draw(): void {
    const path = picker.value;
    const scenes = path === SCENES ? view.scenes : undefined;
    const text = scenes?.join('\n') ?? view.sources.find((source) => source.path === path)?.text ?? '';
    if (text !== drawn) {
      said = [];
      list.setLines(text.split(/\r\n?|\n/));
    }
    drawn = text;
    list.setVerdicts(scenes ? verdictsOnScenes(scenes, view.check, said) : verdictsOnFile(path, view, said));
  }

  function pick(line: number): void {
    const path = picker.value;
    const say = (text: string): void => {
      if (picker.value !== path) return;
      said = text ? [[line, { kind: 'why', text }]] : [];
      spoken.textContent = text;
      draw();
      if (text) list.select(line);
    };
    const never = view.check?.never.find(({ lines }) => lines[path]?.includes(line));
    if (never) say(`Never shown. ${never.reason}`);
    else onPick(path === SCENES ? (view.scenes?.[line - 1] ?? '') : `${path}:${line}`, say);
  }

  function show(latest: ScriptView): void {
    const hasGainedScenes = latest.scenes !== undefined && view.scenes === undefined;
    view = latest;
    const paths = [...(view.scenes ? [SCENES] : []), ...view.sources.map(({ path }) => path)];
    const chosen = hasGainedScenes && latest.errors.length === 0 ? SCENES : picker.value;
    if (paths.join('\n') !== [...picker.options].map(({ value }) => value).join('\n'))
      picker.replaceChildren(...paths.map((path) => new Option(path, path, false, path === chosen)));
    draw();
  }

  /** Brings a line of a file, or else a scene, into view. */
  function reveal({ file, line, scene }: { file?: string; line?: number | null; scene?: string | null }): void {
    const path = view.sources.some((source) => source.path === file) ? file : view.scenes && SCENES;
    if (!path) return;
    picker.value = path;
    draw();
    list.select(path === SCENES ? (view.scenes?.indexOf(scene ?? '') ?? 0) + 1 : (line ?? 1), 'center');
  }

  picker.onchange = () => {
    draw();
    list.element.scrollTop = 0;
  };
  return { element, show, reveal };
}
