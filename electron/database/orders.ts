import * as z from 'zod/mini';
import type { GameId } from '../../engine/core/codes.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { Orders } from '../contract/play.ts';
import type { Database } from './database.ts';

/** For each seat. Orders that cannot be read are dropped, and the player is simply asked. */
export function loadOrders(db: Database, gameId: number): Orders[] {
  const rows = db.all<{ game: GameId; orders: string }>(
    `SELECT game, iif(json_valid(orders), orders, '{}') AS orders
     FROM accounts JOIN games ON games.id = game_id WHERE game_id = ? ORDER BY seat`,
    gameId,
  );
  return rows.map(
    ({ game, orders }) =>
      z.record(z.string(), GAMES[game].play?.orders?.schema ?? z.never()).safeParse(JSON.parse(orders)).data ?? {},
  );
}

export function saveOrders(db: Database, gameId: number, seat: number, orders: Orders): void {
  db.run('UPDATE accounts SET orders = ? WHERE game_id = ? AND seat = ?', JSON.stringify(orders), gameId, seat);
}
