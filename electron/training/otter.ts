// Unless the players set its rating, the Otter takes theirs as each game starts.
import { mean } from '../../engine/coach/chances.ts';
import { newcomersRating, rangeOf, withinRange } from '../../engine/coach/otter.ts';
import { readHouseRules } from '../../engine/core/house-rules.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { Setting } from '../../engine/records/computers.ts';
import type { NewGame, OtterOffer } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { gameSummary } from '../database/history.ts';
import { knownRating } from './ratings.ts';

// Gives the rating that the Otter would take among these profiles, or null if it does not play at such a table. That is
// the mean of those who have a rating under these rules. No review is waited for, so a game always starts at once.
export function otterOffer(db: Database, setting: Setting, profileIds: number[]): OtterOffer | null {
  const { game, seatCount } = setting;
  const houseRules = readHouseRules(GAMES[game].houseRules, setting.houseRules) ?? {};
  const coach = GAMES[game].play?.evaluator(houseRules, seatCount);
  if (!coach) return null;
  const rules = JSON.stringify(houseRules);
  const ratings = profileIds.flatMap((profileId) => knownRating(db, { profileId, game, rules }) ?? []);
  const wanted = Math.round(ratings.length > 0 ? mean(ratings) : newcomersRating(coach));
  const range = rangeOf(coach);
  const rating = withinRange(wanted, range);
  if (ratings.length === 0) return { ...range, rating, basis: 'newcomer' };
  return { ...range, rating, basis: rating !== wanted ? 'nearest' : profileIds.length > 1 ? 'shared' : 'own' };
}

export function otterForNewGame(db: Database, { game, houseRules, seats }: NewGame): number | undefined {
  if (!seats.some((seat) => seat.kind === 'computer' && seat.opponent === 'otter')) return undefined;
  const profileIds = seats.flatMap((seat) => (seat.kind === 'profile' ? seat.profileId : []));
  return otterOffer(db, { game, houseRules, seatCount: seats.length }, profileIds)?.rating;
}

export function otterForRematch(db: Database, gameId: number): number | undefined {
  const { game, rules, seats } = gameSummary(db, gameId);
  if (!seats.some(({ follows }) => follows)) return undefined;
  const profileIds = seats.flatMap(({ profileId }) => profileId ?? []);
  return otterOffer(db, { game, houseRules: JSON.parse(rules), seatCount: seats.length }, profileIds)?.rating;
}
