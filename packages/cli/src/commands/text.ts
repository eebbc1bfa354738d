import { inertText } from '@emptydesk/core/formats';
import { storyText } from '@emptydesk/core/testing';
import { Limits } from '../authors/limits';
import { search } from '../authors/search';
import { findSubject } from '../authors/subject';
import { attempt } from '../chosen-story';
import { EXIT } from '../failure';
import type { Host } from '../host';

/** `emptydesk text`. */
export async function text(
  host: Host,
  name: string | undefined,
  { seed }: { seed?: readonly string[] },
): Promise<number> {
  const limits = new Limits(host);
  const found = await findSubject(host, { name }, limits);
  if (found.file?.ink) {
    // What an ink line says depends on all that is glued to it, so it takes a search to find the lines.
    const outcome = await search(host, found, limits, { seed, keepsText: true });
    host.stdout.write(inertText(outcome.text ?? ''));
    return outcome.report.stopReason === 'interrupt' ? EXIT.interrupted : EXIT.ok;
  }
  host.stdout.write(inertText(attempt(found, () => storyText({ engine: found.engine, story: found.id, seed }))));
  return EXIT.ok;
}
