/** This line marks a page as one that `emptydesk export` may replace. */
export const GENERATOR_TAG = '<meta name="generator" content="emptydesk">';
export const MEDIA_ELEMENT_ID = 'media';

const DESK_ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath fill='%232f8a5b' d='M1 4h14v4h-1v6h-2V8H4v6H2V8H1z'/%3E%3C/svg%3E";

interface PageParts {
  readonly script: string;
  readonly title?: string;
  /** A tag for the head, in place of the one that marks an exported story. */
  readonly head?: string;
  readonly language?: { readonly tag: string; readonly direction: string };
  /** The id of a story file, which keeps its saves apart from those of other stories on the origin. */
  readonly scope?: string;
  readonly media?: readonly (readonly [name: string, dataUrl: string])[];
}

function mediaElement(media: NonNullable<PageParts['media']>): string {
  // Base64 needs no escaping, which would copy every file twice more.
  const entries = media.map(([name, url]) => `[${JSON.stringify(name).replaceAll('<', '\\u003c')},"${url}"]`);
  return media.length > 0
    ? `<script type="application/json" id="${MEDIA_ELEMENT_ID}">[${entries.join()}]</script>\n`
    : '';
}

/** A whole page, with all that it needs inside. Only one that holds no story file has the desk for its icon. */
export function pageHtml({ script, title = 'Empty Desk', head = '', language, scope, media = [] }: PageParts): string {
  return `<!doctype html>
<html ${language ? `lang="${language.tag}" dir="${language.direction}"` : 'lang="en-AU"'}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
${head || GENERATOR_TAG}
<meta name="color-scheme" content="light dark">
<title>${title.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</title>
<link rel="icon" href="${scope === undefined ? DESK_ICON : 'data:,'}">
<style>html,body,main{height:100%;margin:0}main{--emptydesk-height:100%}</style>
</head>
<body>
<main${scope === undefined ? '' : ` data-scope="${scope}"`}></main>
<noscript>This game needs JavaScript.</noscript>
${mediaElement(media)}<script type="module">${script.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>
</body>
</html>`;
}
