// Quayside's network judges a board just after a move, for all the dice that the move may have left. One small layer
// reads each side of the ring, and says what the side is worth to each seat and what a landing on each of its plots is
// worth. A second layer puts the sides together. All of these worths are in points, which are then turned to chances.
import { Layers, type Layer } from '../../../coach/layers.ts';
import { FACES } from '../../../core/step.ts';
import { RING_SIZE, SIDE, type Position } from '../position.ts';
import type { Sheet } from './dice.ts';
import { Inputs } from './inputs.ts';
import { FACE_TERMS, ROLE, Takers } from './takers.ts';

const SIDES = RING_SIZE / SIDE;
export const PLOTS = SIDE - 1;
const TABLE_UNITS = 32;
/** An output of 1 stands for this many points, which keeps the weights near the size that training starts them at. */
export const POINTS = 4;

/** The outputs are a worth for each term of a face, then a factor for all the log-odds, and a worth for each place. */
export const SHARPNESS = FACE_TERMS;
export const WORTHS = FACE_TERMS + 1;
/** A side's outputs are a landing on each plot by the mover, the same by the next seat, and a worth for each place. */
export const SIDE_WORTHS = 2 * PLOTS;

/** A side's hidden units are the products of two sums, since a plot is worth its gain times the chance to reach it. */
type Side = Record<'pattern' | 'tokens' | 'hidden' | 'outputs' | 'owners', Layer>;

export class QuaysideNetwork extends Layers {
  readonly seats: number;
  readonly sides: Side[];
  readonly table: Layer;
  readonly outputs: Layer;
  /** This layer and each side's `owners` are worked out only for a forecast. */
  readonly endings: Layer;
  readonly takers: Takers;
  /** For training, `landings` has the side's output that was added to each face's term, or -1. */
  readonly landings = new Int32Array(FACE_TERMS).fill(-1);
  /** The last estimate multiplied the outputs by this to get log-odds. */
  scale = 0;
  readonly #inputs: Inputs;

  constructor(seats: number) {
    super();
    this.seats = seats;
    this.takers = new Takers(seats);
    const inputs = (this.#inputs = new Inputs(seats));
    const sideUnits = seats === 2 ? 48 : 32;
    const pattern = this.matrix(inputs.patternRows, sideUnits);
    const tokens = this.matrix(inputs.tokenRows, sideUnits);
    const hidden = this.matrix(0, sideUnits);
    const outputs = this.matrix(sideUnits + 1, SIDE_WORTHS + seats);
    const owners = this.matrix(sideUnits + 1, PLOTS * (seats + 1));
    this.sides = Array.from({ length: SIDES }, () => ({
      pattern: this.layer(pattern),
      tokens: this.layer(tokens),
      hidden: this.layer(hidden),
      outputs: this.layer(outputs),
      owners: this.layer(owners),
    }));
    this.table = this.layer(this.matrix(inputs.tableRows + SIDES * sideUnits, TABLE_UNITS));
    this.outputs = this.layer(this.matrix(TABLE_UNITS + 1, WORTHS + seats));
    this.endings = this.layer(this.matrix(TABLE_UNITS + 1, 2 * seats));
  }

  /** Fills the sheet with every seat's chance to win. */
  estimate(position: Position, sheet: Sheet): Sheet {
    this.#sumLayers(position);
    this.#findTerms();
    this.takers.fill(sheet, position.mover, PLOTS - (position.squares[position.mover] % SIDE));
    return sheet;
  }

  #sumLayers(position: Position): void {
    const { table, sides } = this;
    const inputs = this.#inputs;
    inputs.read(position);
    inputs.describeTable(position, table);
    for (let ahead = 0; ahead < SIDES; ahead++) {
      const side = (((inputs.squares[0] / SIDE) | 0) + ahead) % SIDES;
      const { pattern, tokens, hidden, outputs } = sides[side];
      inputs.describeSide(side * SIDE, pattern, tokens);
      hidden.multiply(pattern, tokens);
      outputs.follow(hidden);
      table.addUnits(hidden, inputs.tableRows + ahead * hidden.matrix.width);
    }
    table.sum();
    this.outputs.follow(table);
  }

  #findTerms(): void {
    const { seats, units, outputs, sides } = this;
    const { leads, swings, squares, pointWorth } = this.#inputs;
    const { terms } = this.takers;
    const sharpness = Math.exp(0.5 * units[outputs.first + SHARPNESS]);
    const scale = (this.scale = POINTS * pointWorth * sharpness);
    for (let place = 0; place < seats; place++) {
      let worth = units[outputs.first + WORTHS + place];
      for (let side = 0; side < SIDES; side++) worth += units[sides[side].outputs.first + SIDE_WORTHS + place];
      terms[FACE_TERMS + place] = sharpness * leads[place] + scale * worth;
    }
    this.#findLandings(ROLE.mover, squares[0], 0);
    this.#findLandings(ROLE.next, squares[1], PLOTS);
    this.#findLandings(ROLE.afterFerry, squares[0] + SIDE - (squares[0] % SIDE), 0);
    for (let term = 0; term < FACE_TERMS; term++) {
      const landing = this.landings[term];
      const swing = term < ROLE.third ? swings[term] / POINTS : 0;
      terms[term] = scale * (units[outputs.first + term] + swing + (landing < 0 ? 0 : units[landing]));
    }
  }

  #findLandings(role: number, from: number, firstOutput: number): void {
    for (let face = 1; face <= FACES.length; face++) {
      const square = (from + face) % RING_SIZE;
      const plot = (square % SIDE) - 1;
      const { first } = this.sides[(square / SIDE) | 0].outputs;
      this.landings[role + face - 1] = plot < 0 ? -1 : first + firstOutput + plot;
    }
  }
}
