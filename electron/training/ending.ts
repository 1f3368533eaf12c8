import { distinguish } from '../../engine/core/distinctions.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { TableEnding, TableUpdate } from '../contract/index.ts';
import type { Database } from '../database/database.ts';
import { gameSummary } from '../database/history.ts';
import { readingGame } from '../database/load-game.ts';
import { inSlices, replaying, type Sliced } from '../database/slices.ts';
import { challengeEnding } from './challenge.ts';

function* readingEnding(db: Database, gameId: number): Sliced<TableEnding> {
  const summary = gameSummary(db, gameId);
  const { record, seats } = yield* readingGame(db, gameId);
  const keeper = GAMES[record.game].scorekeeper(seats.length);
  const end = yield* replaying(record, { event: (event, game) => keeper.see(event, game) });
  const view = end.view();
  // The people get the distinctions. At a table of computers, the winner does.
  const people = seats.map(({ computer }) => !computer);
  const honoured = people.includes(true) ? people : seats.map((_, seat) => seat === summary.winner);
  return {
    summary,
    parts: keeper.parts(view),
    distinctions: distinguish(keeper.feats(view), honoured),
    challenge: challengeEnding(db, summary, end),
  };
}

/** Adds the ending to the state of a game that is over, so that the page can count it up with no further call. */
export async function withEnding<Update extends TableUpdate>(
  db: Database,
  gameId: number,
  update: Update,
): Promise<Update> {
  if (update.state.next !== 'end') return update;
  return { ...update, state: { ...update.state, ending: await inSlices(readingEnding(db, gameId)) } };
}
