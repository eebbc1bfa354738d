import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { directionOf } from '@emptydesk/core/player';
import type { ChosenStory } from '../chosen-story';
import { inkScript } from '../files/ink-file';
import type { MediaFile } from '../files/media-folder';
import type { Host } from '../host';
import { publishedCode } from './published-code';

/** esbuild escapes "</script", but "<!--" can also hide the end of the element. */
const inline = (code: string): string => code.replaceAll('<!--', '\\x3c!--');

function mediaScript(media: ReadonlyMap<string, MediaFile>): string {
  // Base64 needs no escaping, which would copy every file twice more.
  const entries = [...media].map(
    ([name, { path, type }]) =>
      `[${JSON.stringify(name).replaceAll('<', '\\u003c')},"data:${type};base64,${readFileSync(path, 'base64')}"]`,
  );
  return entries.length > 0 ? `<script type="application/json" id="media">[${entries.join(',')}]</script>` : '';
}

/** The web page that plays a story, with these pictures and sounds and all else that it needs inside. */
export function pageFor({ assets }: Host, story: ChosenStory, media: ReadonlyMap<string, MediaFile>): string {
  const { engine, file, id, title } = story;
  const name = file?.ink ? 'ink.html' : file ? 'story-file.html' : 'built-in.html';
  const template = readFileSync(join(assets, name), 'utf8').trimEnd();
  const [top = '', script = '', bottom = ''] = template.split(/(?<=^<script>)(.*?)(?=<\/script>)/ms);
  const { language } = engine.stories.find((each) => each.id === id) ?? {};
  const head = top
    .replace(/<html [^>]*>/, (usual) => (language ? `<html lang="${language}" dir="${directionOf(language)}">` : usual))
    .replace('<main>', `<main data-story="${id}"${story.identity ? ` data-scope="${story.identity.id}"` : ''}>`)
    .replace(/(?<=<title>)[^<]*/, () => title.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`));
  if (!file) return head + script + bottom;
  const code = file.ink ? inkScript(file.ink.published(), id, title) : publishedCode(file.code);
  const [beforeStory = '', afterStory = ''] = bottom.split('<!--story-->');
  return (
    // The desk is the icon of the built-in stories.
    head.replace(/(?<=rel="icon" href=")[^"]*/, 'data:,') +
    script +
    beforeStory +
    `${mediaScript(media)}<script type="module">${inline(code)}</script>` +
    afterStory
  );
}
