// These bots play Angler in styles that the rating was not fitted on, so they are a fair test of the rating.
import type { Bot } from '../../../engine/core/bot.ts';
import { ANGLER_BOTS } from '../../../engine/games/angler/bots.ts';
import { playing, type AnglerTypes, type AnglerView } from '../../../engine/games/angler/types.ts';
import type { Rank } from '../../../engine/games/cards/deck.ts';
import { catchSize, GOLDEN_HOOK } from '../../../engine/games/cards/row.ts';

interface Card {
  takes: number;
  isJack: boolean;
  /** `unseen` and `held` count the cards of this rank that the player has not seen, and holds. */
  unseen: number;
  held: number;
}

function preferring(worthOf: (card: Card, view: AnglerView) => number): Bot<AnglerTypes> {
  return ({ seat }, look) => {
    const view = look();
    const hand = view.hands[seat] ?? [];
    const cardOf = (rank: Rank): Card => ({
      takes: catchSize(view.row, rank),
      isJack: rank === GOLDEN_HOOK,
      unseen: view.unseen.find((entry) => entry.rank === rank)?.count ?? 0,
      held: hand.filter((other) => other === rank).length,
    });
    const worths = hand.map((rank) => worthOf(cardOf(rank), view));
    return playing(hand[worths.indexOf(Math.max(...worths))]);
  };
}

const savingJacks = (rowWanted: number, { takes, isJack }: Card): number => (isJack && takes <= rowWanted ? -9 : takes);

export const anglerStyles: Record<string, Bot<AnglerTypes>> = {
  'saves its J': preferring((card) => savingJacks(4, card)),
  'hoards its J': preferring((card) => savingJacks(9, card)),
  'counts cards': preferring((card) => savingJacks(3, card) - 0.3 * card.unseen),
  'lays pairs': preferring((card) => savingJacks(2, card) + 0.4 * card.held),
  'lays bait': preferring(({ takes, unseen }) => takes + 0.3 * unseen),
  'takes the least': preferring(({ takes }) => (takes > 0 ? 60 - takes : 0)),
  'waits for long rows': preferring(({ takes }) => (takes > 0 && takes < 5 ? -1 : takes)),
  'sees four cards': preferring(({ takes, isJack }) => (takes > 5 && !isJack ? 0 : takes)),
  'studies endings': (choice, look, draw) => ANGLER_BOTS[look().stock > 12 ? 'greedy' : 'expert'](choice, look, draw),
};
