const WIDTH = 100;

/** A value as JSON on one line, spaced as a person would type it. */
const inline = (value: unknown): string =>
  JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
    .replace(/\n */g, ' ');

function linesFor(key: string, guess: object, comma: string): string[] {
  const whole = `  "${key}": ${inline(guess)}${comma}`;
  if (whole.length <= WIDTH) return [whole];
  const items = Array.isArray(guess)
    ? guess.map(inline)
    : Object.entries(guess).map(([name, values]) => `${inline(name)}: ${inline(values)}`);
  const rows: string[] = [];
  for (const item of items) {
    const hasRoom = Array.isArray(guess) && `${rows.at(-1) ?? ' '.repeat(WIDTH)}, ${item}`.length < WIDTH;
    rows.push(hasRoom ? `${rows.pop()}, ${item}` : `    ${item}`);
  }
  const [open, close] = Array.isArray(guess) ? '[]' : '{}';
  return [`  "${key}": ${open}`, ...rows.join(',\n').split('\n'), `  ${close}${comma}`];
}

/** What a check has guessed, ready to paste. */
export function guessLines(guesses: object | undefined): string[] {
  if (!guesses) return [];
  const keys = Object.entries(guesses);
  const lines = keys.flatMap(([key, guess], index) => linesFor(key, guess, index < keys.length - 1 ? ',' : ''));
  return ['To keep or change what was guessed, put this in emptydesk.json:', '{', ...lines, '}'];
}
