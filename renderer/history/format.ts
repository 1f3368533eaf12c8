import type { AvatarColour, GameSummary, Origin, Rivalry, Seat } from '../../electron/contract/index.ts';
import { OPPONENTS } from '../../electron/contract/values.ts';
import type { Opponent } from '../../engine/core/bot.ts';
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

interface Description {
  name: string;
  colour?: AvatarColour;
  computer?: Opponent;
}

/** All guests count as one opponent, and so do all seats of one computer character. */
export function describeOpponent({ opponent, name }: Pick<Rivalry, 'opponent' | 'name'>): Description {
  const [kind, id] = opponent.split(':');
  const computer = OPPONENTS.find((known) => known === id);
  if (computer) return { name: t(`opponent.${computer}.name`), computer };
  return kind === 'guest' ? { name: t('setup.guest') } : { name, colour: useProfiles().byId(Number(id))?.colour };
}
