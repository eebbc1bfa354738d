// biome-ignore format: a table
export const MEDIA_TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png', '.jpg': 'image/jpeg', '.jpeg': 'image/jpeg', '.gif': 'image/gif', '.webp': 'image/webp',
  '.avif': 'image/avif', '.svg': 'image/svg+xml', '.bmp': 'image/bmp',
  '.mp3': 'audio/mpeg', '.ogg': 'audio/ogg', '.oga': 'audio/ogg', '.opus': 'audio/ogg', '.wav': 'audio/wav',
  '.m4a': 'audio/mp4', '.aac': 'audio/aac', '.flac': 'audio/flac', '.webm': 'audio/webm',
};

export const mediaTypeOf = (name: string): string | undefined =>
  MEDIA_TYPES[name.slice(name.lastIndexOf('.')).toLowerCase()];

/** Whether a picture or a sound is named by a URL, and not by a file. One letter before a colon is a drive. */
export const isUrl = (name: string): boolean => /^([a-z][a-z\d+.-]+:|\/\/)/i.test(name);

export const isMediaName = (name: string): boolean => isUrl(name) || mediaTypeOf(name) !== undefined;

/** An address that is safe to link to: one on the web, for mail, or relative to the page. Any other gives nothing. */
export function webAddress(written: string): string | undefined {
  const address = written.trim();
  // A browser ignores spaces and controls inside a scheme, so a relative address may have no colon before its path.
  return /^(https?:\/\/|mailto:)\S+$|^[^\s:]+$|^[^\s:/?#]*[/?#]\S*$/i.test(address) ? address : undefined;
}
