import { cleanProse, GAME_WORDS, type Output, type Prompt, promptText, webAddress } from '@emptydesk/core/formats';
import type { Script } from '../script/script';
import type { Call } from './game-link';
import type { Line } from './machine';
import type { Offer } from './offers';
import { fileIn, isLocked, splitTag } from './tags';

/** ink does not name its endings, so every story has this one. No knot can share its id. */
export const ENDING = { id: 'END', title: 'The End' } as const;
const LOCKED = 'It cannot be chosen.';
/** No knot's name has brackets. */
export const ENTRIES_PROMPT = '(entries)';

type Menu = Extract<Prompt, { kind: 'choice' }>;

const tagged = (tags: readonly string[] = []): { tags?: readonly string[] } => (tags.length > 0 ? { tags } : {});

export function say(
  text: string,
  tone: 'narration' | 'system' | 'warning' = 'narration',
  tags?: readonly string[],
): Output {
  return { type: 'say', text, tone, plain: text, ...tagged(tags) };
}

/** A picture or a sound. ink gives it no description, so the name of its file stands in. */
export function media(type: 'picture' | 'sound', src: string, loop: boolean): Output {
  const text = src.startsWith('data:') ? type : (/([^/\\]+?)(\.\w+)?([?#].*)?$/.exec(src)?.[1] ?? type);
  return type === 'picture' ? { type, text, src } : { type, text, src, loop, mixes: true };
}

export const background = (src: string): Output => ({ type: 'background', text: '', src });

export function link(address: string, isNewTab: boolean): Output[] {
  const href = webAddress(address);
  return href === undefined ? [] : [{ type: 'link', text: href, href, isNewTab }];
}

/** What a tag does in Inky's page, apart from what it does to its line. */
function effectsOf(tag: string): Output[] {
  const [name, value] = splitTag(tag);
  const isEmpty = value === '' && tag.includes(':');
  if (name === 'LINK' || name === 'LINKOPEN') return link(value, name === 'LINKOPEN');
  if (name === 'BACKGROUND') return (isEmpty ? [''] : fileIn(tag)).map(background);
  if (isEmpty && (name === 'AUDIO' || name === 'AUDIOLOOP'))
    return [{ type: 'silence', text: '', loop: name === 'AUDIOLOOP' }];
  return fileIn(tag).map((src) => media(name === 'IMAGE' ? 'picture' : 'sound', src, name === 'AUDIOLOOP'));
}

const outputOfCall = ({ name, args }: Call): Output => ({ type: 'call', text: '', name, args });

/** What a line shows. As in Inky's web export, its tags take effect before its text. */
export function outputsOf({ text, tags, calls }: Line): Output[] {
  const clears: Output[] = tags.includes('CLEAR') ? [{ type: 'clear', text: '' }] : [];
  const paragraphs = text.split('\n').map(cleanProse).filter(Boolean);
  const loneTags: Output[] = paragraphs.length === 0 && tags.length > 0 ? [{ type: 'tags', text: '', tags }] : [];
  const effects = tags.flatMap(effectsOf);
  return [
    ...calls.filter(({ isAfterText }) => !isAfterText).map(outputOfCall),
    ...clears,
    ...effects.filter(({ type }) => type !== 'link'),
    ...paragraphs.map((each, index) => say(each, 'narration', index === 0 ? tags : [])),
    ...effects.filter(({ type }) => type === 'link'),
    ...loneTags,
    ...calls.filter(({ isAfterText }) => isAfterText).map(outputOfCall),
  ];
}

/** The id of each offer. A thread can offer the same choice more than once. */
export function optionIds(offers: readonly Offer[]): string[] {
  const counts = new Map<string, number>();
  return offers.map(({ target, subject, label }) => {
    const id = subject === undefined ? target : `${subject} = ${label}`;
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return count > 1 ? `${id}~${count}` : id;
  });
}

function headOf(script: Script, { subject, isEntry, target }: Offer): Pick<Menu, 'id' | 'label'> {
  if (subject !== undefined) return { id: `(${subject})`, label: `What does the game give for ${subject}?` };
  if (isEntry) return { id: ENTRIES_PROMPT, label: 'Where does the game enter the script?' };
  return { id: script.menuOf(target), label: '' };
}

/** The question that these offers make, if there are any. */
export function promptOf(script: Script, offers: readonly Offer[]): Menu | null {
  const [first] = offers;
  if (!first) return null;
  const ids = optionIds(offers);
  const all = offers.map(({ label, tags }, index) => ({
    key: String(index + 1),
    id: ids[index] ?? '',
    label,
    ...tagged(tags),
  }));
  const locked = all.filter(isLocked).map(({ id: _, ...option }) => ({ ...option, reason: LOCKED }));
  const options = all.filter((option) => !isLocked(option));
  return { ...headOf(script, first), kind: 'choice', options, ...(locked.length > 0 && { locked }) };
}

/** The output that ends every turn. */
export function lastOutput(prompt: Prompt | null): Output {
  return prompt
    ? { type: 'prompt', text: promptText(prompt), prompt }
    : { type: 'ending', text: GAME_WORDS.ending(ENDING.title), ...ENDING };
}
