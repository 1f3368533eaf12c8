import type { GameTypes } from '../../core/game.ts';
import type { Choice } from '../../core/prompt.ts';
import type { Notation } from '../../core/step.ts';
import { rankOf, type DeckSetup, type Rank } from '../cards/deck.ts';
import type { CardEvent, RowView } from '../cards/row.ts';

export interface PlayCard {
  kind: 'play';
  card: Rank;
}

/** The prompt lists no cards, because everyone can see a prompt. The player finds their hand in their own view. */
export interface CardPrompt extends Choice {
  kind: 'play';
  question: 'play';
}

export type AnglerEvent =
  | CardEvent
  /** The drawn card is null for every viewer but the player who drew it. */
  | { type: 'drew'; seat: number; card: Rank | null };

/** A PastPlay is a card that everyone saw played, with the row as it was before the card. */
export interface PastPlay {
  seat: number;
  card: Rank;
  row: readonly Rank[];
}

export interface AnglerView extends RowView {
  /** A hand is null if the viewer may not see it. */
  hands: (Rank[] | null)[];
  handSizes: number[];
  creels: Rank[][];
  stock: number;
  /** `unseen` counts the cards of each rank that are in the stock or in a hidden hand, in the order of `RANKS`. */
  unseen: { rank: Rank; count: number }[];
  /** `plays` holds the last few plays, the oldest first. */
  plays: PastPlay[];
}

/** On the viewer's turn, the preview says how many cards each card of their hand would catch, itself included. */
export type AnglerPreview = number[];

export interface AnglerTypes extends GameTypes {
  setup: DeckSetup;
  rules: Record<never, never>;
  step: PlayCard;
  wait: CardPrompt;
  choice: CardPrompt;
  event: AnglerEvent;
  view: AnglerView;
}

export const playing = (card: Rank): PlayCard => ({ kind: 'play', card });

export const ANGLER_NOTATION: Notation<PlayCard> = {
  parse([verb, rank, ...rest]) {
    const card = verb === 'play' && rest.length === 0 ? rankOf(rank ?? '') : undefined;
    return card && playing(card);
  },
  format: ({ card }) => `play ${card}`,
};

declare module '../../core/codes.ts' {
  interface Games {
    angler: {
      question: 'play';
      ending: 'fullestCreel' | 'earlierSeat';
    };
  }
}
