// Released migrations call these functions from SQL. They must never change, so they use nothing else of the project.
import { hash } from 'node:crypto';

const FLIP_LIMIT = 100_000;

export function sha256(text: unknown): string {
  return hash('sha256', String(text));
}

/** Replays a game of Golden Hook to find its last round. The result is null if a step could not have been played. */
function replayHook(deck: unknown[], seats: number, steps: string[]): number | null {
  const size = deck.length / seats;
  const hands = Array.from({ length: seats }, (_, seat) => deck.slice(seat * size, (seat + 1) * size));
  const row: unknown[] = [];
  let [round, mover, isOver] = [1, 0, false];

  for (const [index, step] of steps.entries()) {
    const card = hands[mover].shift();
    if (isOver || !card || step.normalize('NFKC').trim().toLowerCase() !== 'flip') return null;
    const catchFrom = card === 'J' && row.length > 0 ? 0 : row.indexOf(card);
    row.push(card);
    if (catchFrom !== -1) hands[mover].push(...row.splice(catchFrom).reverse());

    const stillIn = hands.flatMap((hand, seat) => (hand.length > 0 ? seat : []));
    const next = stillIn.find((seat) => seat > mover) ?? stillIn[0];
    isOver = stillIn.length === 1 || index + 1 === FLIP_LIMIT;
    if (!isOver && next < mover) round++;
    mover = next;
  }
  return round;
}

/**
 * Gives the last round of a stored game with more than two seats. Before version 3, only Golden Hook had such games.
 * The result is null for a damaged game, which must not keep the other games from opening.
 */
export function lastRound(game: unknown, ...fields: unknown[]): number | null {
  try {
    const [{ deck }, , players, steps] = fields.map((text) => JSON.parse(String(text)));
    return game === 'hook' ? replayHook([...deck], players.length, steps) : null;
  } catch {
    return null;
  }
}
