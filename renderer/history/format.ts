import type { GameSummary, Origin, Seat } from '../../electron/contract/index.ts';
import { list, t } from '../app/i18n.ts';
import { useProfiles } from '../app/profiles.ts';
import { formatRulesKey } from '../games/format-rules.ts';

export function formatPlayers({ seats }: GameSummary): string {
  if (seats.length === 2) return t('history.versus', { first: seats[0].name, second: seats[1].name });
  const host = seats.find((seat) => seat.profileId !== null) ?? seats[0];
  return t('history.withOthers', { name: host.name, count: seats.length - 1 });
}

export function formatLength({ rounds }: GameSummary): string {
  return t('count.rounds', rounds);
}

export function formatStatus({ status, winner, seats }: GameSummary): string {
  if (status !== 'finished') return t(`outcome.${status}`);
  return winner === null ? t('outcome.drawn') : t('history.wonBy', { name: seats[winner].name });
}

/** What sets a game apart from an ordinary one. */
export function formatMarks({ game, origin, coached, rules }: GameSummary): string[] {
  return [
    origin === 'played' ? '' : t(`origin.${origin}`),
    formatRulesKey(game, rules),
    coached ? t('coach.marked') : '',
  ].filter(Boolean);
}

/** What abandoning a game costs, and whom: every profile at its table. */
export function formatAbandoning(seats: Seat[], origin?: Origin): string {
  const names = seats.flatMap(({ profileId }) => useProfiles().byId(profileId)?.name ?? []);
  if (origin === 'daily') return t('today.abandons', { name: list(names) });
  return names.length > 0 ? t('abandon.costs', { names: list(names) }, names.length) : t('abandon.costsNobody');
}
