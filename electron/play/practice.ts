import { Refusal } from '../../engine/core/refusal.ts';
import { replay, type GameRecord } from '../../engine/records/record.ts';
import type { Seat } from '../contract/index.ts';
import { inheritRevisions, loadScoreToBeat, saveScoreToBeat } from '../database/challenges.ts';
import { TERMS } from '../database/counts-for.ts';
import type { Database } from '../database/database.ts';
import { discardGame, loadOrders, markCopy, revealFuture, saveOrders } from '../database/games.ts';
import { loadSwitches, markHelped, saveSwitches } from '../database/help.ts';
import { gameSummary } from '../database/history.ts';
import { loadGame, readingGame, type StoredGame } from '../database/load-game.ts';
import { replaceInMatch } from '../database/matches.ts';
import { atOnce } from '../database/slices.ts';
import { ChangeRecorder } from './changes.ts';
import { storeRecord, withNamesApart } from './new-game.ts';
import { freshSeed } from './seed.ts';
import { undoPointOf } from './undo-point.ts';

function firstSteps({ record }: StoredGame, count: number): GameRecord {
  // The seed's hash is dropped if the seed is unknown, because the copy's new dice will not match that hash.
  return {
    ...record,
    date: undefined,
    seedSha256: record.seed && record.seedSha256,
    playedOutFrom: record.playedOutFrom?.map((from) => (from !== null && from < count ? from : null)),
    steps: record.steps.slice(0, count),
  };
}

/** A person helped by the coach counts as helped in the copy, even if the help came after the copied steps. */
function inheritHelp(db: Database, source: StoredGame, copyId: number, seats: Seat[], stepCount: number): void {
  seats.forEach(({ profileId, computer }, seat) => {
    const before = source.seats.findIndex((other, place) =>
      profileId === null ? place === seat && !computer && !other.profileId : other.profileId === profileId,
    );
    const helpedFrom = source.helpedFrom[before] ?? null;
    if (helpedFrom !== null) markHelped(db, copyId, seat, Math.min(helpedFrom, stepCount));
  });
}

/** Copies a game's first steps into a new practice game. The copy keeps the seed, and so gets the same coming dice. */
function branch(db: Database, source: StoredGame, stepCount: number, seats: Seat[], copiedSteps = stepCount): number {
  return db.transaction(() => {
    revealFuture(db, source.id);
    const id = storeRecord(db, firstSteps(source, stepCount), seats, 'practice', {
      seed: source.seed ?? freshSeed(),
      recorder: new ChangeRecorder(source.seats, source.choosers),
      copiedSteps,
    });
    markCopy(db, id, copiedSteps > 0 ? source.id : null);
    inheritHelp(db, source, id, seats, stepCount);
    if (stepCount > 0) inheritRevisions(db, id, source.id);
    return id;
  });
}

export function undo(db: Database, gameId: number): number {
  const source = atOnce(readingGame(db, gameId));
  const last = undoPointOf(source);
  if (!TERMS[source.origin].playable || !last) throw new Refusal('nothingToUndo');
  // Any standing order for the undone question is removed, so that the player is asked the question again.
  const orders = loadOrders(db, gameId);
  orders[last.choice.seat][last.choice.question] = undefined;
  // An unfinished game in no statistics is replaced by its copy, so its steps count as played and not as copied.
  const { countsFor, copiedFrom } = gameSummary(db, gameId);
  const isReplaced = countsFor.isOpen && !countsFor.statistics;
  const copiedSteps = Math.min(last.stepCount, isReplaced ? source.copiedSteps : Infinity);
  return db.transaction(() => {
    const id = branch(db, source, last.stepCount, source.seats, copiedSteps);
    orders.forEach((own, seat) => saveOrders(db, id, seat, own));
    loadSwitches(db, gameId).forEach((switches, seat) => saveSwitches(db, id, seat, switches));
    const scoreToBeat = loadScoreToBeat(db, gameId);
    if (scoreToBeat) saveScoreToBeat(db, id, scoreToBeat);
    if (isReplaced) {
      markCopy(db, id, copiedFrom);
      replaceInMatch(db, source.id, id);
      discardGame(db, source.id);
    }
    return id;
  });
}

/** When a saved game is played on, `player` takes the seat on turn and `expert` replaces the other people. */
export interface Newcomers {
  player: Seat;
  expert: Seat;
}

// If the player already has the seat on turn, nobody moves. Otherwise they take it, and the expert replaces every other
// person.
function reseat({ seats }: StoredGame, mover: number, { player, expert }: Newcomers): Seat[] {
  if (player.profileId !== null && seats[mover].profileId === player.profileId) return seats;
  return seats.map((seat, index) => (index === mover ? player : seat.computer ? seat : expert));
}

export function playOnFrom(db: Database, gameId: number, step: number, newcomers: Newcomers): number {
  const source = loadGame(db, gameId);
  const { mover } = replay(firstSteps(source, step));
  // Nobody stays played out, since the player may be taking over that very seat.
  const byHand = { ...source, record: { ...source.record, playedOutFrom: undefined } };
  return branch(db, byHand, step, withNamesApart(reseat(source, mover, newcomers)));
}

export function practiceCopy(db: Database, gameId: number): number {
  const source = loadGame(db, gameId);
  return branch(db, source, source.record.steps.length, source.seats);
}
