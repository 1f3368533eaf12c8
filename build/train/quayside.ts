// Quayside's networks learn the position just after a move, before the taken die is thrown again.
import { meanChances } from '../../engine/coach/chances.ts';
import type { Network, Weights } from '../../engine/coach/network.ts';
import type { Draw } from '../../engine/core/random.ts';
import { FACES } from '../../engine/core/step.ts';
import { FEATURE_COUNT, Features } from '../../engine/games/quayside/expert/features.ts';
import {
  againstTheWeak,
  betweenEquals,
  facesByLead,
  FERRY_BONUS,
  type Model,
} from '../../engine/games/quayside/expert/models.ts';
import { Search } from '../../engine/games/quayside/expert/search.ts';
import { after, diceLeft, moveOf, openingPosition } from '../../engine/games/quayside/position.ts';
import { learn, type Course, type TableTurn, type Turn } from './learn.ts';

/** With this many turns left or fewer, the training target is found by searching to the end of the game. */
const EXACT_TURNS = 2;

/** Most seats play their best. Some take the largest lead or often a random die, so such boards are learnt too. */
function playGame(model: Model, draw: Draw): TableTurn[] {
  const seats = model.bySeat.length;
  const throwDie = (): number => 1 + draw(FACES.length);
  const styles = Array.from({ length: seats }, () => draw(12));
  const turns: TableTurn[] = [];
  let position = openingPosition(seats);
  let dice = [throwDie(), throwDie(), throwDie(), throwDie()];
  let search = new Search(model, position, 0);
  for (;;) {
    const { mover } = position;
    const faces = facesByLead(position, dice);
    const chances = faces.map((face) => search.afterTaking(dice, face)[mover]);
    let face = faces[styles[mover] === 0 ? 0 : chances.indexOf(Math.max(...chances))];
    if (draw(styles[mover] === 1 ? 2 : 16) === 0) face = dice[draw(dice.length)];
    if (mover === model.weakSeat) [face] = facesByLead(position, dice, FERRY_BONUS);

    position = after(position, moveOf(position, mover, face));
    if (position.turnsLeft === 0) return turns;
    const left = diceLeft(dice, face);
    const estimates = model.estimate(new Features(position), left);
    search = new Search(model, position, position.turnsLeft <= EXACT_TURNS ? Infinity : 0);
    turns.push({
      bySeat: model.bySeat.map((features) => features.slice()),
      estimates,
      lookedAhead: meanChances(FACES.map((thrown) => search.atChoice([...left, thrown]))),
    });
    dice = [...left, throwDie()];
  }
}

const SHAPE = { featureCount: FEATURE_COUNT, hidden: 24, gamesPerRound: 100, firstRate: 2e-3, lambda: 0.6 };

/** A low lambda learns fast but leaves the chances too near even, so a short run with a high one follows. */
function calibrated(course: Course): Weights {
  const start = learn(course);
  return learn({ ...course, name: `${course.name}, calibrating`, start, lambda: 0.97, firstRate: 4e-4, rounds: 70 });
}

export function trainQuayside(): Weights {
  const playGameOfTwo = (network: Network, draw: Draw): TableTurn[] => playGame(betweenEquals(network, 2), draw);
  return calibrated({ ...SHAPE, name: 'Quayside', rounds: 700, playGame: playGameOfTwo });
}

export function trainQuaysideGroup(): Weights {
  const playGameOfMore = (network: Network, draw: Draw): TableTurn[] =>
    playGame(betweenEquals(network, 3 + draw(2)), draw);
  return calibrated({ ...SHAPE, name: 'Quayside for three or four', rounds: 400, playGame: playGameOfMore });
}

function playKeen(network: Network, draw: Draw): Turn[] {
  const seat = draw(2);
  return playGame(againstTheWeak(network, seat), draw).map(({ bySeat, estimates, lookedAhead }) => ({
    features: Float64Array.of(...bySeat[seat], ...bySeat[1 - seat]),
    mover: 0,
    estimate: estimates[seat],
    lookedAhead: lookedAhead[seat],
  }));
}

export function trainQuaysideExploit(): Weights {
  return learn({
    ...SHAPE,
    name: 'Quayside against keen',
    featureCount: 2 * FEATURE_COUNT,
    rounds: 200,
    playGame: playKeen,
  });
}
