import { ordersSchema, type Orders } from '../models/orders.ts';
import type { Database } from './database.ts';

/** For each seat. Orders that cannot be read are dropped, and the player is simply asked. */
export function loadOrders(db: Database, gameId: number): Orders[] {
  return db
    .all<{ orders: string }>(
      `SELECT iif(json_valid(orders), orders, '{}') AS orders FROM accounts WHERE game_id = ? ORDER BY seat`,
      gameId,
    )
    .map(({ orders }) => ordersSchema.catch({}).parse(JSON.parse(orders)));
}

export function saveOrders(db: Database, gameId: number, seat: number, orders: Orders): void {
  db.run('UPDATE accounts SET orders = ? WHERE game_id = ? AND seat = ?', JSON.stringify(orders), gameId, seat);
}
