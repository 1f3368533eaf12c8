// A profile has one row for each likeness, so the table stays small however many games feed it.
import type { Drill } from '../../engine/coach/drills.ts';
import type { GameId } from '../../engine/games.ts';
import type { Database } from './database.ts';

/** One profile's drills of one game. */
export interface Deck {
  profileId: number;
  game: GameId;
}

export interface StoredDrill {
  likeness: string;
  /** Null for a starter. */
  gameId: number | null;
  step: number;
  habit: string;
  /** The scheduler's state as JSON, once it has been answered. */
  card: string | null;
  isDue: 0 | 1;
}

/** An answer that lies in the future was given under a wrong clock, which must not hide the drill until then. */
const IS_DUE = '(due_on <= :today OR answered_on > :today)';
const IN_DECK = 'profile_id = :profileId AND game = :game';
const DRILLS = `SELECT likeness, game_id AS gameId, step, habit, card, ${IS_DUE} AS isDue FROM drills WHERE ${IN_DECK}`;

/** The same slip in a later game takes the old one's place, and is due at once. */
export function saveDrills(db: Database, deck: Deck, gameId: number, drills: Drill[]): void {
  db.run(
    `DELETE FROM drills WHERE game_id = :gameId AND ${IN_DECK} AND likeness NOT IN (SELECT value FROM json_each(:kept))`,
    { ...deck, gameId, kept: JSON.stringify(drills.map(({ likeness }) => likeness)) },
  );
  for (const drill of drills) {
    db.run(
      `INSERT INTO drills (profile_id, game, likeness, game_id, step, habit, loss)
       VALUES (:profileId, :game, :likeness, :gameId, :step, :habit, :loss)
       ON CONFLICT DO UPDATE SET game_id = :gameId, step = :step, loss = :loss, due_on = iif(:gameId > game_id, '', due_on)
       WHERE :gameId >= game_id`,
      { ...deck, ...drill, gameId },
    );
  }
}

/** Those that are coming back first, and then new ones from the latest game on. */
export function listDrills(db: Database, deck: Deck, today: string): StoredDrill[] {
  return db.all(`${DRILLS} ORDER BY card IS NULL, due_on, game_id DESC, loss DESC`, { ...deck, today });
}

export function findDrill(db: Database, deck: Deck, likeness: string, today: string): StoredDrill | undefined {
  return db.get(`${DRILLS} AND likeness = :likeness`, { ...deck, likeness, today });
}

export function countOwnDue(db: Database, deck: Deck, today: string): number {
  const sql = `SELECT count(*) AS due FROM drills WHERE ${IN_DECK} AND game_id IS NOT NULL AND ${IS_DUE}`;
  return db.all<{ due: number }>(sql, { ...deck, today })[0].due;
}

export function saveAnswer(
  db: Database,
  deck: Deck,
  answer: { likeness: string; card: string; today: string; dueOn: string },
): void {
  db.run(
    `INSERT INTO drills (profile_id, game, likeness, card, answered_on, due_on)
     VALUES (:profileId, :game, :likeness, :card, :today, :dueOn)
     ON CONFLICT DO UPDATE SET card = :card, answered_on = :today, due_on = :dueOn`,
    { ...deck, ...answer },
  );
}
