import type { AvatarColour, GameSummary, Match, Outcome, Seat } from '../../electron/contract/index.ts';
import { OPPONENTS } from '../../electron/contract/values.ts';
import type { Opponent } from '../../engine/core/bot.ts';
import { list, number, t } from '../app/i18n.ts';
import { useProfiles } from '../app/profiles.ts';
import { formatRulesKey } from '../games/format-rules.ts';

/** Seats go round in a match, so its players are always named in the order of its first game. */
function inNamingOrder<Item>(bySeat: Item[], match?: Match): Item[] {
  return [...bySeat.slice(match?.firstSeat), ...bySeat.slice(0, match?.firstSeat ?? 0)];
}

export function formatPlayers(game: GameSummary): string {
  const seats = inNamingOrder(game.seats, game.match);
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

/** At a larger table than this, only those who have won a game are listed. */
const MOST_LISTED = 4;

/** Gives "First to 2", and then each player's wins. */
export function formatMatch(match: Match, seats: Seat[]): string {
  const scores = seats.map(({ name }, seat) => ({ name, wins: match.wins[seat] }));
  const listed = inNamingOrder(scores, match).filter(({ wins }) => wins > 0 || seats.length <= MOST_LISTED);
  const parts = listed.map(({ name, wins }) => t('match.score', { name, wins: number(wins) }));
  return [t('match.firstTo', match.winsNeeded), ...parts].join(' · ');
}

/** What a row of a list says came of it, for a profile at its table or else for all. A match stands for its games. */
export function formatOutcome(game: GameSummary, profileId?: number): { text: string; outcome?: Outcome } {
  const status = game.match?.status ?? game.status;
  if (status !== 'finished') return { text: t(`outcome.${status}`) };
  const own = game.seats.find((seat) => seat.profileId === profileId);
  return own ? { text: t(`outcome.${own.outcome}`), outcome: own.outcome } : { text: formatStatus(game) };
}

/** Where several people played and only some were helped, the mark names them. */
function formatCoached(seats: Seat[], helped: boolean[]): string {
  const people = seats.flatMap(({ name, computer }, seat) => (computer ? [] : { name, isHelped: helped[seat] }));
  const names = people.filter(({ isHelped }) => isHelped).map(({ name }) => name);
  if (names.length === 0) return '';
  return names.length === people.length ? t('coach.marked') : t('coach.markedFor', { names: list(names) });
}

export const formatOrigin = ({ origin }: GameSummary): string => (origin === 'played' ? '' : t(`origin.${origin}`));

/** What sets a game apart from an ordinary one. A row that stands for a match passes the help of all its games. */
export function formatMarks(
  game: GameSummary,
  helped = game.seats.map(({ helpedFrom }) => helpedFrom !== null),
): string[] {
  return [formatOrigin(game), formatRulesKey(game.game, game.rules), formatCoached(game.seats, helped)].filter(Boolean);
}

/** What Undo costs, and whom: every profile at the table. */
export function formatUndoCost({ seats, countsFor, match }: GameSummary): string {
  const names = seats.flatMap(({ profileId }) => useProfiles().byId(profileId)?.name ?? []);
  if (countsFor.undo === 'nothing') return '';
  if (countsFor.undo === 'marksScore') return t('challenge.marksScore');
  if (countsFor.undo === 'spendsDay') return t('today.abandons', { name: list(names) });
  const cost = names.length > 0 ? t('abandon.costs', { names: list(names) }, names.length) : t('abandon.costsNobody');
  return match ? `${cost} ${t('match.endsToo')}` : cost;
}

interface Description {
  name: string;
  colour?: AvatarColour;
  computer?: Opponent;
}

/** All guests count as one opponent, and so do all seats of one computer character. */
export function describeOpponent(opponent: string): Description {
  const [kind, id] = opponent.split(':');
  const computer = OPPONENTS.find((known) => known === id);
  if (computer) return { name: t(`opponent.${computer}.name`), computer };
  const profile = kind === 'profile' ? useProfiles().byId(Number(id)) : undefined;
  return { name: profile?.name ?? t('setup.guest'), colour: profile?.colour };
}
