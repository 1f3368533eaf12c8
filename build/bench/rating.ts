// This benchmark tests whether the rating finds an unfamiliar bot's strength in fewer games than results alone do.
import { mean, sum } from '../../engine/coach/chances.ts';
import { performanceOf, priorOf, ratingsAfter } from '../../engine/coach/rating.ts';
import { OPPONENTS, type Bot } from '../../engine/core/bot.ts';
import type { Evaluator, RatingScale } from '../../engine/core/evaluator.ts';
import { SeededRandom, shuffled } from '../../engine/core/random.ts';
import { GAMES } from '../../engine/games/index.ts';
import { forCoachedTables } from './coach.ts';
import { evidenceAt, expectedScore, GAMES_IN_A_RUN, nearestTo, playAgainst, trueRating } from './elo.ts';
import { compare, gamesOr, report, rootMeanSquare, SEED } from './measure.ts';
import { STYLES, type Table } from './subjects.ts';

const GAMES_REVIEWED = 200;
const RUNS = 400;

/** Estimates a rating from wins and losses alone, as the Bayesian mean under the prior of the coach's rating. */
function ratingFromResults(scores: number[], rival: number, scale: RatingScale): number {
  const prior = priorOf(scale);
  const won = sum(scores);
  const ratings = Array.from({ length: 400 }, (_, index) => 10 * index);
  const weights = ratings.map((rating) => {
    const expected = expectedScore(rating, rival);
    const likelihood = expected ** won * (1 - expected) ** (scores.length - won);
    return likelihood * Math.exp(-(((rating - prior.mean) / prior.deviation) ** 2) / 2);
  });
  return sum(ratings.map((rating, index) => rating * weights[index])) / sum(weights);
}

interface Run {
  error: number;
  margin: number;
  errorByResults: number;
}

/** Rates a bot from runs of ten games against the character nearest in strength, against whom results say most. */
function runsOf(table: Table, coach: Evaluator, name: string, bot: Bot): Run[] {
  const scale = coach.ratingScale;
  const truth = trueRating(table, bot, scale.characters, `${SEED} ${name}`, gamesOr(2000) / OPPONENTS.length);
  const opponent = nearestTo(truth, scale.characters);
  const games = Array.from({ length: GAMES_REVIEWED }, (_, index) => {
    const { record, seat, score } = playAgainst(table, bot, opponent, `${SEED} reviewed ${name}`, index);
    return { score, performance: performanceOf(evidenceAt(coach, record, seat), scale) };
  });
  const draw = new SeededRandom(SEED).draws('setup');
  const runs = Array.from({ length: RUNS }, () => {
    const run = shuffled(games, draw).slice(0, GAMES_IN_A_RUN);
    const { rating, margin } = ratingsAfter(
      run.flatMap(({ performance }) => performance ?? []),
      scale,
    ).slice(-1)[0];
    const byResults = ratingFromResults(
      run.map(({ score }) => score),
      scale.characters[opponent],
      scale,
    );
    return { error: rating - truth, margin, errorByResults: byResults - truth };
  });
  const errors = runs.map(({ error }) => error);
  report(
    name,
    Math.round(truth),
    `rated ${Math.round(truth + mean(errors))}, with an error of ${Math.round(rootMeanSquare(errors))}`,
  );
  return runs;
}

export function benchRating(): void {
  forCoachedTables((table) => {
    const coach = GAMES[table.game].play?.evaluator(table.houseRules ?? {}, 2);
    if (!coach || table.seats) return console.log('  Only games for two are rated.');
    const runs = Object.entries(STYLES[table.game] ?? {}).flatMap(([name, bot]) =>
      runsOf(table, coach, name, bot as Bot),
    );
    const [error, errorByResults] = (['error', 'errorByResults'] as const).map((which) =>
      rootMeanSquare(runs.map((run) => run[which])),
    );
    compare('error after ten games, beside results alone', error, errorByResults, 'Elo', 'at most 0.6');
    report('within its margin', 100 * mean(runs.map((run) => Number(Math.abs(run.error) <= run.margin))), '% of runs');
  });
}
