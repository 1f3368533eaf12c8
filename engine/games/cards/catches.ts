import { zeros, type Feats } from '../../core/ending.ts';
import { GOLDEN_HOOK, type CardEvent } from './row.ts';

/** This class records what each seat did with its cards, for the end of either card game. */
export class Catches {
  /** Each seat has the sizes of its catches, the earliest first. */
  readonly sizes: number[][];
  readonly plays: number[];
  readonly #hooked: number[];
  readonly #run: number[];
  readonly #longestRun: number[];

  constructor(seats: number) {
    this.sizes = zeros(seats).map(() => []);
    this.plays = zeros(seats);
    this.#hooked = zeros(seats);
    this.#run = zeros(seats);
    this.#longestRun = zeros(seats);
  }

  note({ seat, card, takes }: CardEvent & { type: 'played' }): void {
    this.plays[seat]++;
    this.#run[seat] = takes > 0 ? this.#run[seat] + 1 : 0;
    this.#longestRun[seat] = Math.max(this.#longestRun[seat], this.#run[seat]);
    if (takes > 0) this.sizes[seat].push(takes);
    if (card === GOLDEN_HOOK) this.#hooked[seat] += takes;
  }

  feats(): Feats {
    return {
      catch: this.sizes.map((sizes) => sizes.reduce((most, size) => Math.max(most, size), 0)),
      // One catch alone is not a run.
      run: this.#longestRun.map((run) => (run > 1 ? run : 0)),
      catches: this.sizes.map(({ length }) => length),
      hooked: this.#hooked,
    };
  }
}
