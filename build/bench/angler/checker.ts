import { isOver } from '../../../engine/core/prompt.ts';
import type { Rank } from '../../../engine/games/cards/deck.ts';
import type { AnglerGame } from '../../../engine/games/angler/game.ts';
import type { PlayCard } from '../../../engine/games/angler/types.ts';
import type { Checker, Said } from '../reasons.ts';

function after(game: AnglerGame, card: Rank): AnglerGame {
  const copy = game.clone() as AnglerGame;
  copy.apply({ kind: 'play', card });
  return copy;
}

function catchOn(game: AnglerGame, row: readonly Rank[], card: Rank): number {
  const copy = game.clone() as AnglerGame;
  const seat = copy.mover;
  [copy.row, copy.hands[seat], copy.creels[seat]] = [[...row], [card], []];
  copy.apply({ kind: 'play', card });
  return copy.creels[seat].length;
}

function winsWhatever(game: AnglerGame, seat: number): boolean {
  const { prompt, hands, mover } = game;
  if (isOver(prompt)) return prompt.winner === seat;
  return hands[mover][mover === seat ? 'some' : 'every']((card) => winsWhatever(after(game, card), seat));
}

const unseenCards = ({ stock, hands, mover }: AnglerGame): Rank[] => [...stock, ...hands[1 - mover]];
const count = (cards: Rank[], rank: Rank): number => cards.filter((card) => card === rank).length;

interface Play {
  card: Rank;
  caught: number;
  held: number;
  unseen: number;
  /** Returns how many cards a rank would catch from the row that this play leaves. */
  next(rank: Rank): number;
  outs(): number[];
  ownMatch(): number;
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
    ownMatch: () =>
      Math.max(0, ...hand.toSpliced(hand.indexOf(card), 1).map((rank) => (rank === 'J' ? 0 : next(rank)))),
  };
}

export const anglerChecker: Checker = {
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
    const rankIn = (said: Said): Rank => String(said.rank) as Rank;
    const checks: ReturnType<Checker['reasons']> = {
      countedOut: () =>
        game.stock.length === 0 &&
        winsWhatever(after(game, a.card), game.mover) &&
        !winsWhatever(after(game, b.card), game.mover),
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
        count(game.hands[game.mover], rankIn(said)) > Number(rankIn(said) === a.card),
      keepPair: () => b.held === 2 && a.held !== 2,
      keepSafeCard: (said) => said.count === b.unseen && said.otherCount === a.unseen && b.unseen < a.unseen,
    };
    const namesBoth = (said: Said): boolean => String(said.card) === a.card && String(said.other) === b.card;
    return Object.fromEntries(
      Object.entries(checks).map(([code, check]) => [code, (said: Said) => namesBoth(said) && Boolean(check?.(said))]),
    );
  },
};
