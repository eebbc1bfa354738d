import type { Sources } from './sources';

/** The constants that some code compares values with, as a fuzzer gathers them. */
export interface Dictionary {
  readonly numbers: readonly number[];
  readonly texts: readonly string[];
  /** The code ignores letter case somewhere, and so may forget to elsewhere. */
  readonly foldsCase: boolean;
}

const LITERAL = String.raw`(?:"[^"\\\n]*"|'[^'\\\n]*'|\x60[^\x60\\\n$]*\x60|-?\b\d[\d_]*(?:\.\d+)?(?:e\d+)?)`;
const TYPE_TEST = /typeof [\w$.]+\s*[=!]==?\s*['"]\w+['"]/g;
const OPERATOR = '(?:[=!]==?|(?<!=)[<>]=?)';
/** A literal beside a comparison or `case`, in a call that searches text, or in a list that is searched or indexed. */
const COMPARED = new RegExp(
  [
    String.raw`(?:${OPERATOR}|\bcase|\.(?:includes|startsWith|endsWith|indexOf)\()\s*${LITERAL}`,
    String.raw`${LITERAL}\s*${OPERATOR}`,
    String.raw`\[(?:\s*${LITERAL}\s*,?)+\s*\](?=\)?\.(?:includes|has)\(|\[)`,
  ].join('|'),
  'g',
);
const PATTERN = /\/(?![/*])((?:[^/\\\n]|\\.)+)\/[a-z]*(?=\.(?:test|exec)\()|\.match\(\/((?:[^/\\\n]|\\.)+)\//g;

const ofSources = new WeakMap<Sources, Map<string, Dictionary>>();

function constantsIn(source: string): (string | number)[] {
  const literals = [...source.replace(TYPE_TEST, '').matchAll(COMPARED)].flatMap(
    ([found]) => found.match(new RegExp(LITERAL, 'g')) ?? [],
  );
  const words = [...source.matchAll(PATTERN)].flatMap(
    ([, tested, matched = tested]) => matched?.replace(/\\.|\[.*?\]|\{.*?\}/g, '|').match(/\p{L}[\p{L}\d ]+/gu) ?? [],
  );
  return [
    ...literals.map((each) => (/^["'`]/.test(each) ? each.slice(1, -1) : Number(each.replaceAll('_', '')))),
    ...words,
  ];
}

/**
 * The constants that an answer might be compared with: those of the function that takes it and, if that may store it,
 * those of every function that names the variable.
 */
export function dictionaryOf(sources: Sources, answer: (typed: never) => unknown): Dictionary {
  const { story } = sources;
  const key = String(answer);
  const known = ofSources.get(sources) ?? new Map<string, Dictionary>();
  ofSources.set(sources, known);
  const earlier = known.get(key);
  if (earlier) return earlier;
  const own = sources.inlined(key);
  const names = (source: string): Set<string> => new Set(source.match(/[\w$]+/g));
  const stored = [...names(own)].filter((name) => story.variables.has(name) && !story.variables.get(name)?.values);
  const all = stored.length > 0 ? sources.functions.map((source) => sources.inlined(source)) : [];
  const readers = all.filter((source) => stored.some((name) => names(source).has(name)));
  const listed = new Set([...story.variables.values()].flatMap(({ values }) => values ?? []));
  const constants = [
    ...new Set([...constantsIn(own), ...readers.flatMap(constantsIn).filter((each) => !listed.has(each))]),
  ];
  const dictionary = {
    numbers: constants.filter((each) => typeof each === 'number'),
    texts: constants.filter((each) => typeof each === 'string'),
    foldsCase: /\.to(Locale)?(Lower|Upper)Case\(|\/[a-z]*i[a-z]*\.test\(/.test(own),
  };
  known.set(key, dictionary);
  return dictionary;
}
