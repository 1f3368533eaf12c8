// This text must match the assignment's output byte for byte.
import type { OverEvent } from '../../core/events.ts';
import { LEVELS, PRISON_ROUNDS_ON_BAIL } from './constants.ts';
import type { Player } from './player.ts';
import { Land, type Slot } from './slots.ts';
import type { LandEvent, LandOffer, LandQuestion } from './types.ts';

interface Table {
  players: Player[];
  slots: Slot[];
  mover: number;
  printGameBoard(): string[];
}

export const PURPOSES: Record<LandQuestion, string> = {
  'two-dice': 'throw two dice',
  buy: 'buy the land',
  upgrade: 'upgrade the land',
  bail: 'reduce the prison round',
};

export function ask({ question, price }: LandOffer): string {
  return `Pay $${price} to ${PURPOSES[question]}${question === 'bail' ? ` to ${PRISON_ROUNDS_ON_BAIL}` : ''}? [y/n]`;
}

export function tell(event: LandEvent | OverEvent, game: Table): string[] {
  const mover = game.players[game.mover];
  const slot = game.slots[mover.position];
  switch (event.type) {
    case 'turn':
      if (mover.numRoundsInJail > 0) return [];
      return [
        ...game.printGameBoard(),
        ...game.players.map((player) => player.printAsset()),
        `Player ${mover.name}'s turn.`,
      ];
    case 'cannotPay':
      return [`You do not have enough money to ${PURPOSES[event.question]}!`];
    case 'out':
      return [`Player ${game.players[event.seat].name} ${event.gaveUp ? 'gave up' : 'is out'}.`];
    case 'rolled':
      return [`Points of dice: ${event.faces.reduce((sum, face) => sum + face)}`];
    case 'moved':
      return game.printGameBoard();
    case 'money':
      if (event.reason === 'bank') return [`You received $${event.amount} from the Bank!`];
      // The line shows the full toll even when the player can pay only part of it.
      if (event.reason !== 'tollPaid' || !(slot instanceof Land)) return [];
      return [`You need to pay player ${slot.owner?.name} $${LEVELS[slot.level].toll}`];
    case 'over':
      return [
        event.winner === null ? 'Game over! No winner.' : `Game over! winner: ${game.players[event.winner].name}.`,
      ];
    default:
      return [];
  }
}
