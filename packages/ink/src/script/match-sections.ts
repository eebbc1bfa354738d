// Pairs the sections of a scene before and after an edit, in the manner of Heckel's diff: first those whose text is
// unique on both sides, and then their neighbours. What could be paired in two ways is left unpaired.
import { logicOf } from './outline';
import type { Kind, Summary } from './section';

/** One version of the scene. Two sections that are paired share a number. */
interface Side {
  readonly sections: readonly Summary[];
  readonly pairs: Map<number, number>;
}

/** What two sections must have in common. If any part is empty or missing, the section has no such key. */
type Key = (section: Summary, side: Side) => readonly (string | number | undefined)[];

interface Rule {
  readonly kinds: readonly Kind[];
  readonly key: Key;
  /** Whether several with one key are paired in their order, provided that both sides have as many. */
  readonly inOrder?: boolean;
}

const parentOf = ({ parent }: Summary, { pairs }: Side): number | undefined => pairs.get(parent);

/** The prose that a menu's choices lead to. */
const repliesOf = ({ links }: Summary, { sections }: Side): string =>
  links.map((link) => sections[link]?.words ?? '').join('');

const allText = (menu: Summary, side: Side): string => `${menu.words} ${menu.caption} ${repliesOf(menu, side)}`;

/** The strongest evidence comes first. */
const BY_TEXT: readonly Rule[] = [
  { kinds: ['menu'], key: (menu, side) => [menu.words + repliesOf(menu, side), allText(menu, side)] },
  { kinds: ['menu'], key: ({ words, caption }) => [words, caption] },
  { kinds: ['menu'], key: (menu, side) => [menu.caption, repliesOf(menu, side)] },
  { kinds: ['menu'], key: ({ words }) => [words] },
  { kinds: ['choice'], key: (choice, side) => [parentOf(choice, side), choice.caption] },
  { kinds: ['choice'], key: (choice, side) => [parentOf(choice, side), choice.words] },
  { kinds: ['choice', 'gather'], key: ({ name }) => [name] },
  { kinds: ['gather', 'sequence'], key: ({ words }) => [words] },
  { kinds: ['call'], key: (call, side) => [parentOf(call, side), call.logic, call.words + call.caption] },
  { kinds: ['call'], key: ({ logic, words }) => [logic, words] },
  { kinds: ['branch', 'sequence'], key: (section, side) => [parentOf(section, side), section.words] },
];

/** For what an edit has left with no text to know it by. */
const BY_POSITION: readonly Rule[] = [
  { kinds: ['menu'], key: (menu, side) => [parentOf(menu, side), allText(menu, side)] },
  { kinds: ['call'], key: (call, side) => [parentOf(call, side), call.logic, call.caption] },
  {
    kinds: ['choice', 'sequence'],
    key: (each, side) => [parentOf(each, side), each.caption + each.words],
    inOrder: true,
  },
  {
    kinds: ['choice', 'branch', 'sequence', 'call'],
    key: (each, side) => [parentOf(each, side), each.logic],
    inOrder: true,
  },
  { kinds: ['menu'], key: (menu, side) => [allText(menu, side)] },
  { kinds: ['gather'], key: (gather, side) => [parentOf(gather, side), gather.logic], inOrder: true },
  { kinds: ['menu', 'branch', 'gather'], key: (section, side) => [parentOf(section, side)] },
];

class Matcher {
  readonly before: Side;
  readonly after: Side;
  /** From each old index to its new one. */
  readonly found = new Map<number, number>();

  constructor(before: readonly Summary[], after: readonly Summary[]) {
    this.before = { sections: before, pairs: new Map() };
    this.after = { sections: after, pairs: new Map() };
    this.pair(0, 0);
  }

  pair(old: number, now: number): boolean {
    const kind = this.before.sections[old]?.kind;
    if (!kind || kind !== this.after.sections[now]?.kind) return false;
    if (this.before.pairs.has(old) || this.after.pairs.has(now)) return false;
    this.before.pairs.set(old, old);
    this.after.pairs.set(now, old);
    this.found.set(old, now);
    return true;
  }

  /** Pairs by position, except for a menu when one like it has come or gone: that may have taken its place. */
  pairIfSure(old: number, now: number): boolean {
    const was = this.before.sections[old];
    const is = this.after.sections[now];
    if (was?.kind !== 'menu' || !is || allText(was, this.before) === allText(is, this.after))
      return this.pair(old, now);
    const countAlike = ({ sections, pairs }: Side): number =>
      sections.filter(
        ({ kind, logic }, index) => kind === 'menu' && !pairs.has(index) && (logic === was.logic || logic === is.logic),
      ).length;
    return countAlike(this.before) === countAlike(this.after) && this.pair(old, now);
  }

  #groups(side: Side, { kinds, key }: Rule): Map<string, number[]> {
    const groups = new Map<string, number[]>();
    for (const [index, section] of side.sections.entries()) {
      if (side.pairs.has(index) || !kinds.includes(section.kind)) continue;
      const parts = key(section, side);
      if (parts.some((part) => part === undefined || part === '')) continue;
      const text = `${section.kind} ${parts}`;
      groups.set(text, [...(groups.get(text) ?? []), index]);
    }
    return groups;
  }

  /** Says whether the rule paired any. */
  apply(rule: Rule): boolean {
    const { size } = this.found;
    const groups = this.#groups(this.after, rule);
    for (const [key, olds] of this.#groups(this.before, rule)) {
      const nows = groups.get(key) ?? [];
      if (nows.length !== olds.length || (olds.length > 1 && !rule.inOrder)) continue;
      for (const [index, old] of olds.entries()) {
        if (BY_TEXT.includes(rule)) this.pair(old, nows[index] ?? -1);
        else this.pairIfSure(old, nows[index] ?? -1);
      }
    }
    return this.found.size > size;
  }

  /** Pairs the gathers that hold paired menus, and what two sections with the same logic lead to. */
  followLinks(): boolean {
    const { size } = this.found;
    for (const [old, now] of [...this.found]) {
      const was = this.before.sections[old];
      const is = this.after.sections[now];
      if (!was || !is) continue;
      if (was.kind === 'menu' && this.before.sections[was.parent]?.kind === 'gather') this.pair(was.parent, is.parent);
    }
    if (this.found.size > size) return true;
    for (const [old, now] of [...this.found]) {
      const was = this.before.sections[old];
      const is = this.after.sections[now];
      if (was && was.logic === is?.logic)
        for (const [index, link] of was.links.entries()) this.pairIfSure(link, is.links[index] ?? -1);
    }
    return this.found.size > size;
  }
}

/** For each old section that can be told with confidence, its new index. */
export function matchSections(before: readonly Summary[], after: readonly Summary[]): ReadonlyMap<number, number> {
  const matcher = new Matcher(before, after);
  const applyAny = (runtime: readonly Rule[]): boolean => runtime.some((rule) => matcher.apply(rule));
  while (applyAny(BY_TEXT));
  // With the same logic, and no text that has moved, only the wording has changed.
  if (logicOf(before) === logicOf(after) && [...matcher.found].every(([old, now]) => old === now))
    for (const index of before.keys()) if (before[index]?.kind !== 'choice') matcher.pair(index, index);
  while (applyAny(BY_TEXT) || matcher.followLinks() || applyAny(BY_POSITION));
  return matcher.found;
}
