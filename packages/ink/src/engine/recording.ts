import { Container, type InkObject, type Pointer } from '../inkjs';

/**
 * Whether a container counts a visit only at its start, as all but knots and stitches do. JSON says so only if it is
 * read.
 */
const countsAtStart = ({ parent }: Container): boolean =>
  parent !== null && parent.parent !== null && !(parent instanceof Container && parent.name && !parent.parent.parent);

/** Where a turn went. inkjs counts only the visits that the script reads, but an edit may start to read any. */
export class Recording {
  /** Each visit, as inkjs would count it. */
  readonly visits: Container[] = [];
  /** The containers of which anything ran. */
  readonly ran = new Set<InkObject | null>();
  #visitsAtSnapshot = 0;
  /** The latest container that a divert has entered, and whether that was at its start. */
  #entered: readonly [container: Container, isAtStart: boolean] | undefined;

  constructor(
    /** ink seeds a shuffle from its path. These are the paths to use, for shuffles that an edit has moved. */
    readonly shufflePaths?: ReadonlyMap<InkObject | null, string>,
  ) {}

  /** inkjs is about to look ahead. */
  snapshot(): void {
    this.#visitsAtSnapshot = this.visits.length;
  }

  /** inkjs has undone its look ahead. */
  restore(): void {
    this.visits.splice(this.#visitsAtSnapshot);
  }

  enter(container: Container, isAtStart: boolean): void {
    this.#entered = [container, isAtStart];
    if (isAtStart || !countsAtStart(container)) this.visits.push(container);
  }

  beginDivert(): void {
    this.#entered = undefined;
  }

  /** A divert back to the start of a label is a visit, but inkjs passes over one that the script does not read. */
  endDivert(target: Pointer): void {
    if (target.index < 0) return;
    const [child, isAtStart] = this.#entered ?? [target.Resolve(), true];
    const outer = child?.parent;
    if (isAtStart && outer instanceof Container && outer.content[0] === child && countsAtStart(outer))
      this.visits.push(outer);
  }
}
