// HTML and Unity's rich text, as spans. No markup reaches a front end, so none can run or fetch anything.
import { type Span, webAddress } from '@emptydesk/core/formats';
import { Parser } from 'htmlparser2';

type Style = Omit<Span, 'text'>;

// biome-ignore format: a table
const STYLES: Readonly<Record<string, Style>> = {
  b: { strong: true }, strong: { strong: true }, i: { emphasis: true }, em: { emphasis: true }, cite: { emphasis: true },
  u: { decoration: 'underline' }, ins: { decoration: 'underline' },
  s: { decoration: 'line-through' }, strike: { decoration: 'line-through' }, del: { decoration: 'line-through' },
  code: { size: 'code' }, tt: { size: 'code' }, kbd: { size: 'code' }, pre: { size: 'code' },
  small: { size: 'small' }, sub: { size: 'sub' }, sup: { size: 'sup' }, big: { size: 'large' },
  h1: { strong: true, size: 'large' }, h2: { strong: true, size: 'large' }, h3: { strong: true, size: 'large' },
  h4: { strong: true }, h5: { strong: true }, h6: { strong: true },
};
const BLOCKS = /^(p|div|center|blockquote|section|header|footer|pre|ul|ol|li|table|tr|hr|h[1-6])$/;
/** HTML's and TextMeshPro's other tags for text, whose content is shown without them. */
const PLAIN =
  /^(a|abbr|br|font|mark|q|span|tbody|td|th|thead|align|allcaps|alpha|color|cspace|gradient|indent|line-height|link|lowercase|margin|mspace|nobr|noparse|pos|rotate|size|smallcaps|space|sprite|style|uppercase|voffset|width)$/;

const TAG = /<(\/?)([a-z][\w-]*)(=(?:"[^"<>]*"|[^\s<>]*))?(\s[^<>]*)?\/?>|</gi;
const COLOUR = /^(#[\da-f]{3,8}|[a-z]+|rgba?\([\d\s,.%/]+\))$/i;
/** These were chosen for one background, and a reader may have the other. */
const BLACK_OR_WHITE = /^(black|white|#(0{3}|0{6}|f{3}|f{6}))$/i;

const isKnown = (name: string): boolean => Object.hasOwn(STYLES, name) || BLOCKS.test(name) || PLAIN.test(name);

/** Gives Unity's `<color=red>` an attribute, and escapes each `<` that opens no known tag, so that it stays as written. */
function asHtml(text: string): string {
  return text.replace(TAG, (whole, slash, name = '', value) => {
    // In HTML, <style> holds a style sheet. Only Unity's has a value.
    const lower = name.toLowerCase();
    if (!isKnown(lower) || (lower === 'style' && !value && !slash)) return `&lt;${whole.slice(1)}`;
    if (lower === 'style') return '';
    return value ? `<${name} value${value}>` : whole;
  });
}

function styleOf(name: string, attributes: Readonly<Record<string, string>>): Style {
  const { style = '', href = '', class: classes = '' } = attributes;
  const given =
    name === 'color' ? attributes.value : (attributes.color ?? /(?:^|;)\s*color\s*:([^;]+)/i.exec(style)?.[1]);
  const color = given?.trim() ?? '';
  const address = name === 'a' && webAddress(href);
  return {
    ...STYLES[name],
    ...(COLOUR.test(color) && !BLACK_OR_WHITE.test(color) && { color }),
    ...(address && { href: address }),
    ...(classes.trim() && { classes: classes.trim().split(/\s+/) }),
  };
}

/** The spans that a line's markup draws, or nothing if it has none. `clean` is for text that an entity may have made. */
export function markupOf(text: string, clean: (text: string) => string): Span[] | undefined {
  if (!/[<&]/.test(text)) return undefined;
  const spans: Span[] = [];
  const open: Style[] = [{}];
  const add = (part: string): void => void spans.push({ ...open.at(-1), text: part });
  const endLine = (): void => void (spans.length > 0 && !/\n\s*$/.test(spans.at(-1)?.text ?? '') && add('\n'));
  const parser = new Parser({
    onopentag(name, attributes) {
      if (BLOCKS.test(name)) endLine();
      open.push({ ...open.at(-1), ...styleOf(name, attributes) });
      const mark = { br: '\n', li: '• ', hr: '———', td: ' ', th: ' ' }[name];
      if (mark) add(mark);
    },
    ontext: (part) => add(clean(part)),
    onclosetag(name) {
      open.pop();
      if (BLOCKS.test(name)) endLine();
    },
  });
  parser.end(asHtml(text));
  while (spans.at(-1)?.text.trim() === '') spans.pop();
  return spans.map((span) => span.text).join('') === text ? undefined : spans;
}
