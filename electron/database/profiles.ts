import { Refusal } from '../../engine/core/refusal.ts';
import type { Footprint, Profile, ProfileFields } from '../contract/index.ts';
import type { Database } from './database.ts';
import { forgetDrillsOfDay } from './drills-of-day.ts';
import { foldCase, isSameName, nameApart, readTypedName } from './names.ts';

function checkedName(db: Database, typed: string, own?: Profile): { name: string; key: string } {
  // An unchanged name is not checked, because it may date from before today's rules for names.
  if (typed === own?.name) return { name: typed, key: foldCase(typed) };
  const name = readTypedName(typed);
  const taken = listProfiles(db).find((other) => other.id !== own?.id && isSameName(other.name, name));
  if (taken) throw new Refusal('nameTaken', { name: taken.name });
  return { name, key: foldCase(name) };
}

export function listProfiles(db: Database): Profile[] {
  return db.all('SELECT id, name, gender, colour FROM profiles ORDER BY name_key');
}

export function getProfile(db: Database, id: number): Profile {
  const profile = db.get<Profile>('SELECT id, name, gender, colour FROM profiles WHERE id = ?', id);
  if (!profile) throw new Refusal('noProfile');
  return profile;
}

export function createProfile(db: Database, fields: ProfileFields): Profile {
  const id = db.insert('INSERT INTO profiles (name, name_key, gender, colour) VALUES (:name, :key, :gender, :colour)', {
    ...fields,
    ...checkedName(db, fields.name),
  });
  return getProfile(db, id);
}

const OTHER_NAMES = `(SELECT json_group_array(name) FROM accounts AS other
  WHERE other.game_id = accounts.game_id AND other.seat <> accounts.seat)`;

/** A new name also goes into the profile's unfinished games, unless another seat there has it. */
export function updateProfile(db: Database, id: number, fields: ProfileFields): void {
  const params = { ...fields, ...checkedName(db, fields.name, getProfile(db, id)), id };
  db.transaction(() => {
    db.run(
      'UPDATE profiles SET name = :name, name_key = :key, gender = :gender, colour = :colour WHERE id = :id',
      params,
    );
    const seats = db.all<{ gameId: number; others: string }>(
      `SELECT game_id AS gameId, ${OTHER_NAMES} AS others
       FROM accounts JOIN games ON games.id = game_id WHERE profile_id = ? AND status = 'unfinished'`,
      id,
    );
    for (const { gameId, others } of seats) {
      if ((JSON.parse(others) as string[]).some((other) => isSameName(other, params.name))) continue;
      db.run('UPDATE accounts SET name = :name, gender = :gender WHERE game_id = :gameId AND profile_id = :id', {
        ...params,
        gameId,
      });
    }
  });
}

const GAMES_PER_REPORT = 100;

const SHARED_WITH_ANOTHER_PROFILE = `EXISTS (
  SELECT 1 FROM accounts AS other WHERE other.game_id = accounts.game_id AND other.profile_id <> accounts.profile_id)`;

export function profileFootprint(db: Database, id: number): Footprint {
  const [{ games, shared }] = db.all<{ games: number; shared: number }>(
    `SELECT count(*) AS games, total(${SHARED_WITH_ANOTHER_PROFILE}) AS shared FROM accounts WHERE profile_id = ?`,
    id,
  );
  return { own: games - shared, shared };
}

/** Turns the profile's seats into a guest's, and removes its names from the drills of other profiles. */
function forgetNames(db: Database, id: number, guestName: string): void {
  const seats = db.all<{ gameId: number; name: string; others: string }>(
    `SELECT game_id AS gameId, name, ${OTHER_NAMES} AS others FROM accounts WHERE profile_id = ?`,
    id,
  );
  for (const { gameId, others } of seats) {
    const sql = `UPDATE accounts SET identity = 'guest', gender = NULL, name = ? WHERE game_id = ? AND profile_id = ?`;
    db.run(sql, nameApart(guestName, JSON.parse(others) as string[]), gameId, id);
  }
  // Drills are searched separately, because each holds its own copy of the players' names and may outlive its game.
  const current = db.all<{ name: string }>('SELECT name FROM profiles WHERE id = ?', id);
  const names = new Set([...seats, ...current].map(({ name }) => name));
  const drills = db.all<{ rowId: number; players: string }>(
    `SELECT rowid AS rowId, position -> 'players' AS players FROM drills WHERE profile_id <> ? AND json_valid(position)`,
    id,
  );
  for (const drill of drills) {
    const players = JSON.parse(drill.players) as string[];
    if (!players.some((name) => names.has(name))) continue;
    players.forEach((name, seat) => names.has(name) && (players[seat] = nameApart(guestName, players)));
    const sql = `UPDATE drills SET position = json_set(position, '$.players', json(?)) WHERE rowid = ?`;
    db.run(sql, JSON.stringify(players), drill.rowId);
  }
}

/** A game shared with another profile is kept, and the deleted profile's seat goes to a guest called `guestName`. */
export function deleteProfile(db: Database, id: number, guestName = 'Guest', tell?: (share: number) => void): void {
  db.transaction(() => {
    const games = db.all<{ gameId: number }>(
      `SELECT game_id AS gameId FROM accounts WHERE profile_id = ? AND NOT ${SHARED_WITH_ANOTHER_PROFILE}`,
      id,
    );
    games.forEach(({ gameId }, done) => {
      db.run('DELETE FROM games WHERE id = ?', gameId);
      if (done % GAMES_PER_REPORT === 0) tell?.(done / games.length);
    });
    forgetNames(db, id, guestName);
    // Results against guests are recounted, since adding the tallies would count a game that had a guest twice.
    db.run(
      `INSERT OR REPLACE INTO rivalries
       SELECT profile_id, game, rules, 'guest', ?, count(*), sum(outcome = 'won')
       FROM rivalries JOIN results USING (profile_id, game, rules)
       WHERE opponent = ? AND EXISTS (SELECT 1 FROM accounts WHERE game_id = results.game_id AND identity = 'guest')
       GROUP BY profile_id, game, rules`,
      guestName,
      `profile:${id}`,
    );
    db.run('DELETE FROM rivalries WHERE opponent = ?', `profile:${id}`);
    forgetDrillsOfDay(db, id);
    db.run('DELETE FROM profiles WHERE id = ?', id);
  });
}
