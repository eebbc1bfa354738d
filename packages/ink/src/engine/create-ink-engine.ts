import {
  type Action,
  cleanText,
  deepFreeze,
  type Engine,
  GAME_WORDS,
  longerThan,
  MAX_INPUT_LENGTH,
  type Output,
  type Prompt,
  quote,
  type Refusal,
  readAction,
  readChoice,
  readSeed,
  type State,
  type Turn,
  type View,
  withStateKey,
} from '@emptydesk/core/formats';
import { malformed } from '../script/read-json';
import { Script } from '../script/script';
import { globalTag, languageOf, themeOf } from './about';
import type { DriverOptions } from './driver';
import { type Game, gameOf, InkRuntime } from './game';
import type { Offer } from './offers';
import { ENDING, lastOutput, promptOf, say } from './output';
import { present, presentPrompt } from './present';
import { readSave } from './saves/read-save';
import { writeSave } from './saves/write-save';

export interface InkOptions extends DriverOptions {
  /** Names the story in its saves: letters, digits, `-` and `_`. */
  readonly id: string;
  /** Default: the script's `# title:` tag, or else the id. */
  readonly title?: string;
}

/** The choice that an action takes, or why it is refused. */
export function chosen({ offers }: Game, prompt: Prompt | null, action: Action | undefined): Offer | Refusal {
  if (!action) return { reason: 'bad-action', text: GAME_WORDS.badAction };
  if (!prompt) return { reason: 'ended', text: GAME_WORDS.ended };
  if (action.type !== 'input' && action.type !== 'choose') return { reason: 'not-timed', text: GAME_WORDS.notTimed };
  if (action.type === 'input' && longerThan(action.text, MAX_INPUT_LENGTH))
    return { reason: 'too-long', text: GAME_WORDS.farTooLong };
  if (action.type === 'choose' && (action.prompt ?? prompt.id) !== prompt.id)
    return { reason: 'stale-prompt', text: GAME_WORDS.stalePrompt };
  // A label may be typed as it is drawn. A bare number needs no drawing.
  const asDrawn = action.type === 'input' && !/^\d+$/.test(action.text) ? presentPrompt(prompt) : prompt;
  const options = asDrawn.kind === 'choice' ? asDrawn.options : [];
  const option =
    action.type === 'choose'
      ? options.find(({ id }) => id === action.id)
      : readChoice(action.text, options, cleanText(action.text) !== '');
  const offer = offers[Number(option?.key) - 1];
  if (offer) return offer;
  const wanted = GAME_WORDS.wantedKeys(options.map(({ key }) => key));
  return { reason: 'not-an-option', text: `${GAME_WORDS.notAnOption} ${wanted}` };
}

/** Ends a turn with its prompt or its ending. */
export function turnOf({ script }: InkRuntime, game: Game, output: readonly Output[]): Turn {
  return [game, [...output, lastOutput(promptOf(script, game.offers))]];
}

export function viewOf({ id }: InkRuntime, { seed, dropped }: Game, prompt: Prompt | null): View {
  const ending = prompt ? null : { ...ENDING };
  return { story: id, seed, stats: [], journal: [], prompt, ending, ...(dropped && { isAltered: true }) };
}

function nextTurn(runtime: InkRuntime, game: Game, action: Action | undefined): Turn {
  if (action?.type === 'look') {
    const warnings = game.dropped ? [say(GAME_WORDS.dropped(game.dropped.map(quote)), 'warning')] : [];
    return turnOf(runtime, game, [...warnings, ...game.shown]);
  }
  if (action?.type === 'hint' && game.offers.length > 0)
    return turnOf(runtime, game, [say(GAME_WORDS.noHint, 'system')]);
  const choice = chosen(game, promptOf(runtime.script, game.offers), action);
  if ('reason' in choice) return turnOf(runtime, game, [{ type: 'rejected', ...choice }]);
  return turnOf(runtime, ...runtime.play(game, choice));
}

/** A trace counts every visit, so with it a loop would never come back to the same state. */
const stateKey = (state: State): string => JSON.stringify({ ...state, trace: undefined });

/** The engine for a script that has been loaded. */
export function engineOf(runtime: InkRuntime, givenTitle: string | undefined): Engine {
  const { script, id } = runtime;
  const title = cleanText(givenTitle ?? globalTag(script, 'title') ?? id);
  const author = globalTag(script, 'author');
  const language = languageOf(script);
  const theme = themeOf(script);
  const blurb = author === undefined ? '' : `by ${author}`;
  return {
    start(options): Turn {
      const { story = id, after } = options ?? {};
      if (story !== id) throw new RangeError(`Unknown story: ${quote(story)}. The stories are: ${id}.`);
      if (after && gameOf(after).offers?.length) throw new RangeError('"after" has not ended.');
      const [game, output] = runtime.play(runtime.blank(readSeed(options?.seed)));
      const byline: Output[] = blurb ? [{ type: 'heading', text: blurb }] : [];
      return present(turnOf(runtime, game, [{ type: 'title', text: title, art: [] }, ...byline, ...output]));
    },
    step: (state, action) => present(nextTurn(runtime, gameOf(state), readAction(action))),
    view(state) {
      const prompt = promptOf(script, gameOf(state).offers);
      return viewOf(runtime, gameOf(state), prompt && presentPrompt(prompt));
    },
    serialize: (state) => writeSave(runtime, gameOf(state)),
    deserialize: (text) => readSave(runtime, text),
    stories: deepFreeze([
      withStateKey(
        { id, title, blurb, endings: [{ ...ENDING }], ...(language && { language }), ...(theme && { theme }) },
        stateKey,
      ),
    ]),
  };
}

/**
 * An engine for one ink story. `compiled` is its JSON, as text or parsed, from `compile`, Inky or inklecate. Throws a
 * `StoryError` if it cannot be played.
 */
export function createInkEngine(compiled: string | object, options: InkOptions): Engine {
  const { id, title, entries, once, variables, externals } = options;
  if (typeof id !== 'string' || !/^[\w-]+$/.test(id))
    throw malformed(`An ink story needs an id of letters, digits, - and _, but it is ${quote(id)}.`);
  return engineOf(new InkRuntime(new Script(compiled), id, { entries, once, variables, externals }), title);
}
