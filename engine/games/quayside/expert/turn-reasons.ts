// These reasons compare the turns that follow two moves: the next player's, and in a game for two the player's own next.
import { comingTurns, type ComingTurn } from './coming-turns.ts';
import { placeOf, type Arguments, type Prospect, type Say } from './prospects.ts';

/** Two turns differ enough to speak of from this many points, or this much chance of a ferry. */
const CLEAR = { swing: 0.6, ferryChance: 0.3 };
/** A ferry is worth about this many points. */
const FERRY = 2;

const isForTwo = ({ next }: Prospect): boolean => next.coins.length === 2;
const turnOf = (option: Prospect, turn: 1 | 2): ComingTurn =>
  comingTurns(option.next, option.left, option.seat, isForTwo(option) ? 2 : 1)[turn];
const swingIn = (turn: ComingTurn): number => Math.round(10 * turn.swing) / 10;
const ferryIn = (turn: ComingTurn): number => 5 * Math.round(20 * turn.ferryChance);

/** Compares a turn that is better for its player with a worse one. The place is where most of the difference arises. */
function compared(
  high: ComingTurn,
  low: ComingTurn,
): { swings: { high: number; low: number; place: string; cause: string }; ferries: { high: number; low: number } } {
  const gaps = high.bySquare.map((swing, square) => swing - low.bySquare[square]);
  const square = gaps.indexOf(Math.max(...gaps));
  const cause = high.bySquare[square] >= -low.bySquare[square] ? 'plot' : 'toll';
  return {
    swings: { high: swingIn(high), low: swingIn(low), place: placeOf({ square }), cause },
    ferries: { high: ferryIn(high), low: ferryIn(low) },
  };
}

const clearGap = ({ high, low }: { high: number; low: number }, least: number): number =>
  high - low >= least ? high - low : 0;

export function aboutTheReply(a: Prospect, b: Prospect, say: Say): Arguments {
  const { swings, ferries } = compared(turnOf(b, 1), turnOf(a, 1));
  return [
    [say('replyGains', swings), clearGap(swings, CLEAR.swing), (option) => -swingIn(turnOf(option, 1))],
    [
      say('replyFerry', ferries),
      (FERRY * clearGap(ferries, 100 * CLEAR.ferryChance)) / 100,
      (option) => -ferryIn(turnOf(option, 1)),
    ],
  ];
}

export function aboutTheNextTurn(a: Prospect, b: Prospect, say: Say): Arguments {
  if (!isForTwo(a)) return [];
  const { swings, ferries } = compared(turnOf(a, 2), turnOf(b, 2));
  return [
    [say('nextGains', swings), clearGap(swings, CLEAR.swing), (option) => swingIn(turnOf(option, 2))],
    [
      say('nextFerry', ferries),
      (FERRY * clearGap(ferries, 100 * CLEAR.ferryChance)) / 100,
      (option) => ferryIn(turnOf(option, 2)),
    ],
  ];
}
