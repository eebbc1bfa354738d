// RANDOM, LIST_RANDOM and shuffles, with the results that ink gives on .NET. inkjs has another generator.
import { InkList, InkListItem, type InkObject, IntValue, ListValue, type Story } from '../inkjs';
import { isCommand, isShuffle } from '../script/objects';
import { MAX_INTEGER } from './arithmetic';
import { dotnetRandom } from './dotnet-random';

const integerIn = (object: InkObject | undefined): number =>
  object instanceof IntValue ? Number(object.value) | 0 : Number.NaN;

/** How many outcomes the draw that is about to be made has. It has none if it will fail, or its list is empty. */
export function outcomeCount(draw: InkObject, stack: readonly InkObject[]): number {
  const top = stack.at(-1);
  if (isCommand(draw, 'ListRandom')) return top instanceof ListValue ? (top.value?.Count ?? 0) : 0;
  const count = isShuffle(draw) ? integerIn(top) : integerIn(top) - integerIn(stack.at(-2)) + 1;
  return count >= 1 && count <= MAX_INTEGER ? count : 0;
}

/** Why a `RANDOM` has no outcome. */
function causeOfNoRange(least: number, most: number): string {
  if (Number.isNaN(least + most))
    return `The ${Number.isNaN(least) ? 'minimum' : 'maximum'} of this RANDOM is not an integer. If it is a float, put it in INT().`;
  return most < least
    ? `RANDOM was called with minimum as ${least} and maximum as ${most}. The maximum must be larger.`
    : `RANDOM(${least}, ${most}) has more outcomes than an integer can count. Use a smaller range.`;
}

function nextOutcome(
  { state }: { readonly state: Pick<Story['state'], 'storySeed' | 'previousRandom'> },
  count: number,
): number {
  state.previousRandom = dotnetRandom(state.storySeed + state.previousRandom)();
  return state.previousRandom % count;
}

/** Whether a game's first draws, each of so many outcomes, come out as wanted. Shuffles take no part in that. */
export function givesDraws(
  storySeed: number,
  draws: readonly (readonly [count: number, outcome: number | undefined])[],
): boolean {
  const story = { state: { storySeed, previousRandom: 0 } };
  return draws.every(([count, outcome]) => nextOutcome(story, count) === outcome || outcome === undefined);
}

/** Runs a `RANDOM`. If `outcome` is given, it stands in for the generator. */
export function drawInteger(story: Story, draw: InkObject, outcome: number | undefined): IntValue {
  const count = outcomeCount(draw, story.state.evaluationStack);
  const [least = Number.NaN, most = Number.NaN] = story.state.PopEvaluationStack(2).map(integerIn);
  if (count === 0) throw new Error(causeOfNoRange(least, most));
  return new IntValue(least + (outcome ?? nextOutcome(story, count)));
}

/** Runs a `LIST_RANDOM`. If `outcome` is given, it stands in for the generator. */
export function drawItem(story: Story, outcome: number | undefined): ListValue {
  const list = story.state.PopEvaluationStack();
  if (!(list instanceof ListValue)) throw new Error('LIST_RANDOM needs a list.');
  const items = [...(list.value ?? [])];
  const item = items.length > 0 ? items[outcome ?? nextOutcome(story, items.length)] : undefined;
  return item ? new ListValue(InkListItem.fromSerializedKey(item[0]), item[1]) : new ListValue(new InkList());
}

/** The alternative that the shuffle at `path` deals next. Each round through its alternatives has a seed of its own. */
export function dealShuffle({ state }: Story, path: string, outcome: number | undefined): number {
  const [visits = 0, count = 0] = state.PopEvaluationStack(2).map(integerIn);
  if (outcome !== undefined) return outcome;
  if (!(visits >= 0 && count >= 1)) throw new Error('This shuffle is damaged. Compile the script again.');
  const pathSum = path.split('').reduce((sum, each) => sum + each.charCodeAt(0), 0);
  const next = dotnetRandom(pathSum + Math.floor(visits / count) + state.storySeed);
  const left = Array.from({ length: count }, (_, index) => index);
  for (let dealt = 0; dealt < visits % count; dealt++) left.splice(next() % left.length, 1);
  return left[next() % left.length] ?? 0;
}
