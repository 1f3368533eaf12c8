// A Table is a game of Angler for two with its cards as numbers, which a search or training plays much faster.
import { margin } from './counted-out.ts';
import { knowledgeOf, repliesOf, suspect, takes, type Knowledge, type Reply } from './knowledge.ts';
import { PLAYS_REMEMBERED } from '../game.ts';
import { afterCard } from '../move.ts';
import type { AnglerView } from '../types.ts';
import { RANKS } from '../../cards/deck.ts';

/** Each field is from the side of the player on turn. `played` has their past plays, and `replies` the other's. */
export interface Table {
  row: number[];
  hand: number[];
  other: number[];
  stock: number[];
  lead: number;
  played: Reply[];
  replies: Reply[];
}

/** Makes a table from the mover's view, and an order for the unseen cards: first the other hand, and then the stock. */
export function tableOf(view: AnglerView, hidden: number[]): Table {
  const { row, hand, held, lead } = knowledgeOf(view);
  const [played, replies] = [view.mover, 1 - view.mover].map((seat) => repliesOf(view, seat));
  return { row, hand, other: hidden.slice(0, held), stock: hidden.slice(held), lead, played, replies };
}

export const playsLeftAt = ({ hand, other, stock }: Table): number => hand.length + other.length + stock.length;

export function knowledgeAt(table: Table): Knowledge {
  const { row, hand, other, stock, lead, replies } = table;
  const unseen = RANKS.map(() => 0);
  for (const card of other) unseen[card]++;
  for (const card of stock) unseen[card]++;
  const [held, playsLeft] = [other.length, playsLeftAt(table)];
  const suspected = suspect(replies, unseen, held);
  return {
    row,
    hand,
    unseen,
    unseenTotal: held + stock.length,
    held,
    suspected,
    lead,
    playsLeft,
    winsTies: playsLeft % 2 === 0,
  };
}

export function afterPlay({ row, hand, other, stock, lead, played, replies }: Table, card: number): Table {
  const caught = takes(row, card);
  const next = afterCard(row, hand, card, caught);
  if (stock.length > 0) next.hand.push(stock[0]);
  return {
    row: next.row,
    hand: other,
    other: next.hand,
    stock: stock.slice(1),
    lead: -lead - caught,
    played: replies,
    replies: [...played.slice(1 - PLAYS_REMEMBERED / 2), { row, caught }],
  };
}

/** Returns the margin with which the player on turn ends the game. The stock must be empty. */
export const marginAt = ({ row, hand, other }: Table): number => margin(row, hand, other);
