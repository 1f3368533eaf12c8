// This text must match the assignment's output byte for byte, so its mistakes of grammar are deliberate.
import type { OverEvent } from '../../core/events.ts';
import { DECK_SIZE, type Rank } from '../cards/deck.ts';
import type { Player } from './player.ts';
import type { HookTypes } from './types.ts';

interface Table {
  players: Player[];
  cards: Rank[];
  round: number;
  showCards(): string;
}

const RULE = '================================';

function afterDeal(game: Table, seat: number): string[] {
  const player = game.players[seat];
  return [
    "=====After player's deal=======",
    game.showCards(),
    RULE,
    `Player ${player.name} has ${player.numCards()} cards after deal.`,
  ];
}

/** Only the quick game prints these lines, and no text is prescribed for it. */
function finalCount({ players, round }: Table, ranking: number[]): string[] {
  return [
    `Round ${round} was the last. Cards held:`,
    ...ranking.map((seat) => `${players[seat].name}: ${players[seat].numCards()}`),
  ];
}

export function tell(event: HookTypes['event'] | OverEvent, game: Table): string[] {
  switch (event.type) {
    case 'dealt': {
      const names = game.players.map(({ name }) => `${name} `);
      return [`There ${names.length} players in the game:`, names.join(''), '', 'Game begin!!!'];
    }
    case 'played': {
      const player = game.players[event.seat];
      return [
        '',
        `Player ${player.name} has ${player.numCards() + 1} cards before deal.`,
        "=====Before player's deal=======",
        game.cards.slice(0, -1).join(' '),
        RULE,
        `${player.name} ==> card ${event.card}`,
        ...(event.takes > 0 ? [] : afterDeal(game, event.seat)),
      ];
    }
    case 'caught':
      return afterDeal(game, event.seat);
    case 'out':
      return [`Player ${game.players[event.seat].name} has no cards, out!`];
    case 'over':
      return [
        '',
        ...(event.ending === 'mostCards' || event.ending === 'tiedForMost' ? finalCount(game, event.ranking) : []),
        `${event.winner === null ? 'No winner' : `Winner is ${game.players[event.winner].name}`} in game ${game.round}`,
      ];
  }
}

/** Returns the assignment's error line if the deck cannot be divided equally among the players. */
export function unevenDeal(players: number): string | undefined {
  return DECK_SIZE % players > 0
    ? `Error: cards' number ${DECK_SIZE} can not be divided by players number ${players}!`
    : undefined;
}
