import { Container, ControlCommand, Divert, type InkObject, Path, PushPopType, VariableAssignment } from '../inkjs';

export type CommandName = keyof typeof ControlCommand.CommandType;

const COMMAND_NAMES = Object.keys(ControlCommand.CommandType).reduce<CommandName[]>((names, key) => {
  const type = ControlCommand.CommandType[key as CommandName];
  return Number.isInteger(type) ? Object.assign(names, { [type]: key }) : names;
}, []);

/** This runs for each instruction, where reading a property is several times as fast as `instanceof`. */
export function commandOf(object: InkObject | null | undefined): CommandName | undefined {
  const type = (object as Partial<ControlCommand> | null | undefined)?.commandType;
  return type === undefined ? undefined : COMMAND_NAMES[type];
}

/** Whether an object of a compiled script is one of these commands. */
export function isCommand(object: InkObject | null | undefined, ...names: CommandName[]): boolean {
  const name = commandOf(object);
  return name !== undefined && names.includes(name);
}

/** Every object under a container, itself first, in the order in which the JSON has them. */
export function objectsIn(container: Container, objects: InkObject[] = []): InkObject[] {
  objects.push(container);
  const add = (child: InkObject): unknown =>
    child instanceof Container ? objectsIn(child, objects) : objects.push(child);
  container.content.forEach(add);
  container.namedOnlyContent?.forEach(add);
  return objects;
}

/** Each object holds its place in its container under this key. A search for each would be quadratic in a long knot. */
const POSITION = Symbol('position');

type Placed = InkObject & { [POSITION]?: number };

/** The objects that share a container with this one, and its place among them. One that has only a name is at -1. */
export function siblingsOf(object: Placed): [siblings: readonly InkObject[], index: number] {
  const siblings: readonly Placed[] = object.parent instanceof Container ? object.parent.content : [];
  if (object[POSITION] === undefined) {
    object[POSITION] = -1;
    siblings.forEach((each, index) => {
      each[POSITION] = index;
    });
  }
  return [siblings, object[POSITION]];
}

/** The object that stands so many places after this one, in its container. */
export function beside(object: InkObject, offset: number): InkObject | undefined {
  const [siblings, index] = siblingsOf(object);
  return index < 0 ? undefined : siblings[index + offset];
}

/** An object and the containers around it, innermost first. */
export function ancestryOf(object: InkObject | null): InkObject[] {
  return object ? [object, ...ancestryOf(object.parent)] : [];
}

export const pathOf = (object: InkObject): string => object.path.toString();

/** Each turn looks up its choices, and inkjs is slow to parse a path. */
const found = new WeakMap<Container, Map<string, InkObject>>();

/** The object at exactly this path. inkjs itself would settle for the nearest, and throws on a negative index. */
export function objectAt(root: Container, path: string): InkObject | undefined {
  const known = found.get(root) ?? new Map<string, InkObject>([['', root]]);
  if (known.has(path)) return known.get(path);
  if (/(^|\.)([-+.^]|Infinity(\.|$))|\.$/.test(path)) return undefined;
  const object = root.ContentAtPath(new Path(path)).correctObj ?? undefined;
  if (object) found.set(root, known.set(path, object));
  return object;
}

export function containerAt(root: Container, path: string): Container | undefined {
  const object = objectAt(root, path);
  return object instanceof Container ? object : undefined;
}

/** Whether an object is what a choice leads to. */
export const isChoice = (object: InkObject): boolean =>
  object instanceof Container && object.name?.startsWith('c-') === true;

export const isTunnelCall = (object: InkObject | undefined): boolean =>
  object instanceof Divert && object.pushesToStack && object.stackPushType === PushPopType.Tunnel;

export const isGlobalDeclaration = (object: InkObject): object is VariableAssignment =>
  object instanceof VariableAssignment && object.isGlobal && object.isNewDeclaration;

export const isShuffle = (object: InkObject): boolean => isCommand(object, 'SequenceShuffleIndex');
export const isDraw = (object: InkObject): boolean => isCommand(object, 'Random', 'ListRandom') || isShuffle(object);

/** The path of the container that holds this one. */
export const parentPath = (path: string): string => path.replace(/\.?[^.]*$/, '');

/** The name of the container in which the compiler gives the global variables their first values. */
export const DECLARATIONS = 'global decl';
