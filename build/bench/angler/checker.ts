import type { Rank } from '../../../engine/games/cards/deck.ts';
import type { AnglerGame } from '../../../engine/games/angler/game.ts';
import type { PlayCard } from '../../../engine/games/angler/types.ts';
import type { Checker, Said } from '../reasons.ts';
import { after, isForcedWin, isWinningLine, sureDraws } from './endings.ts';

function catchOn(game: AnglerGame, row: readonly Rank[], card: Rank): number {
  const copy = game.clone() as AnglerGame;
  const seat = copy.mover;
  [copy.row, copy.hands[seat], copy.creels[seat]] = [[...row], [card], []];
  copy.apply({ kind: 'play', card });
  return copy.creels[seat].length;
}

const unseenCards = ({ stock, hands, mover }: AnglerGame): Rank[] => [...stock, ...hands[1 - mover]];
const count = (cards: Rank[], rank: Rank): number => cards.filter((card) => card === rank).length;

const ways = (from: number, size: number): number => (size === 0 ? 1 : (ways(from - 1, size - 1) * from) / size);

/** Each catch is the largest in as many hands as can be filled with the cards before it in the order. */
const meanLargest = (catches: number[], held: number): number =>
  held === 0
    ? 0
    : catches.toSorted((a, b) => a - b).reduce((sum, size, below) => sum + size * ways(below, held - 1), 0) /
      ways(catches.length, held);

const ranksIn = (said: unknown): Rank[] => [said].flat() as Rank[];

interface Play {
  card: Rank;
  caught: number;
  held: number;
  unseen: number;
  /** Returns how many cards a rank would catch from the row that this play leaves. */
  next(rank: Rank): number;
  outs(): number[];
  ownMatch(): number;
  /** Returns the mean of the opponent's largest catch, over every hand that the unseen cards can make. */
  given(): number;
}

function playOf(game: AnglerGame, { card }: PlayCard): Play {
  const hand = game.hands[game.mover];
  const { row } = after(game, card);
  const next = (rank: Rank): number => catchOn(game, row, rank);
  return {
    card,
    caught: catchOn(game, game.row, card),
    held: count(hand, card),
    unseen: count(unseenCards(game), card),
    next,
    outs: () => unseenCards(game).map(next).filter(Boolean),
    given: () => meanLargest(unseenCards(game).map(next), game.hands[1 - game.mover].length),
    ownMatch: () =>
      Math.max(0, ...hand.toSpliced(hand.indexOf(card), 1).map((rank) => (rank === 'J' ? 0 : next(rank)))),
  };
}

export const anglerChecker: Checker = {
  overargues(game: AnglerGame, { reason: { code, params, also = [] }, better, worse, faulted }) {
    const [a, b, ...others] = [better, worse, ...faulted].map((step) => playOf(game, step as PlayCard));
    // These reasons praise keeping the other card or name one rank, so no third card can do better by them.
    if (['keepJack', 'keepPair', 'keepSafeCard', 'passedUp', 'forcedWin'].includes(code)) return false;
    const bothCatches = (play: Play): number => (play.card === b.card ? 0 : play.caught + play.next(b.card));
    const merits: Partial<Record<string, (play: Play) => number>> = {
      catchMore: ({ caught }) => caught,
      catchNow: ({ caught }) => caught,
      keepJackForNothing: ({ card, caught }) => (card === 'J' ? 0 : caught),
      catchTwice: bothCatches,
      catchCanWait: bothCatches,
      onBalance: (play) => play.caught - Math.round(10 * play.given()) / 10,
      fewerOuts: (play) => -play.outs().length,
      exposes: (play) => -play.next(ranksIn(params.theirCard)[0]),
      holdTwin: ({ held }) => Number(held > 1),
      setsUp: (play) => play.ownMatch(),
      winningDraws: ({ card }) => sureDraws(game, card).length,
    };
    const merit = merits[code];
    const isRuledOut = ({ card }: Play): boolean =>
      also.some((said) =>
        said.code === 'jackCanWait' ? card === 'J' : said.params.otherCard === card && card !== b.card,
      );
    return !merit || others.some((other) => !isRuledOut(other) && merit(other) > merit(a) + 1e-9);
  },

  facts(game: AnglerGame, step: PlayCard) {
    const { card, caught, held, outs } = playOf(game, step);
    return {
      catches: (said) => said.count === caught && caught > 0,
      catchesNothing: () => caught === 0,
      risks: (said) => said.count === outs().length && said.most === Math.max(...outs()),
      risksNothing: () => outs().length === 0,
      usesJack: () => card === 'J',
      breaksPair: () => held === 2,
    };
  },

  reasons(game: AnglerGame, better: PlayCard, worse: PlayCard) {
    const [a, b] = [playOf(game, better), playOf(game, worse)];
    const rankIn = (said: Said): Rank => ranksIn(said.theirCard ?? said.nextCard)[0];
    const catches = (said: Said): boolean => said.caught === a.caught && said.otherCaught === b.caught;
    const waits = (said: Said): boolean =>
      catches(said) && said.later === a.next(b.card) && said.unseen === b.unseen && a.caught + said.later > b.caught;
    const checks: ReturnType<Checker['reasons']> = {
      forcedWin: (said) => isForcedWin(game, a.card, b.card, said),
      winningDraws: (said) =>
        ranksIn(said.drawnCards).toSorted().join() === sureDraws(game, a.card).toSorted().join() &&
        said.count === sureDraws(game, a.card).length &&
        said.otherCount === sureDraws(game, b.card).length &&
        said.count > said.otherCount &&
        said.unseen === unseenCards(game).length,
      catchTwice: (said) => waits(said) && a.caught > 0 && b.next(a.card) === 0,
      catchCanWait: (said) => waits(said) && a.caught === 0,
      onBalance: (said) =>
        catches(said) &&
        Math.abs(said.given - a.given()) < 0.051 &&
        Math.abs(said.otherGiven - b.given()) < 0.051 &&
        a.caught - a.given() > b.caught - b.given(),
      catchMore: (said) =>
        said.caught === a.caught && said.otherCaught === b.caught && a.caught > b.caught && b.caught > 0,
      catchNow: (said) => said.caught === a.caught && a.caught > 0 && b.caught === 0,
      keepJack: (said) => b.card === 'J' && said.count === b.caught - a.caught && said.count > 0,
      keepJackForNothing: () => b.card === 'J' && b.caught <= a.caught,
      fewerOuts: (said) =>
        said.count === a.outs().length && said.otherOuts === b.outs().length && said.count < said.otherOuts,
      exposes: (said) =>
        said.size === b.next(rankIn(said)) &&
        said.count === a.next(rankIn(said)) &&
        said.count < said.size &&
        said.unseen === count(unseenCards(game), rankIn(said)) &&
        said.unseen > 0,
      passedUp(said) {
        const since = game
          .view()
          .plays.filter(({ seat }) => seat !== game.mover)
          .slice(-said.count);
        const [{ row, card }] = since;
        const didPass =
          catchOn(game, row, a.card) > catchOn(game, row, card) && since.every((play) => play.card !== a.card);
        return didPass && a.caught + b.caught === 0 && a.unseen > 0 && b.unseen > 0;
      },
      holdTwin: () => a.held > 1 && a.caught === 0 && a.next(a.card) > 0 && b.held === 1,
      setsUp: (said) =>
        said.size === a.ownMatch() &&
        said.size === a.next(rankIn(said)) &&
        said.count === b.ownMatch() &&
        said.size > said.count &&
        said.more === Math.max(0, b.caught - a.caught) &&
        count(game.hands[game.mover], rankIn(said)) > Number(rankIn(said) === a.card),
      keepPair: (said) => b.held === 2 && a.held === 1 && b.caught === 0 && said.count === b.outs().length,
      keepSafeCard: (said) => said.count === b.unseen && b.unseen < a.unseen,
    };
    const namesBoth = (said: Said): boolean => String(said.card) === a.card && String(said.otherCard) === b.card;
    return {
      ...Object.fromEntries(
        Object.entries(checks).map(([code, check]) => [
          code,
          (said: Said) => namesBoth(said) && Boolean(check?.(said)),
        ]),
      ),
      winningLine: (said) => isWinningLine(game, a.card, said),
      jackCanWait: () => game.hands[game.mover].includes('J') && a.card !== 'J',
    };
  },
};
