// This file works out how each output of Quayside's network should change for one lesson.
import { newSheet, TRIPLES, type Sheet } from '../../../engine/games/quayside/expert/dice.ts';
import { ENDING_POINTS, readForecast } from '../../../engine/games/quayside/expert/forecast.ts';
import {
  PLOTS,
  SHARPNESS,
  SIDE_WORTHS,
  WORTHS,
  type QuaysideNetwork,
} from '../../../engine/games/quayside/expert/network.ts';
import { FACE_TERMS, ROLE } from '../../../engine/games/quayside/expert/takers.ts';
import { ownerOf, scoreOf, SIDE, type Position } from '../../../engine/games/quayside/position.ts';
import type { Descent } from '../descent.ts';
import type { Lesson } from './games.ts';

/** A game's ending is mostly luck, so it must count for little beside the chances, which have the luck taken out. */
const WEIGHT_OF = { owner: 0.004, ending: 0.002 };

export class Teacher {
  readonly #network: QuaysideNetwork;
  readonly #descent: Descent;
  readonly #sheet: Sheet;
  readonly #slopes: Float64Array;
  readonly #misses = new Float64Array(4);

  constructor(network: QuaysideNetwork, descent: Descent) {
    this.#network = network;
    this.#descent = descent;
    this.#sheet = newSheet(network.seats);
    this.#slopes = new Float64Array(network.takers.terms.length);
  }

  /** Returns the mean squared error of the network's chances before it learnt from this lesson. */
  teach(lesson: Lesson): number {
    const network = this.#network;
    const descent = this.#descent;
    const error = this.#compareChances(lesson);
    if (lesson.ending) {
      this.#compareForecast(lesson.position, lesson.ending);
      for (const { owners } of network.sides) descent.back(owners);
      descent.back(network.endings);
    }
    descent.back(network.outputs);
    descent.back(network.table);
    for (const { pattern, tokens, hidden, outputs } of network.sides) {
      descent.back(outputs);
      descent.backThroughProduct(hidden, pattern, tokens);
    }
    return error;
  }

  #compareChances({ position, targets }: Lesson): number {
    const sheet = this.#network.estimate(position, this.#sheet);
    const { seats, takers, landings, scale, outputs, sides } = this.#network;
    const { picks, terms } = takers;
    const { errors } = this.#descent;
    const slopes = this.#slopes.fill(0);
    const misses = this.#misses;
    let squares = 0;
    for (let triple = 0; triple < TRIPLES.length; triple++) {
      for (let place = 0, seat = position.mover; place < seats; place++, seat = seat + 1 === seats ? 0 : seat + 1) {
        const miss = sheet[triple * seats + seat] - targets[triple * seats + seat];
        squares += miss * miss;
        misses[place] = miss / TRIPLES.length;
        slopes[FACE_TERMS + place] += misses[place];
      }
      const isFerry = picks[3 * triple + 1] >= ROLE.afterFerry;
      slopes[picks[3 * triple]] += misses[0];
      slopes[picks[3 * triple + 1]] += misses[isFerry ? 0 : 1];
      slopes[picks[3 * triple + 2]] += misses[isFerry ? 1 : 2 % seats];
    }
    for (let term = 0; term < terms.length; term++) {
      const error = scale * slopes[term];
      errors[outputs.first + SHARPNESS] += 0.5 * terms[term] * slopes[term];
      if (term < FACE_TERMS) {
        errors[outputs.first + term] = error;
        if (landings[term] >= 0) errors[landings[term]] += error;
      } else {
        errors[outputs.first + WORTHS + term - FACE_TERMS] = error;
        for (const side of sides) errors[side.outputs.first + SIDE_WORTHS + term - FACE_TERMS] = error;
      }
    }
    return squares / sheet.length;
  }

  #compareForecast(position: Position, ending: Position): void {
    const { seats, sides, endings } = this.#network;
    const { errors } = this.#descent;
    const forecast = readForecast(this.#network, position);
    for (let place = 0; place <= seats; place++) {
      const seat = place === seats ? seats : (position.mover + place) % seats;
      sides.forEach(({ owners: { first } }, side) => {
        for (let plot = 0; plot < PLOTS; plot++) {
          const square = side * SIDE + 1 + plot;
          const miss = forecast.owners[square][seat] - Number((ownerOf(ending, square) ?? seats) === seat);
          errors[first + plot * (seats + 1) + place] = WEIGHT_OF.owner * miss;
        }
      });
      if (place === seats) break;
      errors[endings.first + place] = (WEIGHT_OF.ending * (forecast.coins[seat] - ending.coins[seat])) / ENDING_POINTS;
      errors[endings.first + seats + place] =
        (WEIGHT_OF.ending * (forecast.scores[seat] - scoreOf(ending, seat))) / ENDING_POINTS;
    }
  }
}
