import { Refusal } from '../../engine/core/refusal.ts';
import { currentProfile } from '../database/settings.ts';
import type { AppState } from '../shell/app-state.ts';
import type { Names } from '../training/challenge.ts';

export function ownId({ db }: AppState): number {
  const profile = currentProfile(db);
  if (!profile) throw new Refusal('noProfile');
  return profile.id;
}

export const namesIn =
  (state: AppState): Names =>
  (occupant) =>
    state.t(occupant === 'guest' ? 'setup.guest' : `opponent.${occupant}.name`);
