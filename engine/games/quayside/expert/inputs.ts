// The network's inputs describe a board just after a move. Seats are numbered by their place in line, the mover first.
import type { Layer } from '../../../coach/layers.ts';
import { FACES } from '../../../core/step.ts';
import { LAP_PAY, moveOf, RING_SIZE, ROUNDS, scoreOf, SIDE, sideOf, type Move, type Position } from '../position.ts';
import { lapsToCome, PACE, turnsLeftFor } from '../pace.ts';

const PATTERNS = 3 ** (SIDE - 1);
/** `IN_THREES[set]` reads a side's six bits as a number in base 3, so that two sets added up make one pattern. */
const IN_THREES = Int32Array.from({ length: 1 << (SIDE - 1) }, (_, set) => parseInt(set.toString(2), 3));
/** The turns that a seat has left are grouped into stages, which get shorter towards the end. */
const STAGE_OF = Int32Array.from(
  { length: ROUNDS.forTwo + 1 },
  (_, turns) => [0, 1, 2, 3, 5, 8, 13].filter((most) => turns > most).length,
);
const TOKEN_ROWS = RING_SIZE * (STAGE_OF[ROUNDS.forTwo] + 1);
const REACHES = 56;
const MOST_COINS = 12;
const MOST_TURNS = 4 * ROUNDS.forMore;
const KINDS_OF_MOVE = 64;

/** Numbers a move by what it does: the tolls up to 12, a ferry, two kinds of house, and each gain at four prices. */
function kindOf({ effect, gain, toll, street }: Move): number {
  if (gain > 0) return 16 + (gain >> 1) + 12 * (effect === 'claim' ? 0 : Math.min(3, Math.max(1, toll)));
  return effect === 'ferry' ? 13 : effect === 'house' ? 14 + +(street === 1) : toll;
}

export class Inputs {
  readonly patternRows: number;
  readonly tokenRows: number;
  readonly tableRows: number;
  /** This is roughly what one point of score adds to the log-odds. It grows as the luck still to come runs out. */
  pointWorth = 0;
  /** Each place's lead counts the laps to come, and is multiplied by `pointWorth`. */
  readonly leads: Float64Array;
  /** `swings[6 * place + face - 1]` is about half of what that face would add to that place's lead at once. */
  readonly swings: Float64Array;
  readonly squares: Int32Array;
  readonly #plots: Int32Array;
  readonly #turns: Int32Array;
  /** `#halves[set]` reads three bits as a number with a digit for each plot, which tells its owner and its house. */
  readonly #halves: Int32Array;
  readonly #halfRows: number;
  /** Each token is told of this many squares ahead of it. */
  readonly #sight: number;
  #houses = 0;
  #safe = 0;

  constructor(seats: number) {
    const digits = 2 * seats + 1;
    this.#halves = Int32Array.from({ length: 8 }, (_, set) => parseInt(set.toString(2), digits));
    this.#halfRows = digits ** 3;
    this.#sight = seats === 2 ? 12 : 8;
    this.patternRows = 2 * this.#halfRows + seats * (2 * PATTERNS + TOKEN_ROWS);
    this.tokenRows = seats * (TOKEN_ROWS + REACHES);
    this.tableRows =
      seats * (STAGE_OF.length * RING_SIZE + MOST_COINS + 3 + this.#sight * KINDS_OF_MOVE) + MOST_TURNS + 1;
    this.leads = new Float64Array(seats);
    this.swings = new Float64Array(seats * FACES.length);
    [this.squares, this.#plots, this.#turns] = [0, 1, 2].map(() => new Int32Array(seats));
  }

  read(position: Position): void {
    const { plots, squares, houses, turnsLeft } = position;
    const { leads } = this;
    const seats = leads.length;
    let streets = 0;
    let total = 0;
    for (let place = 0, seat = position.mover; place < seats; place++, seat = seat + 1 === seats ? 0 : seat + 1) {
      const turns = (this.#turns[place] = turnsLeftFor(position, seat));
      this.#plots[place] = plots[seat];
      this.squares[place] = squares[seat];
      streets |= plots[seat] & ((plots[seat] << 1) | (plots[seat] >> 1));
      total += leads[place] = scoreOf(position, seat) + LAP_PAY * lapsToCome(turns, squares[seat]);
    }
    this.pointWorth = 0.7 / Math.sqrt((2 * turnsLeft) / seats + 0.5);
    for (let place = 0; place < seats; place++) leads[place] = this.pointWorth * (leads[place] - total / seats);
    this.#houses = houses;
    this.#safe = position.buyOuts ? houses : houses | streets;
  }

  /** Describes who holds the side that begins at a corner, and how soon and how often each token comes by. */
  describeSide(corner: number, pattern: Layer, tokens: Layer): void {
    const halves = this.#halves;
    const houses = sideOf(this.#houses, corner);
    const safe = sideOf(this.#safe, corner);
    let row = 0;
    let near = 0;
    let far = 0;
    pattern.clear();
    tokens.clear();
    for (let place = 0; place < this.squares.length; place++) {
      const own = sideOf(this.#plots[place], corner);
      const housed = own & houses;
      const turns = this.#turns[place];
      const past = (this.squares[place] - corner + RING_SIZE) % RING_SIZE;
      const token = RING_SIZE * STAGE_OF[turns] + past;
      // The reach is how far beyond the side's corner the token is likely to get, which tells how often it comes by.
      const reach = ((PACE * turns) | 0) + (past < SIDE ? past : past - RING_SIZE);
      tokens.add(place * (TOKEN_ROWS + REACHES) + token);
      tokens.add(place * (TOKEN_ROWS + REACHES) + TOKEN_ROWS + (Math.max(0, reach + 12) >> 1));
      pattern.add(row + IN_THREES[own] + IN_THREES[housed]);
      pattern.add(row + PATTERNS + IN_THREES[own] + 2 * IN_THREES[safe & ~own]);
      pattern.add(row + 2 * PATTERNS + token);
      row += 2 * PATTERNS + TOKEN_ROWS;
      near += (1 + 2 * place) * halves[own & 7] + halves[housed & 7];
      far += (1 + 2 * place) * halves[own >> 3] + halves[housed >> 3];
    }
    pattern.add(row + near);
    pattern.add(row + this.#halfRows + far);
  }

  /** Describes what belongs to no one side: laps to come, coins, leads, the squares ahead and the turns left. */
  describeTable(position: Position, table: Layer): void {
    const seats = this.squares.length;
    let row = 0;
    table.clear();
    for (let place = 0, seat = position.mover; place < seats; place++, seat = seat + 1 === seats ? 0 : seat + 1) {
      table.add(row + RING_SIZE * this.#turns[place] + this.squares[place]);
      row += STAGE_OF.length * RING_SIZE;
      table.add(row + Math.min(MOST_COINS, position.coins[seat]));
      row += MOST_COINS + 1;
      const lead = this.leads[place];
      table.add(row + +(lead > 0), lead / (1 + Math.abs(lead) / 3));
      row += 2;
      for (let distance = 1; distance <= this.#sight; distance++, row += KINDS_OF_MOVE) {
        const move = moveOf(position, seat, distance);
        table.add(row + kindOf(move));
        if (distance <= FACES.length) this.swings[FACES.length * place + distance - 1] = move.gain / 2 - move.toll;
      }
    }
    table.add(row + position.turnsLeft);
  }
}
