// This benchmark judges a coach as GNU Backgammon does: each option is played out many times, and the difference that
// the coach gives between two options is compared with the difference in the results.
import { chancesByFace, chancesToWin, mean, sum } from '../../engine/coach/chances.ts';
import { adviceAt } from '../../engine/coach/graded-choice.ts';
import { isSlight } from '../../engine/coach/grades.ts';
import type { Evaluator } from '../../engine/core/evaluator.ts';
import type { TableGame } from '../../engine/core/game.ts';
import { isChoice, isOver, type Choice } from '../../engine/core/prompt.ts';
import { SeededRandom, type Draw } from '../../engine/core/random.ts';
import { FACES, type Roll, type Step } from '../../engine/core/step.ts';
import { GAMES } from '../../engine/games/index.ts';
import { playBotGame } from '../../engine/records/arena.ts';
import { replay } from '../../engine/records/record.ts';
import { baselineGames, forCoachedTables } from './coach.ts';
import { report, SEED } from './measure.ts';
import type { Table } from './subjects.ts';

/** A RollOut plays a step and the rest of the game, and returns that seat's result with as much luck taken out as it can. */
export type RollOut = (game: never, step: never, draw: Draw) => number;

/** A position is open if the best option's chance is within these bounds. */
const OPEN = { least: 0.1, most: 0.9 };

interface Trial {
  game: TableGame;
  choice: Choice;
  steps: Step[];
}

const coachAt = ({ game, houseRules = {}, seats = 2 }: Table): Evaluator =>
  GAMES[game].play?.evaluator(houseRules, seats) as Evaluator;

/** Yields open positions with a real choice, one from each game between bots of mixed strength, at a random step. */
function* openPositions(table: Table): Generator<Trial> {
  const bots = Object.keys(GAMES[table.game].play?.bots ?? {}).filter((bot) => bot !== 'expert');
  for (let index = 0; ; index++) {
    const seed = `${SEED} rollouts ${index}`;
    const draw = new SeededRandom(seed).draws('seating');
    const seated = Array.from({ length: table.seats ?? 2 }, () => bots[draw(bots.length)]);
    const { record } = playBotGame(table.game, seated, seed, table.houseRules);
    const game = replay({ ...record, steps: record.steps.slice(0, draw(record.steps.length)) });
    const { prompt } = game;
    if (!isChoice(prompt)) continue;
    const options = adviceAt(coachAt(table), game, prompt).shortlist();
    if (options.length > 1 && options[0].chance > OPEN.least && options[0].chance < OPEN.most)
      yield { game, choice: prompt, steps: options.map(({ step }) => step) };
  }
}

/** This rollout suits any game of dice. Every seat follows the coach, whose figures for each face give the luck. */
function rollOutWithDice(coach: Evaluator, start: TableGame, step: Step, draw: Draw): number {
  const [game, seat] = [start.clone(), (start.prompt as Choice).seat];
  let luck = 0;
  game.apply(step);
  for (let { prompt } = game; !isOver(prompt); { prompt } = game) {
    if (isChoice(prompt)) {
      game.apply(adviceAt(coach, game, prompt).best.step);
      continue;
    }
    const [chances, face] = [chancesByFace(coach, game).map((each) => each[seat]), 1 + draw(FACES.length)];
    luck += chances[face - 1] - mean(chances);
    game.apply({ kind: 'roll', face } as Roll);
  }
  return chancesToWin(coach, game)[seat] - luck;
}

interface Difference {
  mean: number;
  variance: number;
}

/** Returns the mean difference between two options' rollouts, and that mean's own variance. */
function differenceOf(first: number[], second: number[]): Difference {
  const differences = first.map((result, at) => result - second[at]);
  const centre = mean(differences);
  return { mean: centre, variance: mean(differences.map((each) => (each - centre) ** 2)) / (differences.length - 1) };
}

function judgeCoach(label: string, coach: Evaluator, trials: (Trial & { results: number[][] })[]): void {
  const faulted: Difference[] = [];
  const byPosition = trials.map(({ game, choice, steps, results }) => {
    const said = coach.weigh(choice, game.view(choice.seat), steps).map((chances) => chances[choice.seat]);
    const best = said.indexOf(Math.max(...said));
    return said.flatMap((chance, at) => {
      if (!isSlight(said[best] - chance)) faulted.push(differenceOf(results[at], results[best]));
      return said.slice(0, at).map((otherChance, other) => {
        const found = differenceOf(results[at], results[other]);
        return (chance - otherChance - found.mean) ** 2 - found.variance;
      });
    });
  });
  const square = mean(byPosition.flat());
  // The pairs of one position share their rollouts, so the margin is worked out over positions and not over pairs.
  const strays = byPosition.map((squares) => sum(squares) - square * squares.length);
  const margin = (2 * Math.hypot(...strays)) / byPosition.flat().length;
  const [error, low, high] = [0, -margin, margin].map((change) => 100 * Math.sqrt(Math.max(0, square + change)));
  report(`${label}: error between two options`, error, `points (from ${low.toFixed(1)} to ${high.toFixed(1)})`);
  const overturned = faulted.filter((found) => found.mean > 2 * Math.sqrt(found.variance)).length;
  report(`${label}: Mistakes and Blunders that rollouts prefer`, overturned, `of ${faulted.length}`);
}

/** `BASELINE=FOLDER` judges another checkout's coach by the same rollouts. `SEED` picks other positions and dice. */
export async function benchRollouts(): Promise<void> {
  const { POSITIONS, ROLLOUTS } = process.env;
  const baseline = await baselineGames();
  forCoachedTables((table) => {
    const coach = coachAt(table);
    const { positions = 300, each, by = rollOutWithDice.bind(null, coach) } = table.rollouts;
    const trials = [];
    for (const trial of openPositions(table)) {
      // Every option gets the same throws or deals, so that much of what luck is left cancels out.
      const seedOf = (run: number): Draw => new SeededRandom(`${SEED} ${trials.length} ${run}`).draws('dice');
      const results = trial.steps.map((step) =>
        Array.from({ length: Number(ROLLOUTS ?? each) }, (_, run) =>
          by(trial.game as never, step as never, seedOf(run)),
        ),
      );
      if (trials.push({ ...trial, results }) === Number(POSITIONS ?? positions)) break;
    }
    const noise = mean(trials.map(({ results }) => differenceOf(results[0], results[1]).variance));
    report(`the rollouts' own noise, in ${trials.length} positions`, 100 * Math.sqrt(noise), 'points, taken out below');
    judgeCoach('this coach', coach, trials);
    const old = baseline(table)?.evaluator(table.houseRules ?? {}, table.seats ?? 2);
    if (old) judgeCoach('the baseline', old, trials);
  });
}
