import { createReadStream } from 'node:fs';
import { checkSize } from '../files.ts';

/** A file's lines, one at a time. Unlike readline, it gives up on a line as soon as that passes the limit. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let unfinished = '';
  let afterReturn = false;
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    const text = decoder.decode(chunk, { stream: true });
    // A CRLF that falls across two chunks is still one line end.
    const lines = (afterReturn ? text.replace(/^\n/, '') : text).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith('\r');
    lines[0] = unfinished + lines[0];
    checkSize(lines[0].length);
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  yield unfinished + decoder.decode();
}
