import { replay, type GameRecord } from '../record.ts';

const LARGEST_CATCHES = 5;

export interface Moment {
  /** The flip, counting from 1. */
  turn: number;
  seat: number;
  cards: number;
}

/** The card game has no choices, so its review tells the story and grades nobody. */
export interface CardReview {
  kind: 'cards';
  /** Each time that someone came to hold more cards than the leader before them, and than anyone else. */
  leads: Moment[];
  catches: Moment[];
}

export function reviewCardGame(record: GameRecord): CardReview {
  const leads: Moment[] = [];
  const catches: Moment[] = [];
  replay(record, {
    event(event, game) {
      if (event.type === 'caught') catches.push({ turn: game.turn, seat: event.seat, cards: event.cards.length });
      if (event.type !== 'caught' && !(event.type === 'played' && event.takes === 0)) return;
      const hands = game.scores();
      const cards = Math.max(...hands);
      const seat = hands.indexOf(cards);
      // Before the first catch, a lead is only a matter of whose turn it is.
      const leadsAlone = catches.length > 0 && hands.lastIndexOf(cards) === seat;
      if (leadsAlone && seat !== leads.at(-1)?.seat) leads.push({ turn: game.turn, seat, cards });
    },
  });
  return { kind: 'cards', leads, catches: catches.sort((a, b) => b.cards - a.cards).slice(0, LARGEST_CATCHES) };
}
