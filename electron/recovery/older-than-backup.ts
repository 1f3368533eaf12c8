// Only a few rows of each file are read to find the backups that hold something which the live data has lost.
import type Sqlite from 'better-sqlite3';
import type { Backup } from '../contract/index.ts';
import { sqlFor } from '../database/counts-for.ts';
import { reading, type Database } from '../database/database.ts';
import { versionOf } from '../database/migrations.ts';
import { writeValue } from '../database/stored-values.ts';
import { automaticBackups, checkPlainFiles, highestBackupNumber, lastReplacedAt, numberOf } from './paths.ts';

// This setting stores the highest backup number at the last restore, fresh start, upgrade or choice to go on with older
// data. The player left the backups up to that number behind on purpose, so they are not compared.
const BASELINE = 'backupBaseline';
/** Databases count their changes and store a baseline from this version on. */
const COUNTING_VERSION = 4;
/** Games count their take-backs from this version on. */
const TAKE_BACK_VERSION = 8;
/** This many latest games, and as many unfinished ones, are compared. Old data counts no changes, so needs more. */
const GAMES_COMPARED = { counting: 10, old: 500 };

export function baselineOf(sqlite: Sqlite.Database): number {
  const value = sqlite.prepare('SELECT value FROM settings WHERE name = ?').pluck().get(BASELINE);
  return Number(value) || 0;
}

/** Marks all the present backups as left behind. Call this on a database that is about to become the live one. */
export function setBaseline(db: Database, folder: string): void {
  const highest = highestBackupNumber(folder);
  if (highest > baselineOf(db.sqlite)) writeValue(db, BASELINE, highest);
}

/** Progress measures how far a database has come. Its numbers never fall as long as the same database is played on. */
interface Progress {
  sqlite: Sqlite.Database;
  /** The database's version has a count of changes and a baseline. */
  counts: boolean;
  stamp?: string;
  changes: number;
  baseline: number;
  lastGame: number;
  lastProfile: number;
}

function progressOf(sqlite: Sqlite.Database): Progress {
  const version = versionOf(sqlite);
  const edition = version > 1 ? sqlite.prepare('SELECT * FROM edition').get() : undefined;
  const { stamp, changes = 0 } = (edition ?? {}) as { stamp?: string; changes?: number };
  const lastIds = sqlite.prepare<[], [string, number]>('SELECT name, seq FROM sqlite_sequence').raw().all();
  const { games: lastGame = 0, profiles: lastProfile = 0 } = Object.fromEntries(lastIds);
  return {
    sqlite,
    counts: version >= COUNTING_VERSION,
    stamp,
    changes,
    baseline: baselineOf(sqlite),
    lastGame,
    lastProfile,
  };
}

// Says whether the backup cannot be an earlier copy of the data. Ids are never reused, so an earlier copy has every
// game of the data up to its last id, and none of them at a later step, unless the data has had a take-back since.
function gamesDisagree(backup: Progress, data: Progress): boolean {
  const takeBacks = ({ sqlite }: Progress): string => (versionOf(sqlite) < TAKE_BACK_VERSION ? '0' : 'take_backs');
  const columns = `SELECT id, seed, played_at AS playedAt, step_count AS steps, ${takeBacks(data)} AS takeBacks,
    status <> 'unfinished' AS ended FROM games`;
  const games = data.sqlite
    .prepare<[object], { id: number }>(
      `SELECT * FROM (${columns} WHERE id <= :last ORDER BY id DESC LIMIT :most) UNION ALL
       SELECT * FROM (${columns} WHERE status = 'unfinished' AND ${sqlFor('playable')} ORDER BY played_at DESC LIMIT :most)`,
    )
    .all({ last: backup.lastGame, most: GAMES_COMPARED[data.counts ? 'counting' : 'old'] });
  // An ended game is a different game only if both its seed and date differ. One difference is taken for damage.
  const earlier = backup.sqlite.prepare(
    `SELECT 1 FROM games WHERE id = :id AND (${takeBacks(backup)}, step_count) <= (:takeBacks, :steps)
       AND (status = 'unfinished' OR :ended AND (seed IS :seed OR played_at = :playedAt))`,
  );
  return games.some((game) => game.id <= backup.lastGame && !earlier.get(game));
}

/** The count of changes is not enough: old versions have none, and a copy from another computer has its own. */
function holdsMore(backup: Progress, data: Progress): boolean {
  // The other tests run even if the stamps are equal, because a leftover log can put the latest stamp on an older file.
  const isLater = (backup.changes > 0 && backup.changes >= data.changes) || backup.baseline > data.baseline;
  const profiles = ({ sqlite }: Progress): number =>
    Number(sqlite.prepare('SELECT count(*) FROM profiles WHERE id <= ?').pluck().get(backup.lastProfile));
  return (
    (isLater && backup.stamp !== data.stamp) ||
    backup.lastGame > data.lastGame ||
    backup.lastProfile > data.lastProfile ||
    profiles(backup) < profiles(data) ||
    gamesDisagree(backup, data)
  );
}

/** Lists the automatic backups that hold something which this database lacks, the newest first. */
export function backupsAheadOf(sqlite: Sqlite.Database, folder: string): Backup[] {
  const data = progressOf(sqlite);
  // Old versions stored no baseline, so the files that they set aside are used to tell when the data was last replaced.
  const replacedAt = data.counts ? 0 : lastReplacedAt(folder);
  const compared = automaticBackups(folder).flatMap((backup) => {
    if (data.counts && numberOf(backup) <= data.baseline) return [];
    try {
      checkPlainFiles(backup.file);
      return reading(backup.file, (copy) => {
        const position = progressOf(copy);
        if (!position.counts && backup.time <= replacedAt) return [];
        return [{ backup, stamp: position.stamp, isAhead: holdsMore(position, data) }];
      });
    } catch {
      // A backup that cannot be read is skipped, and the others are still compared.
      return [];
    }
  });
  // Old data has no count of changes. If its stamp equals one backup's, every newer backup must be ahead of it.
  const equal = data.counts || !data.stamp ? -1 : compared.findIndex(({ stamp }) => stamp === data.stamp);
  return compared.filter(({ isAhead }, index) => isAhead || index < equal).map(({ backup }) => backup);
}
