// SQLite assumes that nobody but SQLite touches its files. A sync tool or a copy by hand breaks that assumption.
import { closeSync, fstatSync, openSync, readFileSync, readSync, realpathSync, rmSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../engine/core/refusal.ts';
import { changeStampOf, Database } from '../database/database.ts';

/** SQLite's own limit for a log, which it is not left to apply because it would not look at the file first. */
const LONGEST_LOG_BYTES = 4 * 2 ** 20;
/** A database up to this size fits in SQLite's cache of 16 MB. */
const SMALL_BYTES = 14 * 2 ** 20;
const HEADER = { bytes: 100, journalMode: 18, pageCount: 28, schemaVersion: 40 };
const WAL_MODE = 2;

/** The bytes of the page that holds the stamp. */
interface Span {
  start: number;
  length: number;
}

/** What a database's files were when last seen. */
export interface Mark {
  /** The identities of the file, its log and the log's index. */
  ids: (string | undefined)[];
  span: Span;
  contents: string;
}

function idOf(file: string): string | undefined {
  try {
    const { dev, ino } = statSync(file, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

const pragma = (sqlite: Sqlite.Database, name: string): number => Number(sqlite.pragma(name, { simple: true }));

export function stampSpan(sqlite: Sqlite.Database): Span {
  const page = sqlite.prepare(`SELECT rootpage FROM sqlite_schema WHERE name = 'edition'`).pluck().get();
  const length = pragma(sqlite, 'page_size');
  return { start: (Number(page ?? 1) - 1) * length, length };
}

/** A file's header, stamp and size, read past SQLite and its log. Every change of the data changes the stamp. */
export function contentsOf(descriptor: number, { start, length }: Span): string {
  const bytes = Buffer.alloc(HEADER.bytes + length);
  readSync(descriptor, bytes, 0, HEADER.bytes, 0);
  readSync(descriptor, bytes, HEADER.bytes, length, start);
  return bytes.toString('latin1') + fstatSync(descriptor).size;
}

/** The live file is always in WAL mode, and a backup never is. */
export const isInWalMode = (contents: string): boolean => contents.charCodeAt(HEADER.journalMode) === WAL_MODE;

/** A connection that can tell when its files are no longer its own, and then never writes into another's file. */
export class HeldDatabase extends Database {
  /** Called after a transaction that finds the files changed. The transaction itself went only to the log. */
  onDisplaced?: () => void;
  /** The file, its log and the log's index, by name. */
  readonly #names: string[];
  /** It stays open as long as the connection, since closing any descriptor of a file drops SQLite's locks on it. */
  readonly #descriptor: number;
  /** SQLite folds the log into the file as the last connection closes, unless that one is read-only like this. */
  readonly #bystander: Sqlite.Database;
  #mark: Mark;
  #isLent = false;
  /** SQLite's `data_version` when every page was last read. It changes whenever the cache is emptied. */
  #versionInMemory?: number;

  /** With `expected`, it refuses to open any files but the marked ones. */
  constructor(file: string, expected?: Mark) {
    const real = realpathSync(file);
    const names = [file, `${real}-wal`, `${real}-shm`];
    const descriptor = openSync(file, 'r');
    try {
      const isMoved = expected?.ids.some((id, index) => id !== idOf(names[index]));
      if (isMoved || (expected && contentsOf(descriptor, expected.span) !== expected.contents))
        throw new Refusal('dataClosed');
      super(file);
    } catch (error) {
      closeSync(descriptor);
      throw error;
    }
    [this.#names, this.#descriptor] = [names, descriptor];
    this.sqlite.pragma('wal_autocheckpoint = 0');
    this.sqlite.pragma('journal_size_limit = 0');
    this.#bystander = new Sqlite(file, { readonly: true });
    pragma(this.#bystander, 'user_version');
    this.#mark = { ids: names.map(idOf), ...this.#look() };
  }

  /** Whether something other than SQLite has written into the file itself, as `cp` does. */
  isOverwritten(): boolean {
    if (this.#isLent || contentsOf(this.#descriptor, this.#mark.span) === this.#mark.contents) return false;
    try {
      // Another program that uses SQLite may fold our log into the file, which then holds one of our own states.
      const now = this.#look();
      const header = Buffer.from(now.contents, 'latin1');
      const stamp = /[0-9A-F]{16}/.exec(now.contents)?.[0];
      const isOurs =
        isInWalMode(now.contents) &&
        header.readUInt32BE(HEADER.schemaVersion) === pragma(this.sqlite, 'schema_version') &&
        header.readUInt32BE(HEADER.pageCount) * now.span.length === fstatSync(this.#descriptor).size &&
        (stamp === changeStampOf(this.sqlite)?.slice(0, 16) ||
          (stamp !== undefined && readFileSync(this.#names[1]).includes(stamp)));
      if (isOurs) this.#mark = { ...this.#mark, ...now };
      return !isOurs;
    } catch {
      return true;
    }
  }

  /** Whether the file or its log has been overwritten, replaced, moved or deleted. */
  isDisplaced(): boolean {
    if (this.#isLent) return false;
    return this.#names.some((name, index) => idOf(name) !== this.#mark.ids[index]) || this.isOverwritten();
  }

  /** Leaves the watching and the checkpoints to a job, until `takeBack`. */
  lend(): Mark {
    this.#isLent = true;
    return this.#mark;
  }

  /** `isTrusted` says that whatever has changed in the file was the job's doing. */
  takeBack(isTrusted: boolean): void {
    this.#isLent = false;
    if (isTrusted && this.sqlite.open) this.#remark();
  }

  /** A file that is overwritten takes its data with it, unless every page is in SQLite's cache by then. */
  readIntoMemory(): void {
    if (this.#isLent || this.isOverwritten()) return;
    try {
      const version = pragma(this.sqlite, 'data_version');
      if (version !== this.#versionInMemory && this.#bytes <= SMALL_BYTES) this.sqlite.serialize();
      this.#versionInMemory = version;
    } catch {
      // A file that cannot be read is reported by whatever needs it next.
    }
  }

  /** Whether the data is so small that compacting it holds up neither a move nor a quit. */
  get isQuickToCompact(): boolean {
    return this.#bytes - this.#freeBytes <= SMALL_BYTES;
  }

  /** Whether so much of the file is free that new games would not soon fill it. */
  get hasRoomToGiveBack(): boolean {
    return this.#freeBytes > this.#bytes / 4;
  }

  override transaction<T>(body: () => T): T {
    try {
      return super.transaction(body);
    } catch (error) {
      // A rollback drops from the cache the pages that it had changed.
      this.#versionInMemory = undefined;
      if (!this.sqlite.inTransaction) this.readIntoMemory();
      throw error;
    }
  }

  protected override afterTransaction(): void {
    if (this.isDisplaced()) this.onDisplaced?.();
    else if ((statSync(this.#names[1], { throwIfNoEntry: false })?.size ?? 0) > LONGEST_LOG_BYTES)
      this.owesCheckpoint = true;
    super.afterTransaction();
  }

  override checkpoint(): void {
    if (this.#isLent || this.isOverwritten()) return;
    super.checkpoint();
    this.#remark();
    this.readIntoMemory();
  }

  override close(): void {
    const isOurs = !this.#isLent && !this.isDisplaced();
    for (const connection of isOurs ? [this.#bystander, this.sqlite] : [this.sqlite, this.#bystander])
      connection.close();
    closeSync(this.#descriptor);
  }

  /** For when all that it holds is kept elsewhere. Beside another's file, its log would be taken for that file's. */
  closeWithoutLog(): void {
    const own = this.#names.filter((name, index) => index > 0 && idOf(name) === this.#mark.ids[index]);
    this.close();
    for (const name of own) rmSync(name, { force: true });
  }

  get #bytes(): number {
    return pragma(this.sqlite, 'page_count') * pragma(this.sqlite, 'page_size');
  }

  get #freeBytes(): number {
    return pragma(this.sqlite, 'freelist_count') * pragma(this.sqlite, 'page_size');
  }

  #look(): Omit<Mark, 'ids'> {
    const span = stampSpan(this.sqlite);
    return { span, contents: contentsOf(this.#descriptor, span) };
  }

  #remark(): void {
    try {
      this.#mark = { ...this.#mark, ...this.#look() };
    } catch {
      // The old mark stands, so the file counts as overwritten if it has changed.
    }
  }
}
