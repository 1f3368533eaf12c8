import { readName } from '../../engine/read-record.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Profile, ProfileFields } from '../contract.ts';
import type { Database } from './database.ts';

/** Names with the same key are one name. Going through upper case folds the likes of ß and final sigma. */
export function nameKey(name: string): string {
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
