// The end of a game for two is worked out, over every way that the unseen cards can lie. A network judges it badly,
// since by then one pair or one J often settles the game.
import { mean, sum } from '../../../coach/chances.ts';
import { afterCard } from '../move.ts';
import type { AnglerView } from '../types.ts';
import { JACK, takes, type Knowledge } from './knowledge.ts';

/** Each card more in the stock makes the search about thirty times as long. */
const LARGEST_STOCK = 2;

/** Stands for every card that can neither catch nor be matched. They all play alike, so only one need be tried. */
const DEAD = -1;

/** Every card, from the side of the player on turn. */
interface Deal {
  row: number[];
  hand: number[];
  other: number[];
  stock: number[];
  /** With half a card for whoever wins a tie. */
  lead: number;
}

export const isEndgame = ({ stock, scores }: AnglerView): boolean => stock <= LARGEST_STOCK && scores.length === 2;

const distinct = (cards: number[]): number[] => cards.filter((card, at) => cards.indexOf(card) === at);
const without = (cards: number[], card: number): number[] => cards.toSpliced(cards.indexOf(card), 1);

function after({ row, hand, other, stock, lead }: Deal, card: number): Deal {
  const caught = card === DEAD ? 0 : takes(row, card);
  const next = afterCard(row, hand, card, caught);
  return {
    row: next.row,
    hand: other,
    other: stock.length > 0 ? hand.with(hand.indexOf(card), stock[0]) : next.hand,
    stock: stock.slice(1),
    lead: -lead - caught,
  };
}

/** With no stock, each knows the other's hand. */
function wins(deal: Deal): boolean {
  const { row, hand, other, lead } = deal;
  if (hand.length === 0 || Math.abs(lead) > row.length + hand.length + other.length) return lead > 0;
  return distinct(hand).some((card) => !wins(after(deal, card)));
}

/** Every stock that these cards could make, with the hand that it leaves and the number of ways to draw it. */
function splits(cards: number[], size: number): { stock: number[]; other: number[]; ways: number }[] {
  if (size === 0) return [{ stock: [], other: cards, ways: 1 }];
  return distinct(cards).flatMap((top) =>
    splits(without(cards, top), size - 1).map(({ stock, other, ways }) => ({
      stock: [top, ...stock],
      other,
      ways: ways * cards.filter((card) => card === top).length,
    })),
  );
}

/** As the player on turn must judge a card: without knowing which of the hidden cards are in the stock. */
function chanceAfter(deal: Deal, card: number): number {
  const cases = splits([...deal.other, ...deal.stock], deal.stock.length);
  const lost = cases.map(({ stock, other, ways }) => ways * chanceOf(after({ ...deal, stock, other }, card)));
  return 1 - sum(lost) / sum(cases.map(({ ways }) => ways));
}

/** What really comes of it, when the player on turn takes any of the cards that look best to them. */
function chanceOf(deal: Deal): number {
  if (deal.stock.length === 0) return Number(wins(deal));
  const cards = distinct(deal.hand);
  const judged = cards.map((card) => chanceAfter(deal, card));
  const best = cards.filter((_, at) => judged[at] === Math.max(...judged));
  return mean(best.map((card) => 1 - chanceOf(after(deal, card))));
}

/** What the other has passed up is ignored here, since weighing the hands by it foretold results no better. */
export function endgameChance({ row, hand, unseen, held, lead, winsTies }: Knowledge, rank: number): number {
  const hidden = unseen.flatMap((count, each) => Array<number>(count).fill(each));
  const inPlay = [...row, ...hand, ...hidden];
  const cardOf = (each: number): number =>
    each !== JACK && inPlay.indexOf(each) === inPlay.lastIndexOf(each) ? DEAD : each;
  const deal = {
    row,
    hand: hand.map(cardOf),
    other: hidden.slice(0, held).map(cardOf),
    stock: hidden.slice(held).map(cardOf),
    lead: lead + (winsTies ? 0.5 : -0.5),
  };
  return chanceAfter(deal, cardOf(rank));
}
