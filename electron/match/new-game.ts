import { Chance, shuffled } from '../../engine/chance.ts';
import type { GameId } from '../../engine/definition.ts';
import { checkSeatCount, readName } from '../../engine/read-record.ts';
import { newRecord, replay, type GameRecord } from '../../engine/record.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Origin, Payload, Seat, SeatChoice } from '../contract.ts';
import { freshSeed } from '../seed.ts';
import type { Database } from '../storage/database.ts';
import { insertGame } from '../storage/games.ts';
import { loadGame } from '../storage/load-game.ts';
import { getProfile } from '../storage/profiles.ts';
import { ProgressRecorder } from './progress.ts';

/** Saves a record as a new game, with the ledger and balances that its steps lead to. */
export function storeRecord(
  db: Database,
  record: GameRecord,
  seats: Seat[],
  origin: Origin,
  seed = record.seed,
): number {
  const recorder = new ProgressRecorder();
  const game = replay(record, recorder);
  return insertGame(db, { origin, seats, record, seed }, recorder.progress(game));
}

function profileSeat(db: Database, profileId: number): Seat {
  return { name: getProfile(db, profileId).name, profileId, computer: null };
}

function takeSeat(db: Database, choice: SeatChoice): Seat {
  if (choice.kind === 'profile') return profileSeat(db, choice.profileId);
  return {
    name: readName(choice.name),
    profileId: null,
    computer: choice.kind === 'computer' ? choice.opponent : null,
  };
}

function deal(db: Database, game: GameId, seats: Seat[], seed: string): number {
  const names = seats.map((seat) => seat.name);
  return storeRecord(db, newRecord(game, names, seed), seats, 'played');
}

export function createMatch(db: Database, request: Payload<'match.create'>, seed = freshSeed()): number {
  checkSeatCount(request.game, request.seats.length);
  const seats = request.seats.map((choice) => takeSeat(db, choice));
  const twice = seats.find(
    ({ profileId }, seat) => profileId && seats.findIndex((s) => s.profileId === profileId) < seat,
  );
  if (twice) throw new Refusal('seatedTwice', { name: twice.name });
  const seating = request.drawSeating ? shuffled(seats, new Chance(seed).draws('seating')) : seats;
  return deal(db, request.game, seating, seed);
}

/** The same players with a new deal. Moving first is an edge, so everyone moves up a seat. */
export function createRematch(db: Database, gameId: number): number {
  const { seats, record } = loadGame(db, gameId);
  const [first, ...others] = seats.map((seat) => (seat.profileId ? profileSeat(db, seat.profileId) : seat));
  return deal(db, record.game, [...others, first], freshSeed());
}
