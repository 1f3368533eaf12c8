// One board's forecast of the final scores is out by three or four points, which is as much as most mistakes cost. So
// a reason that quotes points averages the forecasts of all the boards that are likely three moves on.
import { remembering } from '../../../coach/remember.ts';
import { FACES } from '../../../core/step.ts';
import { diceLeft, type Position } from '../position.ts';
import { newSheet } from './dice.ts';
import { finished, meanForecast, readForecast, type Forecast } from './forecast.ts';
import { treeFor } from './model.ts';
import { afterFace, bestFace, NEVER_ESTIMATED } from './search.ts';

/** Each of the three moves is chosen by a search to this limit. Later moves are many more, so they get less. */
const LIMITS = [0.01, 0.04, 1];
/** The options of the latest choice are kept, since each is compared with several others. */
const CACHED = 8;

function lookingAhead(position: Position, left: readonly number[], moves: number): Forecast {
  if (position.turnsLeft === 0) return finished(position);
  const tree = treeFor(position);
  if (moves >= LIMITS.length && position.turnsLeft > NEVER_ESTIMATED) {
    const { network } = tree.search;
    network.estimate(position, newSheet(network.seats));
    return readForecast(network, position);
  }
  const byFace = tree.afterEachFace(position, left, LIMITS[moves] ?? 1);
  // The next search overwrites these sheets, so all six moves are chosen before any is followed.
  const taken = FACES.map((thrown) => bestFace(position, byFace, [...left, thrown]));
  return meanForecast(
    taken.map((face, at) => lookingAhead(afterFace(position, face), diceLeft([...left, FACES[at]], face), moves + 1)),
  );
}

export const farForecastOf = remembering(CACHED, (position: Position, left: readonly number[]) =>
  lookingAhead(position, left, 0),
);
