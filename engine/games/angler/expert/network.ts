// Angler's network says how many more cards a player will catch than the other from here on. For each margin it gives
// the chance of at least that many, so one estimate serves every lead, and every game teaches it about all of them.
import { Layers, type Layer } from '../../../coach/layers.ts';
import { CARD_ROWS, describe, ENDING_PLAYS, MOMENT_ROWS } from './inputs.ts';
import type { Knowledge } from './knowledge.ts';

/** Margins from `-WIDEST` to `WIDEST` each have an output of their own. Wider ones share the outermost. */
export const WIDEST = 14;
export const CENTRE = 2 * WIDEST + 1;
export const SHARPNESS = CENTRE + 1;
/** An output of 1 moves the centre by this many cards. */
export const CARDS = 3;
/** Endings turn on single cards and are far harder to judge, so they have larger layers of their own. */
const UNITS = { ending: [160, 96, 48], middle: [64, 48, 32] };

export const outputOf = (margin: number): number => WIDEST + Math.max(-WIDEST, Math.min(WIDEST, margin));

/** Returns the least margin that wins the game. */
const marginNeeded = ({ lead, winsTies }: Knowledge): number => (winsTies ? 0 : 1) - lead;

interface Part {
  cards: Layer;
  moment: Layer;
  product: Layer;
  /** Each of these layers follows the one before it, and the last has the outputs. */
  chain: Layer[];
}

export class AnglerNetwork extends Layers {
  readonly #ending = this.#partOf(UNITS.ending);
  readonly #middle = this.#partOf(UNITS.middle);
  /** These describe the last estimate: the part that made it, the likely margin, and a card's worth in log-odds. */
  part = this.#middle;
  centre = 0;
  slope = 0;

  get outputs(): Layer {
    return this.part.chain[this.part.chain.length - 1];
  }

  /** Judges the position just after the player's card. `chanceOf` then reads the result. */
  estimate(after: Knowledge): void {
    const { cards, moment, product, chain } = (this.part =
      after.playsLeft <= ENDING_PLAYS ? this.#ending : this.#middle);
    const soon = describe(after, cards, moment);
    product.multiply(cards, moment);
    chain.forEach((layer, at) => layer.follow(at === 0 ? product : chain[at - 1]));
    const { first } = this.outputs;
    this.centre = soon + CARDS * this.units[first + CENTRE];
    this.slope = (1.4 * Math.exp(0.5 * this.units[first + SHARPNESS])) / Math.sqrt(after.playsLeft);
  }

  chanceOf(margin: number): number {
    const logOdds = this.slope * (this.centre + 0.5 - margin) + this.units[this.outputs.first + outputOf(margin)];
    return 1 / (1 + Math.exp(-logOdds));
  }

  chanceToWin(after: Knowledge): number {
    this.estimate(after);
    return this.chanceOf(marginNeeded(after));
  }

  #partOf(units: number[]): Part {
    const [cards, moment, product] = [CARD_ROWS, MOMENT_ROWS, 0].map((rows) => this.layer(this.matrix(rows, units[0])));
    const chain = units.map((inputs, at) => this.layer(this.matrix(inputs + 1, units[at + 1] ?? SHARPNESS + 1)));
    return { cards, moment, product, chain };
  }
}
