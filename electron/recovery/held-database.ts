// SQLite does not notice when another program, such as a sync tool or `cp`, changes its files, so this module does.
import { closeSync, fstatSync, openSync, readFileSync, readSync, realpathSync, rmSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../engine/core/refusal.ts';
import { changeStampOf, Database } from '../database/database.ts';

/** The log is checkpointed at this size. SQLite's own checkpoint is off, since it would miss a replaced file. */
const LONGEST_LOG_BYTES = 4 * 2 ** 20;
/** A database up to this size fits in SQLite's cache of 16 MB. */
const SMALL_BYTES = 14 * 2 ** 20;
const HEADER = { bytes: 100, journalMode: 18, pageCount: 28, schemaVersion: 40 };
const WAL_MODE = 2;

/** A span locates, in the file, the page that holds the database's change stamp. */
interface Span {
  start: number;
  length: number;
}

/** A mark records the state of a database's files, so that a later change by another program can be noticed. */
export interface Mark {
  /** The ids are the device and inode numbers of the database file, its log and the log's index. */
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

/** Reads a file's header, change stamp and size directly, without SQLite. Any change to the data changes the result. */
export function contentsOf(descriptor: number, { start, length }: Span): string {
  const bytes = Buffer.alloc(HEADER.bytes + length);
  readSync(descriptor, bytes, 0, HEADER.bytes, 0);
  readSync(descriptor, bytes, HEADER.bytes, length, start);
  return bytes.toString('latin1') + fstatSync(descriptor).size;
}

/** WAL mode tells the live file from a backup, which is never in that mode. */
export const isInWalMode = (contents: string): boolean => contents.charCodeAt(HEADER.journalMode) === WAL_MODE;

/** This connection stops writing to the main file once another program replaces or overwrites its files. */
export class HeldDatabase extends Database {
  /** `onDisplaced` is called after a transaction that found the files changed, and so was written only to the log. */
  onDisplaced?: () => void;
  /** These are the paths of the database file, its log and the log's index. */
  readonly #names: string[];
  /** The descriptor lasts as long as the connection, since closing any descriptor of a file drops SQLite's locks. */
  readonly #descriptor: number;
  /** This read-only connection closes last, which stops SQLite from folding the log into the file on closing. */
  readonly #bystander: Sqlite.Database;
  #mark: Mark;
  #isLent = false;
  /** This is SQLite's `data_version` from when every page was last cached. A new one means the cache was emptied. */
  #versionInMemory?: number;

  /** If `expected` is given, the constructor refuses files that differ from that mark. */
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

  /** Says whether a program other than SQLite has written into the file in place, as `cp` does. */
  isOverwritten(): boolean {
    if (this.#isLent || contentsOf(this.#descriptor, this.#mark.span) === this.#mark.contents) return false;
    try {
      // The change is harmless if another SQLite program only folded in our log, which leaves one of our stamps.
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

  /** Says whether the file or its log has been overwritten, replaced, moved or deleted. */
  isDisplaced(): boolean {
    if (this.#isLent) return false;
    return this.#names.some((name, index) => idOf(name) !== this.#mark.ids[index]) || this.isOverwritten();
  }

  /** Stops watching the file and making checkpoints until `takeBack`, because a job is about to write to it. */
  lend(): Mark {
    this.#isLent = true;
    return this.#mark;
  }

  /** `isTrusted` says that any change to the file was made by the job that it was lent to. */
  takeBack(isTrusted: boolean): void {
    this.#isLent = false;
    if (isTrusted && this.sqlite.open) this.#renewMark();
  }

  /** Reads a small database wholly into SQLite's cache, so that its data can be rescued if the file is overwritten. */
  readIntoMemory(): void {
    if (this.#isLent || this.isOverwritten()) return;
    try {
      const version = pragma(this.sqlite, 'data_version');
      if (version !== this.#versionInMemory && this.#bytes <= SMALL_BYTES) this.sqlite.serialize();
      this.#versionInMemory = version;
    } catch {
      // The error is ignored here, because the next query that needs the file will report it.
    }
  }

  /** Compacting a database this small delays neither a move nor quitting noticeably. */
  get isQuickToCompact(): boolean {
    return this.#bytes - this.#freeBytes <= SMALL_BYTES;
  }

  /** Compacting is worthwhile once so much of the file is free that new games would not soon fill it. */
  get hasRoomToGiveBack(): boolean {
    return this.#freeBytes > this.#bytes / 4;
  }

  override transaction<T>(body: () => T): T {
    try {
      return super.transaction(body);
    } catch (error) {
      // A rollback drops the changed pages from SQLite's cache, so the file must be read into memory again.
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
    this.#renewMark();
    this.readIntoMemory();
  }

  override close(): void {
    const isOurs = !this.#isLent && !this.isDisplaced();
    for (const connection of isOurs ? [this.#bystander, this.sqlite] : [this.sqlite, this.#bystander])
      connection.close();
    closeSync(this.#descriptor);
  }

  /** The log is deleted, or SQLite would apply it to the replacement file. Copy the data elsewhere first. */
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

  #renewMark(): void {
    try {
      this.#mark = { ...this.#mark, ...this.#look() };
    } catch {
      // The old mark is kept, so the file counts as overwritten if it has changed.
    }
  }
}
