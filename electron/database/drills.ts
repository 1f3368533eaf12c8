// A profile has one row per drill key (the `likeness` column), so the table stays small however much is played.
import type { Drill } from '../../engine/coach/drills.ts';
import type { GameId } from '../../engine/core/codes.ts';
import { writeRecord, type GameRecord } from '../../engine/records/record.ts';
import type { Database } from './database.ts';

export interface DrillSet {
  profileId: number;
  game: GameId;
}

export interface StoredDrill {
  drillKey: string;
  // An own drill comes from one of the profile's games. Other rows keep only a schedule, for a drill that comes with
  // the app or that no game gives any more.
  isOwn: 0 | 1;
  /** Of two own drills, the one whose game ended later has the higher finish. */
  finish: number | null;
  habit: string | null;
  /** The card is the scheduler's state as JSON, and is null until the drill has been answered. */
  card: string | null;
  answeredOn: string;
  dueOn: string;
  isDue: 0 | 1;
}

const IN_SET = 'profile_id = :profileId AND game = :game';
/** A drill that was answered on a future date counts as due, so that a wrong clock cannot hide it until that date. */
const DRILLS = `SELECT likeness AS drillKey, finish IS NOT NULL AS isOwn, finish, habit, card, answered_on AS answeredOn, due_on AS dueOn,
  due_on <= :today OR answered_on > :today AS isDue FROM drills WHERE ${IN_SET}`;

// Saves a game's mistakes as drills. If several games give the same drill, the position from the game that ended last
// is kept. A drill is due at once if that game ended after the drill's last answer.
export function saveDrills(
  db: Database,
  drillSet: DrillSet,
  gameId: number,
  record: GameRecord,
  drills: Drill[],
): void {
  const finish = db.get<{ id: number }>('SELECT id FROM finishes WHERE game_id = ?', gameId)?.id ?? 0;
  // A newer coach may find other mistakes in the game, so its earlier drills go, apart from those that have a schedule.
  db.run(`UPDATE drills SET finish = NULL, position = NULL WHERE ${IN_SET} AND finish = :finish AND card IS NULL`, {
    ...drillSet,
    finish,
  });
  for (const drill of drills) {
    const position = writeRecord({ ...record, steps: record.steps.slice(0, drill.step) }, false);
    db.run(
      `INSERT INTO drills (profile_id, game, likeness, finish, habit, loss, position)
       VALUES (:profileId, :game, :drillKey, :finish, :habit, :loss, :position)
       ON CONFLICT DO UPDATE SET finish = :finish, habit = :habit, loss = :loss, position = :position,
         due_on = iif(:finish > answered_after, '', due_on)
       WHERE finish IS NULL OR :finish > finish`,
      { ...drillSet, ...drill, finish, position },
    );
  }
}

/** Drills that have been answered before come first. New drills follow, those of the latest game first. */
export function listDrills(db: Database, drillSet: DrillSet, today: string): StoredDrill[] {
  return db.all(`${DRILLS} ORDER BY card IS NULL, due_on, finish DESC, loss DESC`, { ...drillSet, today });
}

export const hasDrills = (db: Database, profileId: number): boolean =>
  db.get('SELECT 1 FROM drills WHERE profile_id = ? AND (finish IS NOT NULL OR card IS NOT NULL)', profileId) !==
  undefined;

export function findDrill(db: Database, drillSet: DrillSet, drillKey: string, today: string): StoredDrill | undefined {
  return db.get(`${DRILLS} AND likeness = :drillKey`, { ...drillSet, drillKey, today });
}

/** A drill's position is the text of a game record that stops just before the choice. */
export function loadPosition(db: Database, drillSet: DrillSet, drillKey: string): string | undefined {
  const sql = `SELECT position FROM drills WHERE ${IN_SET} AND likeness = :drillKey`;
  return db.get<{ position: string | null }>(sql, { ...drillSet, drillKey })?.position ?? undefined;
}

export function saveAnswer(
  db: Database,
  drillSet: DrillSet,
  answer: { drillKey: string; card: string; today: string; dueOn: string },
): void {
  db.run(
    `INSERT INTO drills (profile_id, game, likeness, card, answered_on, answered_after, due_on)
     VALUES (:profileId, :game, :drillKey, :card, :today, (SELECT coalesce(max(id), 0) FROM finishes), :dueOn)
     ON CONFLICT DO UPDATE SET card = :card, answered_on = :today, answered_after = excluded.answered_after, due_on = :dueOn`,
    { ...drillSet, ...answer },
  );
}
