// These figures come from games of the expert against itself: how the rules play, and how true the forecasts are.
import { mean } from '../../../engine/coach/chances.ts';
import { finished, type Forecast } from '../../../engine/games/quayside/expert/forecast.ts';
import { afterTaking, forecastOf } from '../../../engine/games/quayside/expert/model.ts';
import { afterFace } from '../../../engine/games/quayside/expert/search.ts';
import {
  DICE,
  diceLeft,
  facesByLead,
  isFerry,
  isSafe,
  leaderOf,
  moveOf,
  openingPosition,
  type Position,
} from '../../../engine/games/quayside/position.ts';
import { SeededRandom } from '../../../engine/core/random.ts';

/** A forecast is noted after one move in this many, since the forecasts of one game are much alike. */
const FORECAST_EVERY = 5;
const LATE = { afterRound: 12, chance: 0.9 };

interface Played {
  end: Position;
  /** This is true if the winner's chance stayed at 90% or more from the end of round 12. */
  isOverEarly: boolean;
  /** For each move after round 12, this says whether it neither won a plot nor reached a ferry. */
  idleMoves: boolean[];
  forecasts: { position: Position; said: Forecast }[];
}

export function playExperts(seats: number, buyOuts: boolean, seed: string): Played {
  const draw = new SeededRandom(seed).draws('dice');
  let position = openingPosition(seats, buyOuts);
  const lateFrom = position.turnsLeft - LATE.afterRound * seats;
  let left = Array.from({ length: DICE - 1 }, () => 1 + draw(6));
  const [lateChances, idleMoves, forecasts]: [number[][], boolean[], Played['forecasts']] = [[], [], []];
  while (position.turnsLeft > 0) {
    const [{ mover, turnsLeft }, dice] = [position, [...left, 1 + draw(6)]];
    const { face, chances } = facesByLead(position, dice)
      .map((each) => ({ face: each, chances: afterTaking(position, dice, each) }))
      .reduce((best, option) => (option.chances[mover] > best.chances[mover] ? option : best));
    const { gain, effect } = moveOf(position, mover, face);
    if (turnsLeft <= lateFrom) {
      lateChances.push(chances);
      idleMoves.push(gain === 0 && effect !== 'ferry');
    }
    [position, left] = [afterFace(position, face), diceLeft(dice, face)];
    if (draw(FORECAST_EVERY) === 0) forecasts.push({ position, said: forecastOf(position, left) });
  }
  const isOverEarly = lateChances.every((chances) => chances[leaderOf(position)] >= LATE.chance);
  return { end: position, isOverEarly, idleMoves, forecasts };
}

/** Sorts the forecast owners of plots that can still change hands into ten bands, and gives each band's error. */
export function ownerErrors(games: Played[]): number[] {
  const bands = Array.from({ length: 10 }, (): number[] => []);
  for (const { end, forecasts } of games) {
    const { owners } = finished(end);
    for (const { position, said } of forecasts)
      said.owners.forEach((chances, square) => {
        if (isFerry(square) || isSafe(position, square)) return;
        for (let seat = 0; seat < end.coins.length; seat++)
          bands[Math.min(9, Math.floor(10 * chances[seat]))].push(owners[square][seat] - chances[seat]);
      });
  }
  return bands.map(mean);
}

/** Lists, for every seat and forecast, the final coins or score less what was forecast. */
export const missesOf = (games: Played[], figure: 'coins' | 'scores'): number[] =>
  games.flatMap(({ end, forecasts }) =>
    forecasts.flatMap(({ said }) => finished(end)[figure].map((found, seat) => found - said[figure][seat])),
  );
