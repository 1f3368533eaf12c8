import type { GameId } from '../../engine/core/codes.ts';
import { readHouseRules } from '../../engine/core/house-rules.ts';
import { SeededRandom, shuffled } from '../../engine/core/random.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { GAMES } from '../../engine/games/index.ts';
import { checkOtter } from '../../engine/records/computers.ts';
import { checkSeatCount, readSeed } from '../../engine/records/read-record.ts';
import { newRecord, replay, type GameRecord } from '../../engine/records/record.ts';
import type { NewGame, Origin, Seat, SeatChoice } from '../contract/index.ts';
import { coachKnows } from '../database/counts-for.ts';
import type { Database } from '../database/database.ts';
import { insertGame } from '../database/games.ts';
import { chooseSwitches } from '../database/help.ts';
import { startMatch } from '../database/matches.ts';
import { isSameName, nameApart, readTypedName } from '../database/names.ts';
import { getProfile } from '../database/profiles.ts';
import { ChangeRecorder } from './changes.ts';
import { freshSeed } from './seed.ts';

export function storeRecord(
  db: Database,
  record: GameRecord,
  seats: Seat[],
  origin: Origin,
  { seed = record.seed, recorder = new ChangeRecorder(seats), copiedSteps = 0 } = {},
): number {
  return insertGame(db, { origin, seats, record, seed, copiedSteps }, recorder.changes(replay(record, recorder)));
}

export function profileSeat(db: Database, profileId: number): Seat {
  return { name: getProfile(db, profileId).name, profileId, computer: null };
}

function takeSeat(db: Database, choice: SeatChoice, ownRating?: number): Seat {
  if (choice.kind === 'profile') return profileSeat(db, choice.profileId);
  const seat = { name: readTypedName(choice.name), profileId: null };
  if (choice.kind === 'guest') return { ...seat, computer: null };
  const { opponent: computer, strength } = choice;
  if (computer !== 'otter') return { ...seat, computer };
  return { ...seat, computer, ...(strength === undefined ? { strength: ownRating, follows: true } : { strength }) };
}

/** A refusal names the seat that it is about, so that the page can show the message beside that seat. */
function takeSeats(db: Database, choices: SeatChoice[], ownRating?: number): Seat[] {
  const seats = choices.map((choice, seat) => {
    try {
      return takeSeat(db, choice, ownRating);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal({ ...error.fault, params: { ...error.fault.params, seat } }) : error;
    }
  });
  seats.forEach(({ name, profileId }, seat) => {
    const earlier = seats.slice(0, seat);
    if (profileId && earlier.some((other) => other.profileId === profileId))
      throw new Refusal('seatedTwice', { name, seat });
    const rivals = [...earlier, ...seats.filter((other) => other.profileId)];
    const namesake = !profileId && rivals.find((other) => isSameName(other.name, name));
    if (namesake) throw new Refusal('nameAtTable', { name: namesake.name, seat });
  });
  return seats;
}

/** At a table that the app seats by itself, profiles keep their names, and other clashing names get a number. */
export function withNamesApart(seats: Seat[]): Seat[] {
  const taken = seats.filter(({ profileId }) => profileId).map(({ name }) => name);
  return seats.map((seat) => {
    if (seat.profileId) return seat;
    const name = nameApart(seat.name, taken);
    taken.push(name);
    return { ...seat, name };
  });
}

export function deal(
  db: Database,
  { game, houseRules }: Pick<GameRecord, 'game' | 'houseRules'>,
  seats: Seat[],
  seed: string,
  origin: Origin,
): number {
  const names = seats.map((seat) => seat.name);
  return storeRecord(db, newRecord(game, names, seed, houseRules), seats, origin);
}

/** A game with choices is a friendly one when two or more people sit down to it, unless they ask otherwise. */
export function originAt(game: GameId, seats: Seat[], isFriendly = true): Origin {
  const people = seats.filter(({ computer }) => !computer).length;
  return isFriendly && people > 1 && GAMES[game].play ? 'friendly' : 'played';
}

/** `ownRating` is for any Otter that the request gives no strength. */
export function startGame(db: Database, request: NewGame, secretSeed = freshSeed(), ownRating?: number): number {
  const { game, winsNeeded = 1 } = request;
  const houseRules = readHouseRules(GAMES[game].houseRules, request.houseRules);
  checkSeatCount(game, request.seats.length, houseRules);
  const seats = takeSeats(db, request.seats, ownRating);
  for (const { computer, strength = NaN } of seats)
    if (computer === 'otter') checkOtter({ game, houseRules, seatCount: seats.length }, strength);

  const seed = request.seed === undefined ? secretSeed : readSeed(request.seed);
  const seating = request.drawSeating ? shuffled(seats, new SeededRandom(seed).draws('seating')) : seats;
  return db.transaction(() => {
    // A game with a chosen seed is only practice, because whoever knows the seed can work out the dice.
    const origin = request.seed === undefined ? originAt(game, seats, request.isFriendly) : 'practice';
    const id = deal(db, { game, houseRules }, seating, seed, origin);
    if (coachKnows(game, JSON.stringify(houseRules ?? {}), seats.length))
      request.seats.forEach((choice, index) => {
        if (choice.kind === 'profile' && choice.switches)
          chooseSwitches(db, id, seating.indexOf(seats[index]), choice.switches);
      });
    if (winsNeeded > 1) startMatch(db, id, winsNeeded);
    return id;
  });
}
