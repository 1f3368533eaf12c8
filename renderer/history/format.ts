import type { AvatarColour, GameSummary, Match, Outcome, Seat } from '../../electron/contract/index.ts';
import { CHARACTERS } from '../../electron/contract/values.ts';
import type { Character } from '../../engine/core/bot.ts';
import { labels, noun, number, sentences, t, tIfAny } from '../app/i18n.ts';
import { profileName, seatName, shorten, withStrength } from '../app/names.ts';
import { useProfiles } from '../app/profiles.ts';
import { formatRulesKey } from '../games/format-rules.ts';
import { GAME_UIS } from '../games/index.ts';

/** Players change seats between a match's games, so they are always named in the order of its first game. */
function inNamingOrder<Item>(bySeat: Item[], match?: Match): Item[] {
  return [...bySeat.slice(match?.firstSeat), ...bySeat.slice(0, match?.firstSeat ?? 0)];
}

export function formatPlayers(game: GameSummary): string {
  const seats = inNamingOrder(game.seats, game.match);
  if (seats.length === 2) {
    const [first, second] = seats.map((seat) => withStrength(seatName(seat), seat.strength));
    return t('history.versus', { first, second });
  }
  const host = seats.find((seat) => seat.profileId !== null) ?? seats[0];
  return t('history.withOthers', { name: seatName(host), count: seats.length - 1 });
}

/** Gives both scores of a game for two, or both tallies of a match. At a larger table it gives one seat's. */
export function formatScores({ game, seats, match }: GameSummary, seat: number): string {
  const ui = GAME_UIS[game];
  if (seats.length > 2) return match ? t('match.wins', { count: match.wins[seat] }) : ui.formatScore(seats[seat].score);
  const scores = seats.map(({ score }, at) => (match ? number(match.wins[at]) : ui.formatTick(score)));
  const [first, second] = inNamingOrder(scores, match);
  return `${first} – ${second}`;
}

export function formatLength({ rounds }: GameSummary): string {
  return t('count.rounds', { count: rounds });
}

export function formatStatus({ status, winner, seats }: GameSummary): string {
  if (status !== 'finished') return t(`outcome.${status}`);
  return winner === null ? t('outcome.drawn') : t('history.wonBy', { name: seatName(seats[winner]) });
}

/** With more seats than this, a match's score lists only the players who have won a game. */
const MOST_LISTED = 4;

/** Gives "First to 2", and then each player's wins. */
export function formatMatch(match: Match, seats: Seat[]): string {
  const scores = seats.map((seat, at) => ({ name: shorten(seatName(seat)), wins: match.wins[at] }));
  const listed = inNamingOrder(scores, match).filter(({ wins }) => wins > 0 || seats.length <= MOST_LISTED);
  return labels(t('match.firstTo', { count: match.winsNeeded }), ...listed.map((score) => t('match.score', score)));
}

/** Words the result of a game or its match, from the profile's point of view if that profile played. */
export function formatOutcome(game: GameSummary, profileId?: number): { text: string; outcome?: Outcome } {
  const status = game.match?.status ?? game.status;
  if (status !== 'finished') return { text: t(`outcome.${status}`) };
  const own = game.seats.find((seat) => seat.profileId === profileId);
  return own ? { text: t(`outcome.${own.outcome}`), outcome: own.outcome } : { text: formatStatus(game) };
}

/** Returns the label for a coached game, which names the helped players if only some of the people were helped. */
function formatCoached(seats: Seat[], helped: boolean[]): string {
  const people = seats.flatMap((seat, at) => (seat.computer ? [] : { name: seatName(seat), isHelped: helped[at] }));
  const names = people.filter(({ isHelped }) => isHelped).map(({ name }) => name);
  if (names.length === 0) return '';
  return names.length === people.length ? t('coach.marked') : t('coach.markedFor', { names });
}

export function formatOrigin({ origin, harbour }: GameSummary): string {
  if (origin === 'played') return '';
  return (origin === 'harbour' && tIfAny(`harbour.${harbour}.name`)) || t(`origin.${origin}`);
}

/** Gives the ratings of the Otters at a table, each rating once, or nothing if there is no Otter. */
export function formatOtters({ seats }: GameSummary): string {
  const ratings = new Set(seats.flatMap(({ strength }) => strength ?? []));
  return labels(...[...ratings].map((rating) => String(withStrength(noun('opponent.otter.name'), rating))));
}

/** Lists the labels that set a game apart from an ordinary one, or those of its whole `match`. */
export function formatMarks(game: GameSummary, match?: Match): string[] {
  const helped = match?.helped ?? game.seats.map(({ helpedFrom }) => helpedFrom !== null);
  const { takeBacks } = match ?? game;
  return [
    formatOrigin(game),
    formatRulesKey(game.game, game.rules),
    formatCoached(game.seats, helped),
    takeBacks > 0 ? t('takeBack.count', { count: takeBacks }) : '',
  ].filter(Boolean);
}

/** Says what undoing a move would cost, and names every profile at the table, since all of them are affected. */
export function formatUndoCost({ seats, countsFor, match }: GameSummary): string {
  const names = seats.flatMap(({ profileId }) => useProfiles().byId(profileId) ?? []).map(profileName);
  if (countsFor.undo === 'nothing') return '';
  if (countsFor.undo === 'marksScore') return t('challenge.marksScore');
  if (countsFor.undo === 'forfeitsStars') return t('voyage.forfeitsStars');
  if (countsFor.undo === 'spendsDay') return t('today.abandons', { name: names[0] ?? seatName(seats[0]) });
  const cost = names.length > 0 ? t('abandon.costs', { names, count: names.length }) : t('abandon.costsNobody');
  return sentences(cost, match && t('match.endsToo'));
}

interface Description {
  name: string;
  colour?: AvatarColour;
  computer?: Character;
}

/** All guests count as one opponent, and so do all seats of one computer character. */
export function describeOpponent(opponent: string): Description {
  const [kind, id] = opponent.split(':');
  const computer = CHARACTERS.find((known) => known === id);
  if (computer) return { name: t(`opponent.${computer}.name`), computer };
  const profile = kind === 'profile' ? useProfiles().byId(Number(id)) : undefined;
  return { name: profile?.name ?? t('setup.guest'), colour: profile?.colour };
}
