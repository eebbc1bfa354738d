// Random games on bare inkjs, as a writer's own test would play them: node random-play.js SCRIPT SECONDS
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Compiler, CompilerOptions, type Story } from 'inkjs/full';

type InkObject = NonNullable<Parameters<Story['PerformLogicAndFlowControl']>[0]>;

/** Games of these lengths take turns, since short and long ones find different things. */
const GAME_LENGTHS = [50, 300, 2000];

const [script = '', seconds = ''] = process.argv.slice(2);
const deadline = Number(seconds) * 1000;
const read = (path: string): string => readFileSync(path, 'utf8').replace(/^\ufeff/, '');
const files = {
  ResolveInkFilename: String,
  LoadInkFileContents: (name: string): string => read(join(dirname(script), name)),
};
const story: Story = new Compiler(read(script), new CompilerOptions(null, [], false, null, files)).Compile();
const lines = new Set<string>();
const faults = new Set<string>();
let last = '';

function placeOf({ debugMetadata: place }: InkObject): string {
  return place ? `${place.fileName ? join(dirname(script), place.fileName) : script}:${place.startLineNumber}` : last;
}

/** The lines of the choice whose text is being built. They count only if it is offered. */
let held: string[] = [];
const perform = story.PerformLogicAndFlowControl.bind(story);
story.PerformLogicAndFlowControl = (object) => {
  if (object) last = placeOf(object);
  if (object && 'isNonWhitespace' in object && object.isNonWhitespace) {
    if (story.state.inStringEvaluation) held.push(last);
    else lines.add(last);
  }
  return perform(object);
};
const offer = story.ProcessChoice.bind(story);
story.ProcessChoice = (point) => {
  const choice = offer(point);
  for (const line of choice ? held : []) lines.add(line);
  held = [];
  return choice;
};
story.allowExternalFunctionFallbacks = true;

for (let game = 0; performance.now() < deadline; game++) {
  try {
    story.ResetState();
    for (let turn = GAME_LENGTHS[game % GAME_LENGTHS.length] ?? 0; turn > 0 && performance.now() < deadline; turn--) {
      story.ContinueMaximally();
      if (story.currentChoices.length === 0) break;
      story.ChooseChoiceIndex(Math.floor(Math.random() * story.currentChoices.length));
    }
  } catch {
    faults.add(last);
  }
}
console.log(JSON.stringify({ lines: [...lines], faults: [...faults] }));
