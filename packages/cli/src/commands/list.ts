import { stories } from '@emptydesk/core';
import { endingsFound, type Found } from '@emptydesk/core/player';
import { causeOf, EXIT, report } from '../failure';
import { DataFolder } from '../files/data-folder';
import { readFound } from '../files/endings';
import { DEFAULT_SETTINGS, type Settings, withFlags } from '../files/settings';
import type { Host } from '../host';
import { Screen } from '../terminal/screen';

/** `emptydesk list`. */
export async function list(host: Host, flags: Partial<Settings>): Promise<number> {
  const { endings } = new DataFolder(host.env);
  let found: Found = {};
  try {
    found = readFound(endings);
  } catch (error) {
    report(host, `Cannot use ${endings}. ${causeOf(error)}`);
  }
  const screen = new Screen(host, withFlags(DEFAULT_SETTINGS, flags));
  for (const story of stories) {
    const known = endingsFound(story, found);
    const titles = story.endings.map((ending) => (known.includes(ending) ? ending.title : '???'));
    await screen.paragraph(
      [
        [story.title, screen.chalk.bold],
        [`  emptydesk play ${story.id}`, screen.chalk.cyan],
      ],
      { hang: 2 },
    );
    await screen.paragraph([[`  ${story.blurb}`]], { hang: 2 });
    await screen.paragraph([[`  Endings found: ${known.length} of ${titles.length} (${titles.join(', ')})`]], {
      hang: 2,
    });
    screen.write('\n');
  }
  return EXIT.ok;
}
