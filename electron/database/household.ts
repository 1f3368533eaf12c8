import type { GameId } from '../../engine/core/codes.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { Meetings } from '../contract/index.ts';
import type { Database } from './database.ts';

interface Row {
  first: number;
  second: number;
  game: GameId;
  played: number;
  firstWon: number;
  secondWon: number;
}

const sumOf = (rows: Row[], column: 'played' | 'firstWon' | 'secondWon'): number =>
  rows.reduce((sum, row) => sum + row[column], 0);

/** Lists each pair of profiles that have ended a game together, those that have met most first. */
export function householdResults(db: Database): Meetings[] {
  const rows = db.all<Row>(
    `SELECT own.profile_id AS first, other.profile_id AS second, own.game, sum(own.played) AS played,
       sum(own.won) AS firstWon, sum(other.won) AS secondWon
     FROM rivalries AS own JOIN rivalries AS other USING (game, rules)
     WHERE own.profile_id < other.profile_id
       AND own.opponent = 'profile:' || other.profile_id AND other.opponent = 'profile:' || own.profile_id
     GROUP BY first, second, own.game ORDER BY played DESC, own.game`,
  );
  const pairs = Map.groupBy(
    rows.filter(({ game }) => game in GAMES),
    ({ first, second }) => `${first} ${second}`,
  );
  return [...pairs.values()]
    .map((games): Meetings => {
      const [{ first, second }] = games;
      const [firstWon, secondWon] = [sumOf(games, 'firstWon'), sumOf(games, 'secondWon')];
      const leaderFirst = (a: number, b: number): [number, number] => (secondWon > firstWon ? [b, a] : [a, b]);
      return {
        profileIds: leaderFirst(first, second),
        played: sumOf(games, 'played'),
        wins: leaderFirst(firstWon, secondWon),
        games: games.map((row) => ({ game: row.game, wins: leaderFirst(row.firstWon, row.secondWon) })),
      };
    })
    .sort((a, b) => b.played - a.played || a.profileIds[0] - b.profileIds[0] || a.profileIds[1] - b.profileIds[1]);
}
