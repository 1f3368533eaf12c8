import { expect, test } from 'vitest';
import { faultOf } from '../../engine/testing.ts';
import { newPlayer, scratchDatabase, storeBotGame } from '../testing.ts';
import { loadGame } from './load-game.ts';

test.each([
  'UPDATE games SET winner = 1 - winner',
  'UPDATE games SET winner = NULL',
  `UPDATE games SET status = 'abandoned', winner = NULL`,
  'UPDATE games SET rounds = rounds + 1',
  `UPDATE games SET seed = 'another'`,
  'UPDATE accounts SET score = score + 1 WHERE seat = 1',
  'UPDATE accounts SET balance = balance + 1 WHERE seat = 0',
  `UPDATE results SET outcome = iif(outcome = 'won', 'lost', 'won')`,
  'UPDATE ledger SET amount = amount + 1 WHERE step = 0 AND line = 1',
  `UPDATE ledger SET reason = 'fine' WHERE reason = 'buy'`,
  'DELETE FROM ledger WHERE step = (SELECT max(step) FROM ledger)',
  'INSERT INTO ledger SELECT game_id, step + 9999, line, seat, turn, reason, amount, fee, tax, balance FROM ledger LIMIT 1',
])('opening a game notices %s', (change) => {
  const db = scratchDatabase();
  newPlayer(db);
  const id = storeBotGame(db, 'casino', ['steady', 'steady'], 'altered');
  expect(loadGame(db, id).status).toBe('finished');
  db.run(change);
  expect(faultOf(() => loadGame(db, id))).toMatchObject({ code: 'gameAltered', params: { id } });
});
