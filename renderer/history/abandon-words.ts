import type { Origin, Seat } from '../../electron/contract/index.ts';
import { list, t } from '../app/i18n.ts';
import { useProfiles } from '../app/profiles.ts';

/** What abandoning a game costs, and whom: every profile at its table. */
export function formatAbandoning(seats: Seat[], origin?: Origin): string {
  const names = seats.flatMap(({ profileId }) => useProfiles().byId(profileId)?.name ?? []);
  if (origin === 'daily') return t('today.abandons', { name: list(names) });
  return names.length > 0 ? t('abandon.costs', { names: list(names) }, names.length) : t('abandon.costsNobody');
}
