// This file solves the end of a game for two, over every arrangement of the unseen cards. A network judges endings
// badly, because one pair or one J often settles them.
import { mean, sum } from '../../../coach/chances.ts';
import { afterCard } from '../move.ts';
import { caughtBy, DEAD, margin, unseenCards } from './counted-out.ts';
import { JACK, type Knowledge } from './knowledge.ts';

/** The search starts only when the stock is this small, since each further card makes it about thirty times as slow. */
const LARGEST_STOCK = 2;

export interface Deal {
  row: number[];
  hand: number[];
  other: number[];
  stock: number[];
  /** The lead of the player on turn includes half a card for whoever wins a tie, so it is never zero. */
  lead: number;
}

export const isEndgame = ({ unseenTotal, held }: Knowledge): boolean => unseenTotal - held <= LARGEST_STOCK;

export const distinct = (cards: number[]): number[] => cards.filter((card, at) => cards.indexOf(card) === at);
const without = (cards: number[], card: number): number[] => cards.toSpliced(cards.indexOf(card), 1);

export function after({ row, hand, other, stock, lead }: Deal, card: number): Deal {
  const caught = caughtBy(row, card);
  const next = afterCard(row, hand, card, caught);
  return {
    row: next.row,
    hand: other,
    other: stock.length > 0 ? hand.with(hand.indexOf(card), stock[0]) : next.hand,
    stock: stock.slice(1),
    lead: -lead - caught,
  };
}

/** Says whether the mover can force a win. The stock must be empty, so that each player knows the other's hand. */
const wins = ({ row, hand, other, lead }: Deal): boolean => margin(row, hand, other, -lead, -lead + 0.25) > -lead;

/** Lists every possible stock of this size, with the cards left for the hand and the number of ways. */
export function splits(cards: number[], size: number): { stock: number[]; other: number[]; ways: number }[] {
  if (size === 0) return [{ stock: [], other: cards, ways: 1 }];
  return distinct(cards).flatMap((top) =>
    splits(without(cards, top), size - 1).map(({ stock, other, ways }) => ({
      stock: [top, ...stock],
      other,
      ways: ways * cards.filter((card) => card === top).length,
    })),
  );
}

/** Returns the mover's chance to win after a card, as judged without knowing which hidden cards are in the stock. */
function chanceAfter(deal: Deal, card: number): number {
  const cases = splits([...deal.other, ...deal.stock], deal.stock.length);
  const lost = cases.map(({ stock, other, ways }) => ways * chanceOf(after({ ...deal, stock, other }, card)));
  return 1 - sum(lost) / sum(cases.map(({ ways }) => ways));
}

/** Returns the mover's real chance in this deal, if they pick at random among the cards that look best to them. */
function chanceOf(deal: Deal): number {
  if (deal.stock.length === 0) return Number(wins(deal));
  const cards = distinct(deal.hand);
  const judged = cards.map((card) => chanceAfter(deal, card));
  const best = cards.filter((_, at) => judged[at] === Math.max(...judged));
  return mean(best.map((card) => 1 - chanceOf(after(deal, card))));
}

/** All hidden hands count as equally likely. Weighing them by the opponent's earlier plays predicted no better. */
export function endgameChance(known: Knowledge, rank: number): number {
  const { row, hand, held, lead, winsTies } = known;
  const hidden = unseenCards(known);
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
