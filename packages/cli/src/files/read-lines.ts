import { DecodeError, StreamDecoder } from '@emptydesk/core/formats';
import { Failure } from '@emptydesk/tools/failure';

/** Far more than any answer may have. The rest of a longer line is dropped, so no input can fill the memory. */
const MAX_LINE_LENGTH = 64 * 1024;

/** The lines of a stream as they arrive. One that is not text is a failure, after those before it have been given. */
export async function* readLines(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  const decoder = new StreamDecoder();
  let line = '';
  try {
    for await (const chunk of stream) {
      for (const piece of decoder.write(chunk)) {
        const isLast = piece.endsWith('\n');
        line += (isLast ? piece.slice(0, -1) : piece).slice(0, MAX_LINE_LENGTH - line.length);
        if (!isLast) continue;
        yield line;
        line = '';
      }
    }
    decoder.end();
  } catch (error) {
    throw error instanceof DecodeError ? new Failure(`Cannot read the answers. ${error.message}`) : error;
  }
  if (line !== '') yield line;
}
