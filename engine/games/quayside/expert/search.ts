// This search looks a fixed number of moves ahead over every face of the die, with no sampling. It visits each board once, and works
// out the chances there for all the dice that may be left.
import type { Chances } from '../../../core/evaluator.ts';
import { FACES } from '../../../core/step.ts';
import { after, diceLeft, facesByLead, leaderOf, moveOf, type Position } from '../position.ts';
import { FOUR_COUNT, newSheet, tripleOf, TRIPLES, WITH_FACE, type Sheet } from './dice.ts';
import type { QuaysideNetwork } from './network.ts';

/** The last turn costs no more to work out than to estimate, so the network is never asked about it. */
export const NEVER_ESTIMATED = 1;

export const afterFace = (position: Position, face: number): Position =>
  after(position, moveOf(position, position.mover, face));

export const chancesIn = (sheet: Sheet, left: readonly number[]): Chances => {
  const seats = sheet.length / TRIPLES.length;
  const first = tripleOf(left) * seats;
  const chances = [];
  for (let seat = 0; seat < seats; seat++) chances.push(sheet[first + seat]);
  return chances;
};

/** Returns the face that gives the mover the highest chance. `byFace` has the sheet after each face, from 1. */
export function bestFace(position: Position, byFace: Sheet[], dice: readonly number[]): number {
  const faces = inOrder(position, dice);
  const chances = faces.map((face) => chancesIn(byFace[face - 1], diceLeft(dice, face))[position.mover]);
  return faces[chances.indexOf(Math.max(...chances))];
}

/** In the last round many dice win or lose alike. A seat then takes the greatest lead, which may decide among others. */
const inOrder = (position: Position, faces: readonly number[]): readonly number[] =>
  position.coins.length > 2 && position.turnsLeft <= position.coins.length ? facesByLead(position, faces) : faces;

export class Search {
  readonly network: QuaysideNetwork;
  /** Sheets are reused, since a search would otherwise make thousands. There is one for each face at each level. */
  readonly #spare: Sheet[][] = [];
  readonly #wins: Sheet[];
  readonly #best: Float64Array;

  constructor(network: QuaysideNetwork) {
    const { seats } = (this.network = network);
    this.#wins = Array.from({ length: seats }, (_, winner) =>
      newSheet(seats).map((_, at) => Number(at % seats === winner)),
    );
    this.#best = new Float64Array(FOUR_COUNT * seats);
  }

  /** Returns a board's sheet, looking `depth` moves ahead. The next search overwrites it. */
  sheetOf(position: Position, depth: number): Sheet {
    return this.#visit(position, depth, 0, this.#sheetsAt(0)[0]);
  }

  /** Returns the sheet after each face, looking `depth` moves beyond it. The next search overwrites them. */
  afterEachFace(position: Position, depth: number, level = 1): Sheet[] {
    const spare = this.#sheetsAt(level);
    return FACES.map((face) => this.#visit(afterFace(position, face), depth, level, spare[face - 1]));
  }

  /** Fills a board's sheet from the sheets after each face: the mover's best die, averaged over the fourth's throw. */
  backUp(position: Position, byFace: Sheet[], sheet: Sheet): Sheet {
    const { mover } = position;
    const { seats } = this.network;
    const best = this.#best.fill(-1);
    for (const face of inOrder(position, FACES)) {
      const next = byFace[face - 1];
      const fours = WITH_FACE[face - 1];
      for (let triple = 0; triple < fours.length; triple++) {
        const [from, to] = [triple * seats, fours[triple] * seats];
        if (next[from + mover] <= best[to + mover]) continue;
        for (let seat = 0; seat < seats; seat++) best[to + seat] = next[from + seat];
      }
    }
    const [one, two, three, four, five, six] = WITH_FACE;
    for (let triple = 0; triple < one.length; triple++)
      for (let seat = 0; seat < seats; seat++) {
        const low =
          best[one[triple] * seats + seat] + best[two[triple] * seats + seat] + best[three[triple] * seats + seat];
        const high =
          best[four[triple] * seats + seat] + best[five[triple] * seats + seat] + best[six[triple] * seats + seat];
        sheet[triple * seats + seat] = (low + high) / FACES.length;
      }
    return sheet;
  }

  #visit(position: Position, depth: number, level: number, sheet: Sheet): Sheet {
    if (position.turnsLeft === 0) return this.#wins[leaderOf(position)];
    if (depth <= 0 && position.turnsLeft > NEVER_ESTIMATED) return this.network.estimate(position, sheet);
    const byFace = this.afterEachFace(position, depth - 1, level + 1);
    // Two faces share a sheet only if both make the same seat certain to win.
    return byFace.every((each) => each === byFace[0]) ? byFace[0] : this.backUp(position, byFace, sheet);
  }

  #sheetsAt(level: number): Sheet[] {
    return (this.#spare[level] ??= FACES.map(() => newSheet(this.network.seats)));
  }
}
