// Only this file decides what a game counts for. Other code asks here, and uses a game's origin only as a label.
import type { GameId } from '../../engine/core/codes.ts';
import { variantOf } from '../../engine/core/variants.ts';
import { GAMES } from '../../engine/games/index.ts';
import type { CountsFor, GameSummary, Origin, RulesKey, SeatCountsFor } from '../contract/index.ts';

export interface Terms {
  /** The game goes into the statistics of each profile at its table. It can then be abandoned, but never erased. */
  statistics: boolean;
  /** The choices of a game for two are rated, until the coach helps. */
  rating: boolean;
  /** The result goes on the player's sea chart. So that it is earned, every move is made by hand. */
  voyage: boolean;
  /** The coach may be asked during play. */
  coach: boolean;
  /** Nobody at the table has seen the coming dice or cards, so a score made without the coach counts as unaided. */
  firstTry: boolean;
  /** Nobody could know the seed, so the game's throws are added to a profile's counts of each face of the die. */
  secretSeed: boolean;
  playable: boolean;
  /** Moves can be taken back, hands can go uncovered, and there is a hint even at a table that the coach does not know. */
  informal: boolean;
  /** Playing on in a copy, or anything else that reveals the coming dice or cards, has this cost in an unfinished game. */
  undo: CountsFor['undo'];
}

const [yes, no] = [true, false];

// prettier-ignore
export const TERMS: Record<Origin, Terms> = {
  played:    { statistics: yes, rating: yes, voyage: no,  coach: yes, firstTry: yes, secretSeed: yes, playable: yes, informal: no,  undo: 'abandons' },
  friendly:  { statistics: yes, rating: no,  voyage: no,  coach: yes, firstTry: yes, secretSeed: yes, playable: yes, informal: yes, undo: 'abandons' },
  daily:     { statistics: yes, rating: yes, voyage: no,  coach: no,  firstTry: yes, secretSeed: no,  playable: yes, informal: no,  undo: 'spendsDay' },
  challenge: { statistics: no,  rating: no,  voyage: no,  coach: yes, firstTry: yes, secretSeed: no,  playable: yes, informal: no,  undo: 'marksScore' },
  harbour:   { statistics: no,  rating: no,  voyage: yes, coach: yes, firstTry: yes, secretSeed: no,  playable: yes, informal: no,  undo: 'forfeitsStars' },
  guided:    { statistics: no,  rating: no,  voyage: yes, coach: no,  firstTry: yes, secretSeed: no,  playable: yes, informal: no,  undo: 'nothing' },
  practice:  { statistics: no,  rating: no,  voyage: no,  coach: yes, firstTry: no,  secretSeed: no,  playable: yes, informal: no,  undo: 'nothing' },
  imported:  { statistics: no,  rating: no,  voyage: no,  coach: no,  firstTry: no,  secretSeed: no,  playable: no,  informal: no,  undo: 'nothing' },
};

// Turns a column of TERMS into an SQL condition on `games`. The condition lists the excluded origins, because SQLite
// uses the index of unfinished games only for a condition written as that index's is.
export function sqlFor(term: 'statistics' | 'secretSeed' | 'playable'): string {
  const excluded = Object.entries(TERMS).filter(([, terms]) => !terms[term]);
  return excluded.map(([origin]) => `origin <> '${origin}'`).join(' AND ');
}

/** Only a game's standard rules, and its variant if it has one, have a rating. */
export function ratedRules(game: GameId): RulesKey[] {
  return [variantOf(GAMES[game])?.rules, {}].flatMap((rules) => (rules ? JSON.stringify(rules) : []));
}

export function coachKnows(game: GameId, rules: RulesKey, seatCount: number): boolean {
  return GAMES[game].play?.evaluator(JSON.parse(rules), seatCount) !== undefined;
}

export type Facts = Pick<GameSummary, 'game' | 'rules' | 'origin' | 'status' | 'winner' | 'seats' | 'takeBacks'> & {
  /** Another game with the same seed, and so the same coming cards, is unfinished. */
  hasOpenCopy: boolean;
};

function coachIn({ game, rules, origin, status, seats }: Facts): CountsFor['coach'] {
  if (!GAMES[game].play) return 'noChoices';
  if (coachKnows(game, rules, seats.length)) return TERMS[origin].coach ? 'on' : 'sitsOut';
  if (TERMS[origin].informal && status === 'unfinished') return 'suggests';
  return seats.length > 2 ? 'tooManySeats' : 'houseRules';
}

/** A review waits while its grades would be free hints for a first try, or it would show cards still hidden. */
function reviewOf({ game, origin, status, hasOpenCopy }: Facts): CountsFor['review'] {
  const { hasSecrets } = GAMES[game];
  if (status === 'unfinished') return hasSecrets || TERMS[origin].firstTry ? 'afterEnd' : 'now';
  return status === 'abandoned' && hasSecrets && hasOpenCopy ? 'afterCopy' : 'now';
}

function seatCountsFor(facts: Facts, seat: number): SeatCountsFor {
  const { game, rules, origin, winner, seats, takeBacks } = facts;
  const terms = TERMS[origin];
  const { profileId, helpedFrom } = seats[seat];
  const isHelped = helpedFrom !== null;
  const couldCount = profileId !== null && GAMES[game].play !== undefined;
  const hasRatedRules = ratedRules(game).includes(rules);
  const couldBeRated = couldCount && hasRatedRules && terms.rating && seats.length === 2;
  const rated = couldBeRated && helpedFrom !== 0;

  function costOfHelp(): SeatCountsFor['helpCosts'] {
    if (isHelped || !couldCount) return [];
    const costs = { rating: couldBeRated, score: terms.undo === 'marksScore', stars: terms.undo === 'forfeitsStars' };
    return (['rating', 'score', 'stars'] as const).filter((cost) => costs[cost]);
  }

  /** A reason is given only if the player could have expected the game to be rated. */
  function whyNot(): SeatCountsFor['whyNot'] {
    const beatComputer = couldCount && seats.length === 2 && seats.some(({ computer }) => computer) && winner === seat;
    if (!terms.rating) return beatComputer && !terms.firstTry ? 'practiceWin' : null;
    if (!hasRatedRules) return beatComputer ? 'houseRulesWin' : null;
    return isHelped && couldBeRated ? (rated ? 'partlyCoached' : 'coached') : null;
  }

  return {
    rated,
    aided: isHelped || !terms.firstTry || takeBacks > 0,
    helpCosts: costOfHelp(),
    whyNot: whyNot(),
  };
}

export function countsFor(facts: Facts): CountsFor {
  const { statistics, voyage, playable, informal, undo } = TERMS[facts.origin];
  const isUnfinished = facts.status === 'unfinished';
  return {
    statistics,
    voyage,
    calendar: undo === 'spendsDay',
    isOpen: playable && isUnfinished,
    informal: informal && isUnfinished,
    records: statistics && facts.takeBacks === 0,
    coach: coachIn(facts),
    undo: isUnfinished ? undo : 'nothing',
    review: reviewOf(facts),
    seats: facts.seats.map((_, seat) => seatCountsFor(facts, seat)),
  };
}
