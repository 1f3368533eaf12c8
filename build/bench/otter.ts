// This benchmark tests the Otter at tables for two. `PART=settings`, `habits` or `offers` runs one of its three parts.
import { isSameStep } from '../../engine/coach/advice.ts';
import { mean, sum } from '../../engine/coach/chances.ts';
import { adviceAt, gradeChoice, type GradedChoice } from '../../engine/coach/graded-choice.ts';
import { isGood } from '../../engine/coach/grades.ts';
import { newcomersRating, otterOf, rangeOf, withinRange } from '../../engine/coach/otter.ts';
import { evidenceIn, performanceOf, ratingsAfter, type Performance } from '../../engine/coach/rating.ts';
import type { Bot } from '../../engine/core/bot.ts';
import type { Evaluator } from '../../engine/core/evaluator.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import type { Step } from '../../engine/core/step.ts';
import { GAMES } from '../../engine/games/index.ts';
import { arenaGame, type Entrant } from '../../engine/records/arena.ts';
import { replay } from '../../engine/records/record.ts';
import { forCoachedTables } from './coach.ts';
import { evidenceAt, GAMES_IN_A_RUN, ratingWithin } from './elo.ts';
import { gamesOr, report, SEED } from './measure.ts';
import { STYLES, type Table } from './subjects.ts';

const STANDARD_ERROR = 12;
const RUNS = 8;

function ratingsAt(coach: Evaluator, shares: number[]): number[] {
  const { least, most } = rangeOf(coach);
  return shares.map((share) => Math.round(least + share * (most - least)));
}

function measureSettings(table: Table, coach: Evaluator): void {
  const misses = ratingsAt(coach, [0, 0.2, 0.4, 0.6, 0.8, 0.97]).map((setting) => {
    const bot = otterOf(coach, setting);
    const rating = ratingWithin(STANDARD_ERROR, table, bot, coach.ratingScale.characters, `${SEED} otter ${setting}`);
    console.log(`  set to ${setting}, it plays at ${Math.round(rating)} ± ${2 * STANDARD_ERROR}`);
    return Math.abs(rating - setting);
  });
  report('the furthest from its setting', Math.max(...misses), 'Elo');
}

interface Move extends GradedChoice {
  third: number;
  /** The played step looked at least as good at first sight as the advised one. */
  wasTempting: boolean;
  /** This is set only if the advised step was an obvious one. */
  missedObvious?: boolean;
}

/** Lists the moves of each seat in each game that a bot plays against itself. */
function movesOf(table: Table, coach: Evaluator, bot: Entrant): Move[][] {
  return Array.from({ length: gamesOr(100) }).flatMap((_, index) => {
    const { record } = arenaGame(table.game, [bot, bot], `${SEED} habits`, index, table.houseRules);
    const [rounds, moves] = [replay(record).round, [[], []] as Move[][]];
    replay(record, {
      beforeStep(step, game) {
        const { prompt } = game;
        if (!isChoice(prompt)) return;
        const advice = adviceAt(coach, game, prompt, step);
        const graded = gradeChoice(advice, game, step);
        const temptations = coach.temptations(prompt, advice.view);
        const lureOf = (one: Step): number | undefined => temptations.find((each) => isSameStep(each.step, one))?.lure;
        moves[prompt.seat].push({
          ...graded,
          third: Math.floor((3 * (game.round - 0.5)) / rounds),
          wasTempting: (lureOf(step) ?? -Infinity) >= (lureOf(advice.best.step) ?? 0),
          missedObvious: coach.isObvious?.(prompt, advice.view, advice.best.step) ? !isGood(graded.loss) : undefined,
        });
      },
    });
    return moves;
  });
}

function measureHabits(table: Table, coach: Evaluator): void {
  for (const bot of ['random', ...ratingsAt(coach, [0.25, 0.5, 0.75, 0.9]).map((rating) => `otter-${rating}`)]) {
    const games = movesOf(table, coach, bot);
    function strengthIn(isCounted: (move: Move) => boolean): number {
      const parts = games.map((moves) => evidenceIn(moves.filter(isCounted)));
      const [lost, exposure] = [sum(parts.map((part) => part.lost)), sum(parts.map((part) => part.exposure))];
      return Math.round(performanceOf({ lost, exposure }, coach.ratingScale)?.strength ?? NaN);
    }
    const thirds = [0, 1, 2].map((third) => strengthIn((move) => move.third === third));
    const [behind, ahead] = [strengthIn(({ best }) => best.chance < 0.3), strengthIn(({ best }) => best.chance > 0.7)];
    const slips = games.flat().filter(({ loss }) => !isGood(loss));
    const obvious = games.flat().filter(({ missedObvious }) => missedObvious !== undefined);
    const share = (moves: Move[], has: (move: Move) => unknown): string =>
      `${moves.filter(has).length} of ${moves.length}`;
    console.log(
      `  ${bot.padEnd(10)} by thirds ${thirds.join(', ')}; behind ${behind}, ahead ${ahead}; ` +
        `tempted in ${share(slips, (move) => move.wasTempting)} slips; ` +
        `missed ${share(obvious, (move) => move.missedObvious)} obvious moves, ` +
        `${obvious.filter((move) => move.missedObvious && !move.wasTempting).length} untempted`,
    );
  }
}

/** Plays ten games as a new profile would, each against the Otter then offered, and returns the next one's rating. */
function offerAfterRun(table: Table, coach: Evaluator, bot: Bot, seed: string): number {
  const performances: Performance[] = [];
  const offer = (): number =>
    withinRange(ratingsAfter(performances, coach.ratingScale).at(-1)?.rating ?? newcomersRating(coach), rangeOf(coach));
  for (let index = 0; index < GAMES_IN_A_RUN; index++) {
    const { record } = arenaGame(table.game, [bot, otterOf(coach, offer())], seed, index, table.houseRules);
    const performance = performanceOf(evidenceAt(coach, record, index % 2), coach.ratingScale);
    if (performance) performances.push(performance);
  }
  return offer();
}

function measureOffers(table: Table, coach: Evaluator): void {
  const { least, most } = rangeOf(coach);
  const rates = Object.entries((STYLES[table.game] ?? {}) as Record<string, Bot>).flatMap(([name, bot]) => {
    const truth = ratingWithin(2.5 * STANDARD_ERROR, table, bot, coach.ratingScale.characters, `${SEED} ${name}`);
    if (truth < least || truth > most) {
      report(name, Math.round(truth), 'is out of range');
      return [];
    }
    const offers = Array.from({ length: RUNS }, (_, run) => offerAfterRun(table, coach, bot, `${SEED} ${name} ${run}`));
    const scores = Array.from({ length: gamesOr(400) }, (_, index) => {
      // Each Otter is met from both seats in turn.
      const bots = [bot, otterOf(coach, offers[Math.floor(index / 2) % RUNS])];
      return 1 - (arenaGame(table.game, bots, `${SEED} offered ${name}`, index, table.houseRules).victor ?? 0.5);
    });
    report(name, 100 * mean(scores), `% won, at ${Math.round(truth)} against ${Math.round(mean(offers))}`);
    return 100 * mean(scores);
  });
  const spread = `from ${Math.round(Math.min(...rates))} to ${Math.round(Math.max(...rates))}`;
  report('won against the Otter offered', mean(rates), `% (46 to 54), ${spread}`);
}

const PARTS = { settings: measureSettings, habits: measureHabits, offers: measureOffers };

export function benchOtter(): void {
  forCoachedTables((table) => {
    const coach = GAMES[table.game].play?.evaluator(table.houseRules ?? {}, 2);
    if (!coach || table.seats) return console.log('  Only games for two are rated.');
    for (const [name, measure] of Object.entries(PARTS)) if (name === (process.env.PART ?? name)) measure(table, coach);
  });
}
