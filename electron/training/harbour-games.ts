// A first game, a finish and a whole game are saved like any other game, so they can be left, resumed and reviewed.
import { ignoreRefusal, Refusal } from '../../engine/core/refusal.ts';
import { SeededRandom, shuffled } from '../../engine/core/random.ts';
import { replay } from '../../engine/records/record.ts';
import { FIRST_OPPONENT, type Finish, type FirstGame, type Harbour } from '../../engine/voyage/harbour.ts';
import { guidedMoves, positionOf } from '../../engine/voyage/positions.ts';
import { LEAST_WEIGHTY, starsForGame } from '../../engine/voyage/stars.ts';
import type { HarbourResult, Seat } from '../contract/index.ts';
import { TERMS } from '../database/counts-for.ts';
import type { Database } from '../database/database.ts';
import { readingGame } from '../database/load-game.ts';
import { inSlices } from '../database/slices.ts';
import {
  countTry,
  loadProgress,
  markCredited,
  markHarbourGame,
  saveVisit,
  uncreditedGames,
} from '../database/voyages.ts';
import { ChangeRecorder } from '../play/changes.ts';
import { profileSeat, storeRecord, withNamesApart } from '../play/new-game.ts';
import { freshSeed } from '../play/seed.ts';
import { dealChallenge, type Names } from './challenge.ts';
import type { ReviewQueue } from './review-queue.ts';
import { cardOf, harbourOf, nextHarbour } from './voyage.ts';

function dealLate(
  db: Database,
  harbour: Harbour & (FirstGame | Finish),
  player: Seat,
  names: Names,
  tries: number,
): number {
  const record = positionOf(harbour, tries);
  const computer = harbour.kind === 'first' ? FIRST_OPPONENT : 'otter';
  const strength = harbour.kind === 'finish' ? harbour.otter : undefined;
  const rival: Seat = { name: names(computer), profileId: null, computer, strength };
  const seats = withNamesApart(replay(record).mover === 0 ? [player, rival] : [rival, player]);
  const recorder = new ChangeRecorder(
    seats,
    record.steps.map(() => 'computer'),
  );
  // A guided move is not the player's own choice, so a first game is not graded at all.
  if (harbour.kind === 'first')
    return storeRecord(db, record, seats, 'guided', {
      recorder,
      copiedSteps: Math.max(...guidedMoves(harbour).map(({ at }) => at + 1)),
    });
  // The dice to come are new, so that nobody can learn them from an earlier try.
  const unseeded = { ...record, seed: undefined, seedSha256: undefined };
  return storeRecord(db, unseeded, seats, 'harbour', { seed: freshSeed(), recorder, copiedSteps: record.steps.length });
}

/** Gives the id of the game to play at a harbour: the profile's unfinished one, or else a new try. */
export function sailTo(db: Database, profileId: number, id: string, names: Names): number {
  const harbour = harbourOf(id);
  if (harbour.kind === 'lesson') throw new Refusal('badCall');
  const open = uncreditedGames(db, profileId).find((game) => game.isOpen && game.harbour === id);
  if (open) return open.id;
  return db.transaction(() => {
    const tries = countTry(db, profileId, id);
    let gameId: number;
    if (harbour.kind === 'whole') {
      const seed = freshSeed();
      const seats = shuffled(['player' as const, harbour.opponent], new SeededRandom(seed).draws('seating'));
      gameId = dealChallenge(db, { ...harbour, seats, seed }, profileId, names, 'harbour');
    } else gameId = dealLate(db, harbour, profileSeat(db, profileId), names, tries);
    markHarbourGame(db, gameId, id);
    return gameId;
  });
}

/** Works out a finished game's stars, and credits them the first time. The result is null for any other game. */
export async function harbourResult(db: Database, reviews: ReviewQueue, gameId: number): Promise<HarbourResult | null> {
  const game = await inSlices(readingGame(db, gameId));
  const seat = game.seats.findIndex(({ computer }) => !computer);
  const profileId = game.seats.at(seat)?.profileId;
  if (!game.harbour || !TERMS[game.origin].voyage || game.status !== 'finished' || !profileId) return null;

  const harbour = harbourOf(game.harbour);
  let earned: Omit<HarbourResult, 'harbour'> = { met: [] };
  if (harbour.kind === 'finish' || harbour.kind === 'whole') {
    const { accuracy, weighty } = await reviews.reviewSeat(game, seat);
    const isHelped = game.helpedFrom[seat] !== null;
    const met = starsForGame(harbour, { hasWon: game.derived.winner === seat, accuracy, weighty });
    const isTooShort = accuracy === null || (weighty < LEAST_WEIGHTY && accuracy >= harbour.accuracies[0]);
    const whyNot = isHelped ? 'helped' : isTooShort ? 'tooFewChoices' : undefined;
    earned = { met: met.map((isMet) => isMet && !isHelped), accuracy, whyNot };
  }
  if (!db.sqlite.open) throw new Refusal('dataClosed');
  db.transaction(() => {
    if (markCredited(db, gameId)) saveVisit(db, profileId, harbour.id, earned.met.filter(Boolean).length);
  });
  return { ...earned, harbour: cardOf(harbour, loadProgress(db, profileId)), next: nextHarbour(db, profileId) };
}

/** Credits the games whose result was never shown, as when the app was closed on the last move. */
export async function creditFinished(db: Database, reviews: ReviewQueue, profileId: number): Promise<void> {
  for (const { id, isOpen } of uncreditedGames(db, profileId))
    if (!isOpen) await harbourResult(db, reviews, id).catch(ignoreRefusal);
}
