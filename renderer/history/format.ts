import type {
  AvatarColour,
  GameSummary,
  Match,
  Outcome,
  Rivalry,
  Seat,
  TableOpening,
} from '../../electron/contract/index.ts';
import { OPPONENTS } from '../../electron/contract/values.ts';
import type { Opponent } from '../../engine/core/bot.ts';
import { list, number, t } from '../app/i18n.ts';
import { isolate } from '../app/isolate.ts';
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

/** One seat's wins first, and then the best of the others': "2–1". */
function formatMatchScore({ wins }: Match, seat: number): string {
  return `${number(wins[seat])}–${number(Math.max(...wins.toSpliced(seat, 1)))}`;
}

/** "First to 2 · Ada 1–0", from the side of whoever leads. */
export function formatMatch(match: Match, seats: Seat[]): string {
  const most = Math.max(...match.wins);
  const leader = match.wins.indexOf(most);
  const score = formatMatchScore(match, leader);
  const isLevel = match.wins.lastIndexOf(most) !== leader;
  return `${t('match.firstTo', match.winsNeeded)} · ${isLevel ? score : `${isolate(seats[leader].name)} ${score}`}`;
}

/** What a row of a list says came of it, for a profile at its table or else for all. A match stands for its games. */
export function formatOutcome(game: GameSummary, profileId?: number): { text: string; outcome?: Outcome } {
  const status = game.match?.status ?? game.status;
  if (status !== 'finished') return { text: t(`outcome.${status}`) };
  const own = game.seats.find((seat) => seat.profileId === profileId);
  return own ? { text: t(`outcome.${own.outcome}`), outcome: own.outcome } : { text: formatStatus(game) };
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
export function formatAbandoning({ seats, origin, match }: Pick<TableOpening, 'seats' | 'origin' | 'match'>): string {
  const names = seats.flatMap(({ profileId }) => useProfiles().byId(profileId)?.name ?? []);
  if (origin === 'daily') return t('today.abandons', { name: list(names) });
  const cost = names.length > 0 ? t('abandon.costs', { names: list(names) }, names.length) : t('abandon.costsNobody');
  return match ? `${cost} ${t('match.endsToo')}` : cost;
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
