// Tells whether a backup holds something that the live data has lost. Only a few rows of each file are read.
import type Sqlite from 'better-sqlite3';
import type { Backup } from '../contract/index.ts';
import { sqlFor } from '../database/counts-for.ts';
import { reading, type Database } from '../database/database.ts';
import { versionOf } from '../database/migrations.ts';
import { writeValue } from '../database/settings.ts';
import { automaticBackups, checkPlainFiles, highestBackupNumber, lastReplacedAt, numberOf } from './paths.ts';

/**
 * A setting: the highest backup number at the data's last restore, fresh start, upgrade or choice to go on.
 * The player has left the backups up to that one behind on purpose.
 */
const BASELINE = 'backupBaseline';
/** The first database version that counts its changes and has a baseline. */
const COUNTING_VERSION = 4;
/** Of the latest games, and of the unfinished ones. Data without a count has more compared, once, at its upgrade. */
const GAMES_COMPARED = { counting: 10, old: 500 };

export function baselineOf(sqlite: Sqlite.Database): number {
  const value = sqlite.prepare('SELECT value FROM settings WHERE name = ?').pluck().get(BASELINE);
  return Number(value) || 0;
}

/** For a database that is about to become the live one. */
export function setBaseline(db: Database, folder: string): void {
  const highest = highestBackupNumber(folder);
  if (highest > baselineOf(db.sqlite)) writeValue(db, BASELINE, highest);
}

/** How far a database has come. In one line of saves, none of these numbers ever falls. */
interface Progress {
  sqlite: Sqlite.Database;
  /** Whether its version has a count of changes and a baseline. */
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

/** Ids are never used twice, so an earlier copy has each of the data's games up to its last id, and none further on. */
function gamesDisagree(backup: Progress, data: Progress): boolean {
  const columns = `SELECT id, seed, played_at AS playedAt, step_count AS steps, status <> 'unfinished' AS ended FROM games`;
  const games = data.sqlite
    .prepare<[object], { id: number }>(
      `SELECT * FROM (${columns} WHERE id <= :last ORDER BY id DESC LIMIT :most) UNION ALL
       SELECT * FROM (${columns} WHERE status = 'unfinished' AND ${sqlFor('playable')} ORDER BY played_at DESC LIMIT :most)`,
    )
    .all({ last: backup.lastGame, most: GAMES_COMPARED[data.counts ? 'counting' : 'old'] });
  // A game that has ended is another game if both its seed and its date differ. One alone is a changed value.
  const earlier = backup.sqlite.prepare(
    `SELECT 1 FROM games WHERE id = :id AND step_count <= :steps
       AND (status = 'unfinished' OR :ended AND (seed IS :seed OR played_at = :playedAt))`,
  );
  return games.some((game) => game.id <= backup.lastGame && !earlier.get(game));
}

/** The count of changes is not enough: old versions have none, and a copy from another computer has its own. */
function holdsMore(backup: Progress, data: Progress): boolean {
  // Equal stamps do not end the matter, since a log can lay today's stamp over an older file.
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

/** The automatic backups that hold something which this database lacks, the newest first. */
export function backupsAheadOf(sqlite: Sqlite.Database, folder: string): Backup[] {
  const data = progressOf(sqlite);
  // Old versions wrote no baseline. What they set aside tells when the player last replaced the data.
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
      // One that cannot be read tells nothing, and the others still do.
      return [];
    }
  });
  // If the data equals one backup, every later one has a change of some kind.
  const equal = data.counts || !data.stamp ? -1 : compared.findIndex(({ stamp }) => stamp === data.stamp);
  return compared.filter(({ isAhead }, index) => isAhead || index < equal).map(({ backup }) => backup);
}
