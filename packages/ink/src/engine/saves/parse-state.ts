// Checks the form of a save's state. Whether it fits the script is another question.
import {
  cleanProse,
  cleanText,
  damaged,
  type Fields,
  isFields,
  isSeed,
  type Output,
  quote,
} from '@emptydesk/core/formats';
import type { Game } from '../game';
import { LAST_RANDOM, STORY_SEED } from '../load-state';
import type { Frame, Offer, ResumePoint } from '../offers';
import { background, link, media, say } from '../output';
import { isCount, type LastTurn, type Trace, type Visit } from '../trace';
import { isTexts, parseValue, type Value } from '../values';

/** A game as it was saved, whose paths and ids are those of the script that it was saved in. */
export interface SavedGame extends Omit<Game, 'trace' | 'values'> {
  readonly values: Readonly<Record<string, Value>>;
  readonly trace: Trace | undefined;
}

const isNatural = (value: unknown): value is number => Number.isSafeInteger(value) && Number(value) >= 0;

function listIn(saved: unknown, what: string): Fields[] {
  if (Array.isArray(saved) && saved.every(isFields)) return saved;
  throw damaged(`it has no list of ${what}`);
}

function recordIn<T>(saved: unknown, what: string, parse: (each: unknown, name: string) => T): Record<string, T> {
  if (!isFields(saved)) throw damaged(`it has no ${what}`);
  return Object.fromEntries(Object.entries(saved).map(([name, each]) => [name, parse(each, name)]));
}

function parseShown({ type, text, src, loop, tags, isNewTab }: Fields): Output | Output[] {
  if (type === 'say' && typeof text === 'string') return say(cleanProse(text), 'narration', isTexts(tags) ? tags : []);
  if ((type === 'picture' || type === 'sound') && typeof src === 'string')
    return media(type, cleanText(src), loop === true);
  if (type === 'background' && typeof src === 'string') return background(cleanText(src));
  if (type === 'link' && typeof text === 'string') return link(cleanText(text), isNewTab === true);
  throw damaged('its last lines are wrong');
}

function parseTemp(saved: unknown, name: string): Value {
  const value = parseValue(saved);
  if (value === undefined) throw damaged(`the script has no ${quote(name)} that could be ${quote(saved)}`);
  return value;
}

function parseGlobal(saved: unknown, name: string): Value {
  const value = parseTemp(saved, name);
  const isInteger = typeof value === 'number' || (isFields(value) && 'integer' in value);
  const isNumbered = isCount(name) || name === LAST_RANDOM;
  const fits = name === STORY_SEED ? isInteger : isNumbered ? isNatural(value) : !(isFields(value) && 'ref' in value);
  if (!fits) throw damaged(`the script has no ${quote(name)} that could be ${quote(saved)}`);
  return value;
}

function parseFrame({ call, temps }: Fields, isInnermost: boolean): Frame {
  const values = recordIn(temps, 'temporary variables', parseTemp);
  if (isInnermost) return { temps: values };
  const [path, index] = Array.isArray(call) ? call : [];
  if (typeof path !== 'string' || !isNatural(index)) throw damaged(`its tunnel is ${quote(path)}`);
  return { call: [path, index], temps: values };
}

function parseEntry(saved: unknown): ResumePoint {
  const { target, inside, frames } = isFields(saved) ? saved : ({} as Fields);
  if (typeof target !== 'string') throw damaged(`its choice is ${quote(target)}`);
  const stack = listIn(frames, 'calls');
  if (stack.length === 0 || (inside !== undefined && typeof inside !== 'string'))
    throw damaged('one of its choices is incomplete');
  return {
    target,
    ...(inside !== undefined && { inside }),
    frames: stack.map((frame, index) => parseFrame(frame, index === stack.length - 1)),
  };
}

function parseOffer(saved: Fields): Offer {
  if (typeof saved.label !== 'string') throw damaged('one of its choices is incomplete');
  const { tags, subject, isEntry, answers, linesShown } = saved;
  return {
    label: cleanProse(saved.label),
    ...(isTexts(tags) && { tags }),
    ...(typeof subject === 'string' && { subject: cleanText(subject) }),
    ...parseEntry(saved),
    ...(isEntry === true && { isEntry }),
    ...(Array.isArray(answers) && { answers: answers.map((each) => parseTemp(each, 'answer')) }),
    ...(isNatural(linesShown) && { linesShown }),
  };
}

function parseVisit(saved: unknown): Visit {
  const [count, turn] = Array.isArray(saved) ? saved : [];
  if (isNatural(count) && (turn === null || Number.isSafeInteger(turn))) return [count, turn];
  throw damaged('its counts are wrong');
}

function parseLastTurn(saved: unknown): LastTurn {
  if (!isFields(saved) || !isTexts(saved.unset)) throw damaged('its last turn is wrong');
  return {
    ...(saved.choice !== undefined && { choice: parseEntry(saved.choice) }),
    values: recordIn(saved.values, 'variables', parseGlobal),
    unset: saved.unset,
    visits: recordIn(saved.visits, 'counts', (each) => (each === null ? null : parseVisit(each))),
  };
}

function parseTrace(saved: unknown): Trace {
  if (!isFields(saved) || !isNatural(saved.turns)) throw damaged('its counts are wrong');
  return {
    turns: saved.turns,
    visits: recordIn(saved.visits, 'counts', parseVisit),
    ...(saved.last !== undefined && { last: parseLastTurn(saved.last) }),
    ...(saved.isPartial === true && { isPartial: true }),
  };
}

export function parseState(story: string, state: unknown, hasTrace: boolean): SavedGame {
  if (!isFields(state)) throw damaged('it has no state of an ink story');
  const { seed } = state;
  if (!isSeed(seed)) throw damaged(`its seed is ${quote(seed)}, but should be plain text of 1 to 64 characters`);
  const dropped = Array.isArray(state.dropped) ? state.dropped.filter((each) => typeof each === 'string') : [];
  return {
    story,
    seed,
    offers: listIn(state.offers, 'choices').map(parseOffer),
    values: recordIn(state.values, 'variables', parseGlobal),
    shown: listIn(state.shown, 'lines').flatMap(parseShown),
    trace: hasTrace ? parseTrace(state.trace) : undefined,
    ...(dropped.length > 0 && { dropped }),
  };
}
