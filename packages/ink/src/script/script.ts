import { type Fields, isFields, random } from '@emptydesk/core/formats';
import { ChoicePoint, Container, Divert, type InkObject, PushPopType, type Story, StringValue, Tag } from '../inkjs';
import { consumerOf, nesting } from './consumers';
import { beside, isCommand, isGlobalDeclaration, objectsIn, pathOf } from './objects';
import { readJson } from './read-json';

/** The key under which `compile` adds a `SourceMap` to ink's JSON. Other runtimes ignore it. */
export const SOURCE_KEY = 'emptydeskSource';
/** The scene of whatever stands before the first knot. No knot's name has brackets. */
const TOP = '(top)';

/** Each object holds its own index under this key. The checker asks at every instruction, and a `Map` is far slower. */
const INDEX = Symbol('index');

type Indexed = InkObject & { [INDEX]?: number };

/** Where each object was written, in the order of `objectsIn`. */
export interface SourceMap {
  readonly files: readonly string[];
  /** For each object, its line times the number of files, plus the index of its file. 0 is for no line. */
  readonly places: readonly number[];
  /** The names of the functions, which ink's JSON does not tell from knots. */
  readonly functions?: readonly string[];
  /** By the name of each global, the file that declares it. */
  readonly declarations?: Readonly<Record<string, unknown>>;
}

export interface Place {
  readonly file: string;
  readonly line: number;
}

/** A short stand-in for some text, which changes when it does. */
export const digest = (text: string): string => random(text, 'digest')().toString(36).slice(2, 9);

function sourceMapIn(json: Fields, count: number): SourceMap | undefined {
  const { files, places, functions, declarations } = isFields(json[SOURCE_KEY]) ? json[SOURCE_KEY] : ({} as Fields);
  const fits = Array.isArray(files) && Array.isArray(places) && places.length === count;
  if (!fits) return undefined;
  return {
    files: files.map(String),
    places: places.map(Number),
    functions: Array.isArray(functions) ? functions.map(String) : undefined,
    declarations: isFields(declarations) ? declarations : undefined,
  };
}

/** The knots that are called as functions, or that return. */
function apparentFunctions(root: Container, objects: readonly InkObject[]): string[] {
  return objects.flatMap((object) => {
    if (isCommand(object, 'PopFunction')) return pathOf(object).split('.', 1);
    if (!(object instanceof Divert) || object.hasVariableTarget) return [];
    const isCall = object.isExternal || (object.pushesToStack && object.stackPushType === PushPopType.Function);
    const name = isCall ? String(object.targetPath) : '';
    return root.namedContent.has(name) ? name : [];
  });
}

/** Whether an object completes a `RESTART` tag. Before version 1.1, ink compiled a tag to one object. */
function isRestart(object: InkObject): boolean {
  if (object instanceof Tag) return object.text.trim() === 'RESTART';
  const text = isCommand(object, 'EndTag') && isCommand(beside(object, -2), 'BeginTag') && beside(object, -1);
  return text instanceof StringValue && text.value?.trim() === 'RESTART';
}

/** A compiled script, and what can be told of it without running it. */
export class Script {
  readonly story: Story;
  readonly root: Container;
  readonly objects: readonly Indexed[];
  /** The objects that complete a `RESTART` tag. */
  readonly restarts: ReadonlySet<InkObject>;
  readonly globalNames: readonly string[];
  readonly functions: ReadonlySet<string>;
  /** The text that a player could read: not a tag, and not a string in an expression. */
  readonly prose = new Set<InkObject>();
  /** For the end of each string that is a choice's text, that choice. */
  readonly labelEnds = new Map<InkObject, ChoicePoint>();
  /** The parts of each string in an expression that is built as the script runs. */
  readonly #computed = new Set<InkObject>();
  /** Whether one of those parts is a call, and so may take the text of any function. */
  #capturesCalls = false;
  /** The JSON stands in until the digest is wanted, since a check has no use for that. */
  #shape: { readonly json: Fields } | string;
  readonly #source: SourceMap | undefined;
  readonly #choices = new Map<string, ChoicePoint>();
  readonly #menus = new Map<InkObject | null, string>();

  /** Throws a `StoryError` for anything that cannot be played. */
  constructor(compiled: string | object) {
    const { json, story } = readJson(typeof compiled === 'string' ? compiled : (JSON.stringify(compiled) ?? ''));
    this.story = story;
    this.root = story.mainContentContainer;
    this.objects = objectsIn(this.root);
    this.#shape = { json };
    for (const [index, object] of this.objects.entries()) object[INDEX] = index;
    this.#source = sourceMapIn(json, this.objects.length);
    this.restarts = new Set(this.objects.filter(isRestart));
    this.globalNames = this.objects.filter(isGlobalDeclaration).map(({ variableName }) => variableName ?? '');
    this.functions = new Set(this.#source?.functions ?? apparentFunctions(this.root, this.objects));
    this.#findProse(this.root);
    this.#nameMenus();
  }

  /** Changes with any edit to what the script says or does. */
  get shape(): string {
    if (typeof this.#shape !== 'string')
      this.#shape = digest(JSON.stringify([this.#shape.json.root, this.#shape.json.listDefs]));
    return this.#shape;
  }

  /** The file that includes the others, if the JSON says. */
  get mainFile(): string | undefined {
    return this.#source?.files[0];
  }

  /** The file that declares each global, if the JSON says. */
  get declarations(): ReadonlyMap<string, unknown> {
    return new Map(Object.entries(this.#source?.declarations ?? {}));
  }

  /** An object's place in `objects`. */
  indexOf(object: Indexed): number | undefined {
    const index = object[INDEX];
    return index !== undefined && this.objects[index] === object ? index : undefined;
  }

  /** Where an object was written. JSON from another compiler does not say. */
  placeOf(object: InkObject): Place | undefined {
    const { files = [], places = [] } = this.#source ?? {};
    const place = places[this.indexOf(object) ?? -1];
    return place ? { file: files[place % files.length] ?? '', line: Math.floor(place / files.length) } : undefined;
  }

  /** `file:line`, or failing that the knot. */
  describe(object: InkObject): string {
    const place = this.placeOf(object);
    return place ? `${place.file}:${place.line}` : `In ${this.sceneOf(object)}`;
  }

  /** The knot or `knot.stitch` that an object is in. */
  sceneOf(object: InkObject): string {
    const [knot = '', stitch = ''] = pathOf(object).split('.');
    if (/^\d*$/.test(knot)) return TOP;
    return /^\d*$/.test(stitch) ? knot : `${knot}.${stitch}`;
  }

  /** The id of the menu of the choice that leads to this path: its scene, numbered if it is not the first there. */
  menuOf(target: string | undefined): string {
    const point = this.#choices.get(target ?? '');
    return this.#menus.get(point?.choiceTarget?.parent ?? null) ?? this.sceneOf(point ?? this.root);
  }

  /** The choice that leads to the container at this path. */
  choiceAt(target: string | undefined): InkObject {
    return this.#choices.get(target ?? '') ?? this.root;
  }

  #nameMenus(): void {
    const counts = new Map<string, number>();
    const points = this.objects.filter((object) => object instanceof ChoicePoint);
    for (const point of points) {
      const { choiceTarget, isInvisibleDefault } = point;
      if (choiceTarget) this.#choices.set(pathOf(choiceTarget), point);
      if (!choiceTarget || isInvisibleDefault || this.#menus.has(choiceTarget.parent)) continue;
      const scene = this.sceneOf(choiceTarget);
      const count = (counts.get(scene) ?? 0) + 1;
      counts.set(scene, count);
      this.#menus.set(choiceTarget.parent, count > 1 ? `${scene}-${count}` : scene);
    }
  }

  /** Sorts the string that this object ends into a choice's text or a value. Says whether it is a choice's. */
  #isLabel(end: InkObject): boolean {
    const consumer = consumerOf(end);
    // A choice's condition is on top of its text, and is taken by the same object.
    const isCondition = consumer instanceof ChoicePoint && consumer.hasCondition && beside(end, 2) === consumer;
    if (consumer instanceof ChoicePoint && !isCondition) this.labelEnds.set(end, consumer);
    return this.labelEnds.has(end);
  }

  #addComputed(parts: readonly InkObject[]): void {
    for (const part of parts.flatMap((each) => (each instanceof Container ? objectsIn(each) : each))) {
      this.#computed.add(part);
      this.#capturesCalls ||= part instanceof Divert && (part.pushesToStack || part.isExternal);
    }
  }

  /** Whether what an object prints can end up in a value, so that its text can decide what happens. */
  mayBeCaptured(object: InkObject): boolean {
    return this.#computed.has(object) || (this.#capturesCalls && this.functions.has(this.sceneOf(object)));
  }

  #findProse(container: Container): void {
    const { content } = container;
    const strings: InkObject[][] = [[]];
    let isInTag = false;
    for (const object of content) {
      if (isCommand(object, 'BeginTag', 'EndTag')) isInTag = isCommand(object, 'BeginTag');
      else if (nesting(object) > 0) strings.push([]);
      else if (nesting(object) === 0) strings.at(-1)?.push(...(isInTag ? [] : [object]));
      else if (strings.length > 1) {
        const parts = strings.pop() ?? [];
        if (this.#isLabel(object)) strings.at(-1)?.push(...parts);
        else this.#addComputed(parts);
      }
    }
    for (const object of [...strings.flat(), ...(container.namedOnlyContent?.values() ?? [])]) {
      if (object instanceof Container) this.#findProse(object);
      else if (object instanceof StringValue && object.isNonWhitespace) this.prose.add(object);
    }
  }
}
