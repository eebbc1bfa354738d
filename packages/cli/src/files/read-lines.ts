import { decodeNarrow, wideEncoding } from './decode';

/** Far more than any answer may have. The rest of a longer line is dropped, so no input can fill the memory. */
const MAX_LINE_LENGTH = 64 * 1024;

/** The lines of a stream as they arrive, in any encoding that `decode` knows and with any line ending. */
export async function* readLines(stream: AsyncIterable<Buffer>): AsyncGenerator<string, void> {
  let wide: InstanceType<typeof TextDecoder> | undefined | null = null;
  let line = '';
  let afterReturn = false;
  // Narrow text is split as raw bytes and decoded a line at a time, since only a whole line shows its encoding.
  const finished = (text: string): string => (wide ? text : decodeNarrow(Buffer.from(text, 'latin1')));
  for await (const chunk of stream) {
    if (wide === null) {
      const encoding = wideEncoding(chunk);
      wide = encoding && new TextDecoder(encoding);
    }
    const text: string = wide ? wide.decode(chunk, { stream: true }) : chunk.toString('latin1');
    const pieces = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/);
    if (text !== '') afterReturn = text.endsWith('\r');
    for (const [index, piece] of pieces.entries()) {
      if (line.length < MAX_LINE_LENGTH) line += piece;
      if (index === pieces.length - 1) break;
      yield finished(line);
      line = '';
    }
  }
  if (finished(line) !== '') yield finished(line);
}
