import type { Cue } from '@emptydesk/core/player';
import type { Paint, Screen } from './screen';

type Say = Extract<Cue, { type: 'say' }>;

const NAMED_COLOURS = ['red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'gray'] as const;

/** The paint for ink's markup. A colour that a terminal has no name for is left out. */
function inkOf({ chalk }: Screen, decoration: string | undefined, color = ''): Paint {
  const named = NAMED_COLOURS.find((name) => name === color.toLowerCase());
  const coloured = /^#([\da-f]{3}){1,2}$/i.test(color) ? chalk.hex(color) : named ? chalk[named] : chalk;
  if (!decoration) return coloured;
  return decoration === 'underline' ? coloured.underline : coloured.strikethrough;
}

/** Lays a paragraph out. Gives a function that gives the painted text from where it last stopped up to a share of it. */
export function layOut(screen: Screen, cue: Say, paint: Paint): (share: number) => string {
  const { tone, prefix, parts, pace } = cue;
  const { chalk, canRedraw } = screen;
  // Without colour, brackets tell a thought from narration, asterisks mark emphasis, and guillemets another voice.
  const isMarked = chalk.level === 0 && !screen.isPlain;
  const [open, close] = isMarked && canRedraw && tone === 'thought' ? '()' : ['', ''];
  const stretches: (readonly [text: string, paint: Paint])[] = [
    [prefix + open, chalk.bold],
    ...parts.map(({ text: own, emphasis, strong, intrusion, decoration, color, href }) => {
      const text = href && href !== own ? `${own} (${href})` : own;
      if (intrusion) return [isMarked ? `«${text}»` : text, chalk.red.bold] as const;
      const stars = isMarked ? '*'.repeat(Number(emphasis ?? 0) + 2 * Number(strong ?? 0)) : '';
      // A thought is in italics already.
      const stress = emphasis ? (tone === 'thought' ? chalk.underline : chalk.italic) : String;
      const paints: Paint[] = [stress, strong ? chalk.bold : String, inkOf(screen, decoration, color), paint];
      return [stars + text + stars, (part: string) => paints.reduce((painted, each) => each(painted), part)] as const;
    }),
    [close ?? '', paint],
  ];
  const characters = [...screen.wrap(stretches.map(([text]) => text).join(''), pace === 0 ? 2 : 0)];
  // Wrapping changes only spaces, so the other characters find their paints by counting.
  const paints = stretches.flatMap(([text, each]) => [...text.replace(/\s/g, '')].map(() => each));
  let shown = 0;
  let counted = 0;

  return (share) => {
    const runs: [text: string, paint: Paint][] = [];
    for (const upTo = Math.floor(share * characters.length); shown < upTo; shown++) {
      const character = characters[shown] ?? '';
      const own = /\s/.test(character) ? paints[counted - 1] : paints[counted++];
      const last = runs.at(-1);
      if (last && last[1] === own) last[0] += character;
      else runs.push([character, own ?? paint]);
    }
    return runs.map(([text, each]) => each(text)).join('');
  };
}
