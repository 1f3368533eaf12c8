// No assignment prescribes Quayside's text output.
import type { OverEvent } from '../../core/events.ts';
import { cellPrefix, drawRing } from '../board/ring.ts';
import { SIDE, type Position } from './position.ts';
import type { DiePrompt, QuaysideEvent, QuaysideView, ShownMove } from './types.ts';

interface Table {
  names: readonly string[];
  position: Position;
  dice: (number | null)[];
  mover: number;
  round: number;
  scores(): number[];
  view(): QuaysideView;
}

const LETTERS = ['A', 'B', 'C', 'D'];

/** A plot shows its owner's letter in lower case, with ^ for a house. Tokens are letters in upper case. */
function drawBoard(game: Table): string[] {
  const { plots, positions } = game.view();
  const cells = plots.map((plot, square) => {
    const standing = LETTERS.filter((_, seat) => positions[seat] === square);
    const owner = plot && (plot.owner === null ? '.' : LETTERS[plot.owner].toLowerCase() + (plot.hasHouse ? '^' : ''));
    return cellPrefix(standing, positions.length) + (owner ?? (square === 0 ? 'Start' : 'Ferry')).padEnd(6);
  });
  return drawRing(cells, SIDE + 1).map((line) => line.trimEnd());
}

function describe({ effect, owner, pay, toll, street, gain, price }: ShownMove, names: readonly string[]): string {
  const other = names[owner ?? 0];
  const effects = {
    ferry: 'a ferry, and another move',
    claim: `+${gain}, a street of ${street}`,
    take: `+${gain}, taken from ${other}`,
    house: 'a house',
    rest: 'nothing',
    toll: `a toll of ${toll} to ${other}${price ? `, short of the ${price} that would buy the plot` : ''}`,
    buyOut: `+${gain}, bought from ${other} for a toll of ${toll}`,
  };
  return (pay > 0 ? `${pay} coins for the lap, then ` : '') + effects[effect];
}

export function ask({ moves }: DiePrompt, game: Table): string {
  return [
    `Dice: ${game.dice.join(' ')}`,
    ...moves.map((move) => `  ${move.face}: ${describe(move, game.names)}`),
    `${game.names[game.mover]}, take which die? [${moves.map(({ face }) => face).join('/')}]`,
  ].join('\n');
}

export function tell(event: QuaysideEvent | OverEvent, game: Table): string[] {
  const { names, position, round } = game;
  const standings = (seats: number[]): string[] =>
    seats.map(
      (seat) => `${LETTERS[seat]}, ${names[seat]}: score ${game.scores()[seat]}, coins ${position.coins[seat]}`,
    );
  switch (event.type) {
    case 'turn':
      return ['', `Round ${round} of ${game.view().lastRound}`, ...drawBoard(game), ...standings([...names.keys()])];
    case 'landed':
      return [`${names[event.seat]} takes the ${event.face}: ${describe(event, names)}.`];
    case 'thrown':
    case 'moved':
      return [];
    case 'over':
      return ['', ...drawBoard(game), ...standings(event.ranking), `Game over! winner: ${names[event.ranking[0]]}.`];
  }
}
