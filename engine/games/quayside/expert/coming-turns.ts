// This file works out what the next turns bring on average, over every throw, with the moves that the coach would make.
import { remembering } from '../../../coach/remember.ts';
import { FACES } from '../../../core/step.ts';
import { after, diceLeft, moveOf, RING_SIZE, type Position } from '../position.ts';
import { treeFor } from './model.ts';
import { lossBy, swingOf } from './prospects.ts';
import { bestFace } from './search.ts';

export interface ComingTurn {
  /** This is the mean of what the turn's move adds to its player's lead over the plot's owner, apart from a lap. */
  swing: number;
  /** `bySquare` has the part of that mean which comes from landing on each square. */
  bySquare: number[];
  ferryChance: number;
}

/** The options of the latest choice are kept, since each is compared with several others. */
const CACHED = 8;

/** Returns the rest of the chooser's turn, which is empty unless they took a ferry, and then the next `count` turns. */
function turnsAfter(start: Position, dice: readonly number[], seat: number, count: number): ComingTurn[] {
  const turns = Array.from({ length: count + 1 }, () => ({
    swing: 0,
    bySquare: Array<number>(RING_SIZE).fill(0),
    ferryChance: 0,
  }));
  function visit(position: Position, left: readonly number[], turn: number, share: number): void {
    if (turn > count || position.turnsLeft === 0) return;
    const byFace = treeFor(position).search.afterEachFace(position, share > 1 / 7 ? 1 : 0);
    // The next search overwrites these sheets, so all six moves are chosen before any is followed.
    const taken = FACES.map((thrown) => bestFace(position, byFace, [...left, thrown]));
    taken.forEach((face, at) => {
      const [move, part] = [moveOf(position, position.mover, face), share / FACES.length];
      const swing = part * swingOf({ ...move, loss: lossBy(position, move) });
      const isFerry = move.effect === 'ferry';
      turns[turn].swing += swing;
      turns[turn].bySquare[move.square] += swing;
      turns[turn].ferryChance += isFerry ? part : 0;
      visit(after(position, move), diceLeft([...left, FACES[at]], face), isFerry ? turn : turn + 1, part);
    });
  }
  visit(start, dice, start.mover === seat ? 0 : 1, 1);
  return turns;
}

export const comingTurns = remembering(CACHED, turnsAfter);
