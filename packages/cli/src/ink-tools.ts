// This is built into a file of its own, which the tools load only for ink, and in the thread that compiles it.
import { inkToolsFor } from '@emptydesk/tools';
import { DISK } from './files/disk';

export const { compile, open, startHelper } = inkToolsFor(DISK);
