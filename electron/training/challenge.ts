import type { Character } from '../../engine/core/bot.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { revisionsOf } from '../../engine/games/index.ts';
import {
  challengeOutcome,
  changedCharacters,
  fitsCode,
  readChallenge,
  writeChallenge,
  type Challenge,
  type Score,
} from '../../engine/records/challenge.ts';
import type { ChallengeOffer, ChallengeResult, GameSummary, Origin, Seat, TableEnding } from '../contract/index.ts';
import { loadScoreToBeat, revisionsAtEnd, revisionsAtStart, saveScoreToBeat } from '../database/challenges.ts';
import { TERMS } from '../database/counts-for.ts';
import type { Database } from '../database/database.ts';
import { firstFinished, gameSummary, hasPlayedSeed } from '../database/history.ts';
import { readingGame, replayingStored, type StoredGame } from '../database/load-game.ts';
import { inSlices } from '../database/slices.ts';
import { deal, profileSeat, withNamesApart } from '../play/new-game.ts';
import type { ReviewQueue } from './review-queue.ts';

/** Gives the name of a computer character or a guest in the player's language. */
export type Names = (occupant: Character | 'guest') => string;

function standingOf(end: TableGame, winner: number | null, seat: number): Pick<Score, 'outcome' | 'score'> {
  return {
    outcome: winner === null ? 'drawn' : winner === seat ? 'won' : 'lost',
    score: (end.worth?.() ?? end.scores())[seat],
  };
}

/** Says whether the player beat the sender of a challenge. Unlike the two whole scores, this needs no review. */
export function challengeEnding(db: Database, { id, winner }: GameSummary, end: TableGame): TableEnding['challenge'] {
  const toBeat = loadScoreToBeat(db, id);
  return toBeat && { seat: toBeat.seat, outcome: challengeOutcome(standingOf(end, winner, toBeat.seat), toBeat) };
}

async function scoreIn(db: Database, reviews: ReviewQueue, game: StoredGame, seat: number): Promise<Score> {
  const { winner, countsFor, seats } = gameSummary(db, game.id);
  const end = await inSlices(replayingStored(game));
  const { accuracy } = await reviews.reviewSeat(game, seat);
  return {
    ...standingOf(end, winner, seat),
    accuracy: accuracy === null ? null : Math.round(100 * accuracy) / 100,
    aided: countsFor.seats[seat].aided,
    playedOut: seats[seat].playedOutFrom === null ? undefined : true,
  };
}

// Makes a code that lets a friend play the same game from the sender's seat. The result is null if the game is
// unfinished, or if its seed is missing or does not fit in a code.
export async function challengeCode(
  db: Database,
  reviews: ReviewQueue,
  gameId: number,
  senderId?: number,
): Promise<string | null> {
  const stored = await inSlices(readingGame(db, gameId));
  const { status, seats } = stored;
  const revisions = revisionsAtStart(db, gameId);
  if (status !== 'finished') return null;
  const { game, houseRules, seed } = await reviews.withTrueSeed(stored);
  if (!seed || !fitsCode(seed)) return null;
  const sender = seats.find(({ profileId }) => profileId === senderId) ?? seats.find(({ computer }) => !computer);
  const occupants = seats.map((seat) => (seat === sender ? 'player' : (seat.computer ?? 'guest')));
  // An imported game's code has no score to beat, because a record does not say whether its players had help.
  const score =
    sender && TERMS[stored.origin].playable ? await scoreIn(db, reviews, stored, seats.indexOf(sender)) : undefined;
  const strengths = seats.map(({ strength }) => strength);
  return writeChallenge({ game, houseRules, seats: occupants, strengths, seed, score, revisions });
}

export function readOffer(message: string): ChallengeOffer {
  const challenge = readChallenge(message);
  const { game, seats, revisions = {} } = challenge;
  return { ...challenge, changed: changedCharacters(seats, revisions, revisionsOf(game)) };
}

/** Reads a code for a profile. If the profile has finished the same game from the same seat, the two are compared. */
export async function offerFor(
  db: Database,
  reviews: ReviewQueue,
  message: string,
  profileId: number,
): Promise<ChallengeOffer> {
  const offer = readOffer(message);
  const seat = offer.seats.indexOf('player');
  const gameId = firstFinished(db, { ...offer, rules: JSON.stringify(offer.houseRules ?? {}) }, profileId, seat);
  if (!gameId || !offer.score) return offer;
  const own = await scoreIn(db, reviews, await inSlices(readingGame(db, gameId)), seat);
  return { ...offer, earlier: { own, outcome: challengeOutcome(own, offer.score) } };
}

export function dealChallenge(
  db: Database,
  challenge: Challenge,
  profileId: number,
  names: Names,
  origin: Origin,
): number {
  const seats = challenge.seats.map((occupant, seat): Seat => {
    if (occupant === 'player') return profileSeat(db, profileId);
    const strength = challenge.strengths?.[seat];
    return { name: names(occupant), profileId: null, computer: occupant === 'guest' ? null : occupant, strength };
  });
  return db.transaction(() => {
    const id = deal(db, challenge, withNamesApart(seats), challenge.seed, origin);
    const seat = challenge.seats.indexOf('player');
    const { score, revisions = {} } = challenge;
    if (score && seat >= 0) saveScoreToBeat(db, id, { ...score, seat, revisions });
    return id;
  });
}

/** A profile that has played the seed before knows its dice and cards, so its game is only practice. */
export function startChallenge(db: Database, challenge: Challenge, profileId: number, names: Names): number {
  const origin = hasPlayedSeed(db, profileId, challenge.seed) ? 'practice' : 'challenge';
  return dealChallenge(db, challenge, profileId, names, origin);
}

export async function challengeResult(
  db: Database,
  reviews: ReviewQueue,
  gameId: number,
): Promise<ChallengeResult | null> {
  const stored = loadScoreToBeat(db, gameId);
  if (!stored) return null;
  const { revisions, ...toBeat } = stored;
  const game = await inSlices(readingGame(db, gameId));
  const met = game.status === 'unfinished' ? revisionsOf(game.record.game) : revisionsAtEnd(db, gameId);
  const computers = game.seats.map(({ computer }) => computer);
  const own = game.status === 'finished' ? await scoreIn(db, reviews, game, toBeat.seat) : null;
  return { toBeat, name: game.seats[toBeat.seat].name, own, changed: changedCharacters(computers, revisions, met) };
}
