// The network says what each face is worth to whoever takes it. This file turns those worths into chances for every
// three dice that may be left. Each seat in turn takes the die that is worth most, less what it leaves to the others.
import { TRIPLES, type Sheet } from './dice.ts';

const FACE_COUNT = 6;
/** A face has a term for each role: taken by the mover, by the next seat, by the seat after, or after a ferry. */
export const ROLE = { mover: 0, next: 6, third: 12, afterFerry: 18 };
/** The terms of the faces are followed by one for each place in line. */
export const FACE_TERMS = 24;

/** Four odds are multiplied together, which must not overflow however lopsided the game. */
const LARGEST_TERM = 150;

/** Two faces, each counted from 0, make the pair `6 * low + high`. The pairs left by a ferry come after the others. */
const PAIRS = FACE_COUNT ** 2;
/** Each triple has three ways to take a die. These give the face that is taken, and the pair that is left. */
const TAKEN = Int32Array.from(TRIPLES.flat(), (face) => face - 1);
const LEFT = Int32Array.from(
  TRIPLES.flatMap((dice) => dice.map((_, die) => dice.toSpliced(die, 1))),
  ([low, high]) => FACE_COUNT * (low - 1) + high - 1,
);

export class Takers {
  /** The caller fills in these terms, which are log-odds. */
  readonly terms: Float64Array;
  /** For training, `picks` has each triple's three terms, in the order in which its dice are taken. */
  readonly picks = new Int32Array(TAKEN.length);
  readonly #odds = new Float64Array(FACE_TERMS + 4);
  /** For each pair, these are its worth to the mover, and the terms of its two dice in the order they are taken. */
  readonly #worths = new Float64Array(2 * PAIRS);
  readonly #seconds = new Int32Array(2 * PAIRS);
  readonly #lasts = new Int32Array(2 * PAIRS);
  readonly #firstPair = new Int32Array(FACE_COUNT);

  constructor(seats: number) {
    this.terms = new Float64Array(FACE_TERMS + seats);
  }

  /** `ferry` is the face that takes the mover to a ferry, counted from 0. */
  fill(sheet: Sheet, mover: number, ferry: number): void {
    const { terms, picks } = this;
    const odds = this.#odds;
    const seats = terms.length - FACE_TERMS;
    for (let term = 0; term < terms.length; term++)
      odds[term] = Math.exp(Math.max(-LARGEST_TERM, Math.min(LARGEST_TERM, terms[term])));
    this.#pickDice(ferry);

    const next = (mover + 1) % seats;
    const third = (mover + 2) % seats;
    const fourth = (mover + 3) % seats;
    const fourths = odds[FACE_TERMS + 3];
    for (let pick = 0, at = 0; pick < picks.length; pick += 3, at += seats) {
      const second = odds[picks[pick + 1]];
      const last = odds[picks[pick + 2]];
      let own = odds[FACE_TERMS] * odds[picks[pick]];
      let nexts = odds[FACE_TERMS + 1];
      let thirds = odds[FACE_TERMS + 2];
      if (picks[pick] === ferry) {
        own *= second;
        nexts *= last;
      } else {
        nexts *= second;
        if (seats === 2) own *= last;
        else thirds *= last;
      }
      const share = 1 / (own + nexts + thirds + fourths);
      sheet[at + mover] = own * share;
      sheet[at + next] = nexts * share;
      if (seats > 2) sheet[at + third] = thirds * share;
      if (seats > 3) sheet[at + fourth] = fourths * share;
    }
  }

  #pickDice(ferry: number): void {
    const { terms, picks } = this;
    const worths = this.#worths;
    const firstPair = this.#firstPair;
    const seats = terms.length - FACE_TERMS;
    // What one rival gains costs a seat less as there are more rivals. With two seats, the third die is the mover's.
    const rival = -1 / (seats - 1);
    this.#sharePairs(0, ROLE.next, rival, ROLE.third, seats === 2 ? 1 : rival);
    this.#sharePairs(PAIRS, ROLE.afterFerry, 1, ROLE.next, rival);
    for (let face = 0; face < FACE_COUNT; face++) firstPair[face] = face === ferry ? PAIRS : 0;

    for (let way = 0; way < picks.length; way += 3) {
      const a = terms[TAKEN[way]] + worths[firstPair[TAKEN[way]] + LEFT[way]];
      const b = terms[TAKEN[way + 1]] + worths[firstPair[TAKEN[way + 1]] + LEFT[way + 1]];
      const c = terms[TAKEN[way + 2]] + worths[firstPair[TAKEN[way + 2]] + LEFT[way + 2]];
      // The best of the three is found by arithmetic, because a branch here would often be mispredicted.
      const best = way + (+(b > a) & +(b >= c)) + 2 * (+(c > a) & +(c > b));
      const pair = firstPair[TAKEN[best]] + LEFT[best];
      picks[way] = TAKEN[best];
      picks[way + 1] = this.#seconds[pair];
      picks[way + 2] = this.#lasts[pair];
    }
  }

  /** Gives each pair's dice to two roles. A share is how much of that role's term counts for the mover. */
  #sharePairs(firstPair: number, role: number, share: number, lastRole: number, lastShare: number): void {
    const { terms } = this;
    const rival = -1 / (terms.length - FACE_TERMS - 1);
    for (let low = 0; low < FACE_COUNT; low++)
      for (let high = low; high < FACE_COUNT; high++) {
        const edge = terms[role + high] - terms[role + low] + rival * (terms[lastRole + low] - terms[lastRole + high]);
        const taken = low + (high - low) * +(edge > 0);
        const pair = firstPair + FACE_COUNT * low + high;
        const second = (this.#seconds[pair] = role + taken);
        const last = (this.#lasts[pair] = lastRole + low + high - taken);
        this.#worths[pair] = share * terms[second] + lastShare * terms[last];
      }
  }
}
