import { readName } from '../../engine/read-record.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Footprint, Profile, ProfileFields } from '../contract.ts';
import type { Database } from './database.ts';

/** Names with the same key are one name. Going through upper case folds the likes of ß and final sigma. */
function nameKey(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

function checkedName(db: Database, typed: string, ownId: number | null): { name: string; key: string } {
  const name = readName(typed.normalize('NFC'));
  const key = nameKey(name);
  const taken = db.get<{ name: string }>('SELECT name FROM profiles WHERE name_key = ? AND id IS NOT ?', key, ownId);
  if (taken) throw new Refusal('nameTaken', { name: taken.name });
  return { name, key };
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
    ...checkedName(db, fields.name, null),
  });
  return getProfile(db, id);
}

/** Games that have ended keep the name that they were played under. */
export function updateProfile(db: Database, id: number, fields: ProfileFields): void {
  const params = { ...fields, ...checkedName(db, fields.name, id), id };
  db.transaction(() => {
    db.run(
      'UPDATE profiles SET name = :name, name_key = :key, gender = :gender, colour = :colour WHERE id = :id',
      params,
    );
    db.run(
      `UPDATE accounts SET name = :name, gender = :gender
       WHERE profile_id = :id AND (SELECT status FROM games WHERE id = game_id) = 'unfinished'`,
      params,
    );
  });
}

const SHARED_WITH_ANOTHER_PROFILE = `EXISTS (
  SELECT 1 FROM accounts AS other WHERE other.game_id = accounts.game_id AND other.profile_id <> accounts.profile_id)`;

export function profileFootprint(db: Database, id: number): Footprint {
  const [{ games, shared }] = db.all<{ games: number; shared: number }>(
    `SELECT count(*) AS games, total(${SHARED_WITH_ANOTHER_PROFILE}) AS shared FROM accounts WHERE profile_id = ?`,
    id,
  );
  return { own: games - shared, shared };
}

/** In a game that stays, the seat keeps its name and becomes a guest's. */
export function deleteProfile(db: Database, id: number): void {
  db.transaction(() => {
    db.run(
      `DELETE FROM games WHERE id IN (
         SELECT game_id FROM accounts WHERE profile_id = ? AND NOT ${SHARED_WITH_ANOTHER_PROFILE})`,
      id,
    );
    db.run('DELETE FROM profiles WHERE id = ?', id);
  });
}
