// Bytes to text: UTF-8, unless a byte-order mark says otherwise.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../../engine/core/refusal.ts';
import { countLineEnds } from '../../engine/records/json.ts';
import { RECORD_LIMITS } from '../../engine/records/read-record.ts';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** A line's text, which may turn out to be unreadable. */
export type Line = () => string;

const LINE_END = /[\r\n]/;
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

/** Reads by the line, or all that is left at once. One bad line spoils no other. */
export class TextReader {
  /** How many line ends have gone by. */
  lineEnds = 0;
  readonly #source: AsyncIterator<string>;
  #pending = '';
  #afterReturn = false;
  #isInOverlongLine = false;

  constructor(chunks: Chunks) {
    this.#source = bytesOf(chunks);
  }

  /** Undefined at the end. An overlong line is given up as soon as it passes the limit. */
  async line(): Promise<Line | undefined> {
    await this.#leaveOverlongLine();
    const bytes = await this.#takeUntil(LINE_END);
    this.#isInOverlongLine = bytes.length > RECORD_LIMITS.bytes;
    const isEnded = !this.#isInOverlongLine && this.#takeLineEnd();
    return isEnded || bytes ? lineOf(bytes) : undefined;
  }

  /** Passes over any number of blank lines in one go, up to the limit of size. */
  async skipBlanks(): Promise<void> {
    await this.#leaveOverlongLine();
    const blanks = await this.#takeUntil(/[^ \t\r\n]/);
    checkSize(blanks.length);
    this.lineEnds += countLineEnds(blanks);
  }

  /** All that is left, as one text. `bytesBefore` count towards its limit. */
  async rest(bytesBefore = 0): Promise<string> {
    const bytes = await this.#takeUntil(undefined);
    checkSize(bytesBefore + bytes.length);
    return lineOf(bytes)();
  }

  /** Closes the source, if it has not been read to its end. */
  async close(): Promise<void> {
    await this.#source.return?.();
  }

  /** It stops early at the end of the input, or once it has more than the limit. */
  async #takeUntil(end: RegExp | undefined): Promise<string> {
    let taken = '';
    while (taken.length <= RECORD_LIMITS.bytes && (await this.#fill())) {
      const at = end ? this.#pending.search(end) : -1;
      taken += at < 0 ? this.#pending : this.#pending.slice(0, at);
      this.#pending = at < 0 ? '' : this.#pending.slice(at);
      if (at >= 0) break;
    }
    return taken;
  }

  /** False at the end of the input. */
  async #fill(): Promise<boolean> {
    for (;;) {
      // The second half of a CRLF may come in a later chunk, which a person at a terminal has yet to type.
      if (this.#afterReturn && this.#pending !== '') {
        if (this.#pending.startsWith('\n')) this.#pending = this.#pending.slice(1);
        this.#afterReturn = false;
      }
      if (this.#pending !== '') return true;
      const next = await this.#source.next();
      if (next.done) return false;
      this.#pending = next.value;
    }
  }

  #takeLineEnd(): boolean {
    if (!LINE_END.test(this.#pending.charAt(0))) return false;
    this.#afterReturn = this.#pending.startsWith('\r');
    this.#pending = this.#pending.slice(1);
    this.lineEnds++;
    return true;
  }

  async #leaveOverlongLine(): Promise<void> {
    while (this.#isInOverlongLine) {
      const bytes = await this.#takeUntil(LINE_END);
      this.#isInOverlongLine = !this.#takeLineEnd() && bytes !== '';
    }
  }
}
