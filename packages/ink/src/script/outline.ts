import type { InkObject } from '../inkjs';
import type { Bound } from './counts';
import { containerAt, DECLARATIONS } from './objects';
import { SceneReader } from './scene-reader';
import { namedIn } from './scenes';
import { digest, type Script } from './script';
import { KINDS, type Section, type Summary } from './section';

/** A scene's sections as a save holds them: a comma between sections, and a space between fields. */
const encode = (sections: readonly Summary[]): string =>
  sections
    .map(({ kind, parent, name, logic, words, caption, links }) =>
      [KINDS.indexOf(kind), parent, name, logic, words, caption, ...links].join(' '),
    )
    .join();

/** The sections of a scene from a save, unless the text is malformed. */
export function decodeScene(text: unknown): Summary[] | undefined {
  if (typeof text !== 'string') return undefined;
  const rows = text.split(',');
  const sections = rows.flatMap((row, index): Summary[] => {
    const [code, outer, name = '', logic = '', words = '', caption, ...links] = row.split(' ');
    const kind = KINDS[Number(code)];
    const parent = Number(outer);
    if (!kind || caption === undefined || !(parent < index)) return [];
    return [{ kind, parent, name, logic, words, caption, links: links.map(Number) }];
  });
  return sections.length === rows.length ? sections : undefined;
}

/** All that a scene does, without its prose. */
export const logicOf = (sections: readonly Summary[]): string =>
  encode(sections.map((section) => ({ ...section, words: '', caption: '' })));

/** The sections of a whole script. */
export class Outline {
  readonly scenes = new Map<string, readonly Section[]>();
  /** Each scene as a save holds it. */
  readonly encoded = new Map<string, string>();
  /** Changes with any edit to what the script does or counts, and with none to its prose. */
  readonly logic: string;
  readonly #byId = new Map<string, Section>();
  readonly #byObject = new Map<InkObject | null | undefined, Section>();

  constructor(script: Script, bounds: ReadonlyMap<string, Bound>) {
    const knots = namedIn(script.root).filter(({ name }) => name !== DECLARATIONS);
    const readers = new Map<string, SceneReader>();
    for (const root of [script.root, ...knots, ...knots.flatMap(namedIn)])
      readers.set(script.sceneOf(root), new SceneReader(script, script.sceneOf(root), root));
    const captured = new Set([...readers.values()].flatMap((reader) => [...reader.captured]));
    for (const scene of captured) for (const called of readers.get(scene)?.called ?? []) captured.add(called);
    for (const [scene, reader] of readers) {
      const sections = reader.sections(captured.has(scene));
      this.scenes.set(scene, sections);
      this.encoded.set(scene, encode(sections));
      for (const section of sections) {
        this.#byId.set(section.id, section);
        this.#byObject.set(section.object, section);
      }
    }
    const counts = [...bounds].map(
      ([name, { most, period }]) =>
        `${name[0]}${this.of(containerAt(script.root, name.slice(1)))?.id} ${most} ${period}`,
    );
    const scenes = [...this.scenes].map(([scene, sections]) => scene + logicOf(sections));
    this.logic = digest([...scenes, ...counts].sort().join('\n'));
  }

  withId(id: string): Section | undefined {
    return this.#byId.get(id);
  }

  /** The section that an object stands for. */
  of(object: InkObject | null | undefined): Section | undefined {
    return this.#byObject.get(object);
  }

  /** The innermost section that an object is in. */
  around(object: InkObject | null): Section | undefined {
    return object ? (this.of(object) ?? this.around(object.parent)) : undefined;
  }

  parentOf(section: Section | undefined): Section | undefined {
    return section && this.scenes.get(section.scene)?.[section.parent];
  }

  /** A menu's choices. */
  choicesOf({ scene, links }: Section): Section[] {
    return links.flatMap((link) => this.scenes.get(scene)?.[link] ?? []);
  }
}
