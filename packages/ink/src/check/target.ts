import { quote } from '@emptydesk/core/formats';
import { suggest } from '@emptydesk/core/player';
import type { Outcome } from '../engine/machine';
import { ENDING } from '../engine/output';
import type { Runner, RunObserver } from '../engine/runner';
import { type Choice, ChoicePoint, Container, type InkObject } from '../inkjs';
import { containerAt, DECLARATIONS, isCommand, objectsIn, pathOf } from '../script/objects';
import type { Script } from '../script/script';

/** What a route is wanted to: some text being shown, any of some objects being run, or the end of the story. */
export interface Goal {
  readonly kind: 'text' | 'code' | 'end';
  readonly objects: ReadonlySet<InkObject>;
}

const codeIn = (objects: readonly InkObject[]): InkObject[] => objects.filter((each) => !(each instanceof Container));

function lineNamed(script: Script, file: string, line: number): Goal {
  const all = [...new Set(script.objects.flatMap((object) => script.placeOf(object)?.file ?? []))];
  if (all.length === 0) throw new RangeError('This JSON does not say where its lines were. Name the .ink file.');
  const slashed = (path: string): string => `/${path.replaceAll('\\', '/').replace(/^\.\//, '')}`;
  const wanted = slashed(file);
  const exact = all.filter((path) => slashed(path) === wanted);
  const files = exact.length > 0 ? exact : all.filter((path) => slashed(path).endsWith(wanted));
  if (files.length !== 1)
    throw new RangeError(`Say which file ${quote(file)} is. The script has: ${(files[0] ? files : all).join(', ')}.`);
  const objects = script.objects.filter((object) => {
    const place = script.placeOf(object);
    return place?.line === line && place.file === files[0] && script.sceneOf(object) !== DECLARATIONS;
  });
  const text = objects.filter((object) => script.prose.has(object));
  if (text.length > 0) return { kind: 'text', objects: new Set(text) };
  const knot = objects.find((object) => object instanceof Container && script.sceneOf(object) === String(object.path));
  const code = knot instanceof Container ? codeIn(objectsIn(knot)) : codeIn(objects);
  if (code.length === 0) throw new RangeError(`${files[0]}:${line}: There is nothing to show or run on this line.`);
  return { kind: 'code', objects: new Set(code) };
}

/** The goal that an author has named. Throws a `RangeError` if the script has no such thing. */
export function goalNamed(script: Script, name: string): Goal {
  const [, file, line] = /^(.+):(\d+)$/s.exec(name) ?? [];
  if (file) return lineNamed(script, file, Number(line));
  const scenes = [...new Set(script.objects.map((object) => script.sceneOf(object)))];
  const container = scenes.includes(name) ? containerAt(script.root, name) : undefined;
  if (container) return { kind: 'code', objects: new Set(codeIn(objectsIn(container))) };
  // A map also has the top of the script, and the later menus of a knot, as in `cellar-2`.
  const isInMenu = (object: InkObject): boolean =>
    object instanceof ChoicePoint &&
    object.choiceTarget !== null &&
    script.menuOf(pathOf(object.choiceTarget)) === name;
  const mapped = scenes.includes(name)
    ? script.objects.filter((object) => script.sceneOf(object) === name)
    : script.objects.filter(isInMenu);
  if (mapped.length > 0) return { kind: 'code', objects: new Set(codeIn(mapped)) };
  if (['end', ENDING.id, ENDING.title.toLowerCase()].includes(name.toLowerCase()))
    return { kind: 'end', objects: new Set(script.objects.filter((object) => isCommand(object, 'End'))) };
  const meant = suggest(name, scenes);
  const advice = meant ? `Did you mean "${meant}"?` : 'Name a knot, a knot.stitch, END or FILE:LINE.';
  throw new RangeError(`There is no knot or stitch ${quote(name)} in the script. ${advice}`);
}

/** Observes turns, and records those that come to a goal. */
export class GoalObserver implements RunObserver {
  /** The turn that is being run has come to the goal. */
  hasHit = false;
  #wasHit = false;
  readonly #hits = new WeakSet<object>();

  constructor(
    readonly goal: Goal,
    private readonly inner: RunObserver,
  ) {}

  /** Is told of each piece of text as it is shown. */
  onShown(piece: InkObject): void {
    this.hasHit ||= this.goal.kind === 'text' && this.goal.objects.has(piece);
  }

  onObject(object: InkObject, runner: Runner, perform: () => boolean): boolean {
    this.hasHit ||= this.goal.kind === 'code' && this.goal.objects.has(object);
    return this.inner.onObject(object, runner, perform);
  }

  onChoice(point: ChoicePoint, choice: Choice | null): void {
    this.inner.onChoice(point, choice);
  }

  onOutcome(given: Outcome): Outcome {
    const outcome = this.inner.onOutcome?.(given) ?? given;
    const { offers, failure, question, returnsToGame } = outcome;
    const isEnd = offers.length === 0 && !failure && !question && !returnsToGame;
    this.#wasHit = this.goal.kind === 'end' ? isEnd : this.hasHit;
    this.hasHit = false;
    if (this.#wasHit) this.#hits.add(outcome);
    return outcome;
  }

  isHitBy(outcome: object): boolean {
    return this.#hits.has(outcome);
  }

  takeHit(): boolean {
    const wasHit = this.#wasHit;
    this.#wasHit = false;
    return wasHit;
  }
}
