import { Chance, shuffled } from '../../engine/chance.ts';
import { checkSeatCount, readHouseRules, readName, readSeed } from '../../engine/read-record.ts';
import { newRecord, replay, type GameRecord } from '../../engine/record.ts';
import { Refusal } from '../../engine/refusal.ts';
import type { Origin, Payload, Seat, SeatChoice } from '../contract.ts';
import { freshSeed } from '../seed.ts';
import type { Database } from '../storage/database.ts';
import { insertGame } from '../storage/games.ts';
import { loadGame } from '../storage/load-game.ts';
import { loadOrders, saveOrders } from '../storage/orders.ts';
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

function deal(
  db: Database,
  { game, houseRules }: Pick<GameRecord, 'game' | 'houseRules'>,
  seats: Seat[],
  seed: string,
  origin: Origin,
): number {
  const names = seats.map((seat) => seat.name);
  return storeRecord(db, newRecord(game, names, seed, houseRules), seats, origin);
}

export function createMatch(db: Database, request: Payload<'match.create'>, secretSeed = freshSeed()): number {
  const { game } = request;
  checkSeatCount(game, request.seats.length);
  const seats = request.seats.map((choice) => takeSeat(db, choice));
  const twice = seats.find(
    ({ profileId }, seat) => profileId && seats.findIndex((other) => other.profileId === profileId) < seat,
  );
  if (twice) throw new Refusal('seatedTwice', { name: twice.name });

  const seed = request.seed === undefined ? secretSeed : readSeed(request.seed);
  const seating = request.drawSeating ? shuffled(seats, new Chance(seed).draws('seating')) : seats;
  const houseRules = readHouseRules(game, request.houseRules);
  // Whoever knows the seed can know the dice.
  return deal(db, { game, houseRules }, seating, seed, request.seed === undefined ? 'played' : 'practice');
}

/** The same players, rules and standing orders, with a new deal. Moving first is an edge, so everyone moves up a seat. */
export function createRematch(db: Database, gameId: number): number {
  const { seats, record } = loadGame(db, gameId);
  const rotated = <T>([first, ...others]: T[]): T[] => [...others, first];
  const players = seats.map((seat) => (seat.profileId ? profileSeat(db, seat.profileId) : seat));
  return db.transaction(() => {
    const id = deal(db, record, rotated(players), freshSeed(), 'played');
    rotated(loadOrders(db, gameId)).forEach((orders, seat) => saveOrders(db, id, seat, orders));
    return id;
  });
}
