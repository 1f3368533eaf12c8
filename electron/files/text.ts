// Bytes to text: UTF-8, unless a byte-order mark says otherwise.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../../engine/core/refusal.ts';
import { RECORD_LIMITS } from '../../engine/records/read-record.ts';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A line's text, which may turn out to be unreadable. */
export type Line = () => string;

const utf8 = new TextDecoder('utf-8', { fatal: true });

export function checkSize(bytes: number, limit: number = RECORD_LIMITS.bytes): void {
  if (bytes > limit) throw new Refusal('tooLarge', { limit: limit / 2 ** 20 });
}

/** UTF-8 bytes, one to a character, so that lines can be cut and measured before any is decoded. */
async function* bytesOf(chunks: Chunks): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    const bytes = decoder.encoding === 'utf-8' ? chunk : decoder.decode(chunk, { stream: true });
    yield Buffer.from(bytes).toString('latin1');
  }
}

function lineOf(bytes: string): Line {
  return () => {
    checkSize(bytes.length);
    return utf8.decode(Buffer.from(bytes, 'latin1'));
  };
}

export function textOrNothing(line: Line): string | undefined {
  try {
    return line();
  } catch {
    return undefined;
  }
}

/** One bad line spoils no other. An overlong one is given up as soon as it passes the limit. */
export async function* linesOf(chunks: Chunks): AsyncGenerator<Line> {
  /** Undefined while the rest of an overlong line goes by. */
  let unfinished: string | undefined = '';
  let afterReturn = false;
  for await (const bytes of bytesOf(chunks)) {
    // A CRLF that falls across two chunks is still one line end.
    const pieces = (afterReturn ? bytes.replace(/^\n/, '') : bytes).split(/\r\n|\r|\n/);
    afterReturn = bytes.endsWith('\r');
    const last = pieces.pop() ?? '';
    for (const piece of pieces) {
      if (unfinished !== undefined) yield lineOf(unfinished + piece);
      unfinished = '';
    }
    if (unfinished === undefined) continue;
    unfinished += last;
    if (unfinished.length <= RECORD_LIMITS.bytes) continue;
    yield lineOf(unfinished);
    unfinished = undefined;
  }
  if (unfinished) yield lineOf(unfinished);
}

/** All that is left of the lines, as one text. */
export async function joinLines(lines: AsyncIterable<Line>, start = ''): Promise<string> {
  let text = start;
  let bytes = Buffer.byteLength(start);
  for await (const line of lines) {
    const next = line();
    checkSize((bytes += Buffer.byteLength(next) + 1));
    text += `${next}\n`;
  }
  return text;
}
