// The script of the process that `emptydesk dev` starts for each draft.
import { checkDraftOnRequest } from '@emptydesk/tools/node';
import { storyFileStores } from './files/data-folder';
import { DISK } from './files/disk';
import { processHost } from './process-host';
import { processLimits } from './process-limits';

const host = processHost(__dirname);

checkDraftOnRequest({
  files: DISK,
  assets: host.assets,
  startLimits: (seconds) => processLimits(host, { seconds }),
  stores: () => storyFileStores(host),
});
