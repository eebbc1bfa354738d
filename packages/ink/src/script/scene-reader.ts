// Splits a knot or a stitch into sections, much as a compiler splits a function into basic blocks, and hashes each
// one's logic apart from its prose. Saves hold these hashes and name sections by their order, so a change to either
// needs a new version of the state.
import { ChoicePoint, Container, Divert, type InkObject, PushPopType, StringValue, VariableReference } from '../inkjs';
import { endOfString, isChoiceStart, isReturnPlumbing } from './choice-text';
import { nesting } from './consumers';
import { beside, isChoice, isCommand, isTunnelCall, objectsIn } from './objects';
import { branchIn, endOfProse, isSequence, onlyPrints } from './prose';
import { digest, type Script } from './script';
import { type Kind, type Section, type SourceLine, sectionId } from './section';
import { nameOf, targetOf, tokenOf } from './tokens';

interface OpenSection {
  readonly kind: Kind;
  readonly parent: number;
  readonly object: InkObject;
  readonly tokens: string[];
  readonly words: string[];
  readonly targets: InkObject[];
  caption: string;
  /** The latest line of prose, which may be unfinished. */
  lead: SourceLine;
  isLineOver: boolean;
  menu?: OpenSection;
}

/** Where text goes: to the player, into a choice's text, or into a string value. In an expression there is none. */
type Mode = 'output' | 'caption' | 'value' | 'expression';

const HASH_LENGTH = 6;
const NO_LINE: SourceLine = { pieces: [], isPlain: true };

const hash = (text: string): string => text && digest(text).slice(0, HASH_LENGTH);

/** Reads the sections of one scene. */
export class SceneReader {
  /** The functions that the scene calls, and those of them whose text it takes as a string value. */
  readonly called = new Set<string>();
  readonly captured = new Set<string>();
  readonly #sections: OpenSection[] = [];
  readonly #indexes = new Map<InkObject, number>();
  readonly #captions = new Map<InkObject | null, string>();
  #caption = '';
  #expressionStart = 0;

  constructor(
    private readonly script: Script,
    private readonly scene: string,
    private readonly root: Container,
  ) {
    this.#readContent(root, this.#open('scene', root), ['output']);
  }

  #open(kind: Kind, object: InkObject, outer?: OpenSection): OpenSection {
    const parent = outer ? (this.#indexes.get(outer.object) ?? -1) : -1;
    const caption = this.#captions.get(object) ?? '';
    const section = {
      kind,
      parent,
      object,
      tokens: [],
      words: [],
      targets: [],
      caption,
      lead: NO_LINE,
      isLineOver: true,
    };
    this.#indexes.set(object, this.#sections.push(section) - 1);
    return section;
  }

  #readSection(kind: Kind, container: Container, outer: OpenSection, modes: readonly Mode[]): void {
    if (!this.#indexes.has(container)) this.#read(container, this.#open(kind, container, outer), [...modes]);
  }

  #read(container: Container, section: OpenSection, modes: Mode[]): void {
    this.#readContent(container, section, modes);
    for (const child of container.namedOnlyContent?.values() ?? []) {
      if (!(child instanceof Container) || isChoiceStart(child)) continue;
      if (isChoice(child)) this.#readSection('choice', child, section.menu ?? section, ['output']);
      else if (this.#isWording(child, modes)) section.words.push(this.#textIn(objectsIn(child)), '|');
      else if (isSequence(container) || branchIn(container)) this.#readSection('branch', child, section, modes);
      else this.#readSection('gather', child, section, modes);
    }
  }

  /** Whether an object is an alternative of a sequence that holds only prose, and so needs no section. */
  #isWording(object: InkObject, modes: readonly Mode[]): boolean {
    return object instanceof Container && isSequence(object.parent) && !modes.includes('value') && onlyPrints(object);
  }

  #textIn(objects: readonly InkObject[]): string {
    return objects
      .map((each) => (each instanceof StringValue && this.script.prose.has(each) ? each.value : ''))
      .join('');
  }

  #readContent({ content }: Container, section: OpenSection, modes: Mode[]): void {
    for (let index = 0; index < content.length; ) {
      const isText = modes.at(-1) !== 'expression' && !modes.includes('value');
      const end = isText ? endOfProse(content, index) : index;
      const object = content[index];
      if (end > index) this.#readProse(content.slice(index, end), section, modes);
      else if (object && nesting(object) > 0) {
        const last = endOfString(content, index);
        modes.push(last && this.script.labelEnds.has(last) ? 'caption' : 'value');
      } else if (object && !isReturnPlumbing(object)) this.#readLogic(object, section, modes);
      index = Math.max(end, index + 1);
    }
  }

  #readProse(objects: readonly InkObject[], section: OpenSection, modes: readonly Mode[]): void {
    const text = this.#textIn(objects.flatMap((each) => (each instanceof Container ? objectsIn(each) : each)));
    const [first] = objects;
    if (modes.includes('caption')) {
      this.#caption += text;
      return;
    }
    section.words.push(text);
    if (first instanceof StringValue && first.isNewline) section.isLineOver = true;
    else if (objects.length > 1) this.#extendLine(section, undefined);
    else if (text !== '') this.#extendLine(section, text);
  }

  /** Adds a fixed piece to the latest line, or else one that varies. */
  #extendLine(section: OpenSection, piece: string | undefined): void {
    const { pieces, isPlain } = section.isLineOver ? NO_LINE : section.lead;
    section.lead = piece === undefined ? { pieces, isPlain: false } : { pieces: [...pieces, piece], isPlain };
    section.isLineOver = false;
  }

  #readLogic(object: InkObject, section: OpenSection, modes: Mode[]): void {
    if (isCommand(object, 'EvalStart')) {
      modes.push('expression');
      this.#expressionStart = section.tokens.length;
    } else if (isCommand(object, 'EvalEnd')) modes.pop();
    else if (nesting(object) < 0) {
      if (modes.pop() === 'value') section.tokens.push('string');
    } else if (object instanceof Container) this.#readInline(object, section, modes);
    else if (object instanceof ChoicePoint) this.#readChoice(object, section);
    else if (object instanceof Divert) this.#readDivert(object, section, modes);
    else if (!isCommand(object, 'NoOp')) {
      section.tokens.push(tokenOf(this.script, object));
      if (isCommand(object, 'EvalOutput') && !modes.includes('caption')) this.#extendLine(section, undefined);
      if (object instanceof VariableReference && object.containerForCount)
        this.#link(section, object.containerForCount);
    }
  }

  #link(section: OpenSection, target: InkObject): void {
    const isLocal = this.script.sceneOf(target) === this.scene;
    section.tokens.push(isLocal ? 'link' : nameOf(this.script, target));
    if (isLocal) section.targets.push(target);
  }

  #readInline(container: Container, section: OpenSection, modes: Mode[]): void {
    const isVarying = isSequence(container) || branchIn(container) !== undefined;
    if (isVarying && !section.isLineOver && !modes.includes('caption')) this.#extendLine(section, undefined);
    if (container.name || isSequence(container)) {
      this.#link(section, container);
      this.#readSection(isSequence(container) ? 'sequence' : 'gather', container, section, modes);
    } else this.#read(container, section, modes);
  }

  /** Opens a menu or a call, which is known by the line before it. */
  #openAfterLine(kind: Kind, object: InkObject, outer: OpenSection): OpenSection {
    const section = this.#open(kind, object, outer);
    section.lead = outer.lead;
    section.words.push(...outer.lead.pieces);
    outer.lead = NO_LINE;
    this.#link(outer, object);
    return section;
  }

  #readChoice(point: ChoicePoint, section: OpenSection): void {
    section.menu ??= this.#openAfterLine('menu', point, section);
    const token = tokenOf(this.script, point);
    section.tokens.push(token);
    section.menu.tokens.push(token);
    section.menu.caption += `${this.#caption}\n`;
    if (point.choiceTarget) this.#link(section.menu, point.choiceTarget);
    this.#captions.set(point.choiceTarget, this.#caption);
    this.#caption = '';
  }

  #readDivert(divert: Divert, section: OpenSection, modes: Mode[]): void {
    const target = targetOf(divert);
    // This is the way back from a branch.
    if (isCommand(target, 'NoOp')) return;
    if (isChoiceStart(target)) {
      this.#readContent(target, section, modes);
      return;
    }
    const token = tokenOf(this.script, divert);
    if (isTunnelCall(divert)) {
      const hasArguments = isCommand(beside(divert, -1), 'EvalEnd');
      const caption = hasArguments ? section.tokens.slice(this.#expressionStart).join() : '';
      const call = this.#openAfterLine('call', divert, section);
      call.tokens.push(token, nameOf(this.script, target));
      call.caption = caption;
    }
    section.tokens.push(token);
    if (target && !this.#isWording(target, modes)) this.#link(section, target);
    if (!target || !(divert.isExternal || (divert.pushesToStack && divert.stackPushType === PushPopType.Function)))
      return;
    this.called.add(this.script.sceneOf(target));
    if (modes.includes('value')) this.captured.add(this.script.sceneOf(target));
  }

  /** The scene's sections. If its text can end up in a variable, all of that counts as logic. */
  sections(isCaptured: boolean): Section[] {
    const { script, scene } = this;
    const text = isCaptured ? objectsIn(this.root).map((object) => tokenOf(script, object)) : [];
    return this.#sections.map(({ kind, parent, object, tokens, words, caption, targets, lead }, index) => {
      const given = object instanceof Container && kind !== 'scene' && kind !== 'branch' ? (object.name ?? '') : '';
      return {
        id: sectionId(scene, index),
        scene,
        object,
        lead,
        kind,
        parent,
        name: /^[cg]-\d+$/.test(given) ? '' : given,
        logic: hash([...tokens, ...(index === 0 ? text : [])].join('\n')),
        words: hash(words.join('').trim()),
        caption: hash(caption.trim()),
        links: targets.map((target) => this.#indexes.get(target) ?? -1),
      };
    });
  }
}
