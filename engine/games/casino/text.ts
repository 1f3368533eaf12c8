// No assignment prescribes Casino's text output, so it imitates that of Land Monopoly.
import type { MoneyEvent, OverEvent } from '../../core/events.ts';
import { cellPrefix, drawRing } from '../board/ring.ts';
import type { Board } from './board.ts';
import { COLUMNS, CORNERS } from './constants.ts';
import type { Player } from './player.ts';
import type { CasinoChoice, CasinoEvent } from './types.ts';

interface Table {
  board: Board;
  players: Player[];
  mover: number;
  out: readonly number[];
}

const LETTERS = ['A', 'B', 'C', 'D'];
const CORNER_LABELS = { go: 'GO', bet: 'Bet', jail: 'Jail' };

/** On the board, a free square shows its price, and an owned square shows its owner and its fine. */
function drawBoard({ board, players, out }: Table): string[] {
  const cells = board.owners.map((owner, square) => {
    const corner = CORNERS[square];
    const label = owner === null ? `$${board.priceOf(square)}` : `${LETTERS[owner]}:${board.fineOn(square, owner)}`;
    const here = LETTERS.filter((_, seat) => players.at(seat)?.position === square && !out.includes(seat));
    return cellPrefix(here, players.length) + (corner ? CORNER_LABELS[corner] : label).padEnd(4);
  });
  return drawRing(cells, COLUMNS);
}

function tellMoney({ seat, reason, amount, other }: MoneyEvent): string[] {
  const player = `Player ${LETTERS[seat]}`;
  const sum = `$${Math.abs(amount)}`;
  if (reason === 'go') return [`${player} collects ${sum} at GO!`];
  if (reason === 'buy') return [`${player} buys the square for ${sum}.`];
  if (reason === 'betWon') return [`${player} wins ${sum}!`];
  if (reason === 'betLost') return [`${player} loses ${sum}.`];
  return reason === 'finePaid' && other !== null ? [`${player} pays player ${LETTERS[other]} a fine of ${sum}.`] : [];
}

export function ask(choice: CasinoChoice): string {
  if (choice.kind === 'bet')
    return `Bet $1 to $${choice.balance} on high (4-6) or low (1-3)? [AMOUNT high/AMOUNT low/n]`;
  return `Pay $${choice.total} to buy the square?${choice.ruinous ? ' It is all you have, and loses the game.' : ''} [y/n]`;
}

export function tell(event: CasinoEvent | OverEvent, game: Table): string[] {
  const player = `Player ${LETTERS[game.mover]}`;
  const balances = (): string[] =>
    game.players.map(({ name, balance }, seat) => `Player ${LETTERS[seat]} (${name}) has $${balance}`);
  switch (event.type) {
    case 'turn':
      return ['', ...balances(), `${player}'s turn.`];
    case 'served':
      return [`${player} misses the turn, and leaves jail.`];
    case 'rolled':
      return [`${event.moves ? 'Points of dice' : 'The casino throws'}: ${event.faces[0]}`];
    case 'moved':
      return drawBoard(game);
    case 'out':
      return [`Player ${LETTERS[event.seat]} ${event.gaveUp ? 'gave up' : 'is out'}.`];
    case 'jailed':
      return [`${player} goes to jail.`];
    case 'declined':
      return [`${player} does not ${event.question}.`];
    case 'bet':
      return [`${player} bets $${event.amount} on ${event.call}.`];
    case 'money':
      return tellMoney(event);
    case 'over':
      return ['', ...balances(), `Game over! winner: ${LETTERS[event.winner ?? 0]}.`];
    default:
      return [];
  }
}
