// Text is read as UTF-8, unless a byte-order mark says otherwise.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { Refusal } from '../../engine/core/refusal.ts';
import { countLineEnds } from '../../engine/records/json.ts';
import { RECORD_LIMITS } from '../../engine/records/read-record.ts';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Calling a line gives its text, or throws if the line is too long or is not valid text. */
export type Line = () => string;

const LINE_END = /[\r\n]/;
const utf8 = new TextDecoder('utf-8', { fatal: true });

export function checkSize(bytes: number, limit: number = RECORD_LIMITS.bytes): void {
  if (bytes > limit) throw new Refusal('tooLarge', { limit: limit / 2 ** 20 });
}

/** Yields the input's UTF-8 bytes, one to a character, so that lines can be cut and measured before any is decoded. */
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

/** An unreadable line does not affect the other lines. */
export class TextReader {
  lineEnds = 0;
  readonly #source: AsyncIterator<string>;
  #pending = '';
  #afterReturn = false;
  #isInOverlongLine = false;

  constructor(chunks: Chunks) {
    this.#source = bytesOf(chunks);
  }

  /** The result is undefined at the end of the input. Reading an overlong line stops once it passes the limit. */
  async line(): Promise<Line | undefined> {
    await this.#leaveOverlongLine();
    const bytes = await this.#takeUntil(LINE_END);
    this.#isInOverlongLine = bytes.length > RECORD_LIMITS.bytes;
    const isEnded = !this.#isInOverlongLine && this.#takeLineEnd();
    return isEnded || bytes ? lineOf(bytes) : undefined;
  }

  /** Skips blank lines and spaces, and refuses a run of them that is longer than the size limit. */
  async skipBlanks(): Promise<void> {
    await this.#leaveOverlongLine();
    const blanks = await this.#takeUntil(/[^ \t\r\n]/);
    checkSize(blanks.length);
    this.lineEnds += countLineEnds(blanks);
  }

  /** `bytesBefore` is added to the text's size when the size limit is checked. */
  async rest(bytesBefore = 0): Promise<string> {
    const bytes = await this.#takeUntil(undefined);
    checkSize(bytesBefore + bytes.length);
    return lineOf(bytes)();
  }

  async close(): Promise<void> {
    await this.#source.return?.();
  }

  /** Takes bytes up to the first match of `end`, but stops at the end of the input or once the size limit is passed. */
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

  /** Reads more input if none is pending, and returns false at the end of the input. */
  async #fill(): Promise<boolean> {
    for (;;) {
      // The LF of a CRLF is dropped when it arrives. Waiting for it after the CR would stall on a person at a terminal.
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
