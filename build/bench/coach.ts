// These benchmarks test the coach: its chances should match real results, and its luck and drift should average zero.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chancesToWin, mean } from '../../engine/coach/chances.ts';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import type { Play } from '../../engine/core/definition.ts';
import { opensTurn } from '../../engine/core/prompt.ts';
import { GAMES } from '../../engine/games/index.ts';
import { arenaGame, playBotGame } from '../../engine/records/arena.ts';
import { replay } from '../../engine/records/record.ts';
import { coachOf, review } from '../../engine/records/review.ts';
import { gamesOr, report, SEED } from './measure.ts';
import { COACHED, type Table } from './subjects.ts';

export const oneAgainst = <Bot>({ seats = 2 }: Table, bot: Bot, rival: Bot): Bot[] => [
  bot,
  ...Array<Bot>(seats - 1).fill(rival),
];

/** Measures each table that has a coach. Setting `TABLE=NAME` in the environment limits the run to that table. */
export function forCoachedTables(measure: (table: Table, name: string) => void): void {
  for (const [name, table] of Object.entries(COACHED)) {
    if (name !== (process.env.TABLE ?? name)) continue;
    console.log(` ${name}`);
    measure(table, name);
  }
}

/** `BASELINE=FOLDER` names another checkout. This finds its bots and coach, at any table whose rules it knows. */
export async function baselineGames(): Promise<(table: Table) => Play | undefined> {
  const { BASELINE } = process.env;
  if (!BASELINE) return () => undefined;
  const old: { GAMES: typeof GAMES } = await import(pathToFileURL(resolve(BASELINE, 'engine/games/index.ts')).href);
  return ({ game, houseRules = {} }) =>
    Object.keys(houseRules).every((rule) => rule in old.GAMES[game].houseRules) ? old.GAMES[game].play : undefined;
}

/** Formats the mean of the values, and the half-width of its 95% interval, in percentage points. */
function inPoints(values: number[]): string {
  const centre = mean(values);
  const error = 1.96 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / values.length);
  return `${(100 * centre).toFixed(1)} ± ${(100 * error).toFixed(1)}`;
}

/** Sorts the coach's chances in games between experts into ten bands, and compares each with how often it won. */
function calibrate(table: Table): void {
  const tenths = Array.from({ length: 10 }, () => [] as { count: number; said: number; won: number }[]);
  for (let index = 0; index < gamesOr(5000); index++) {
    const { record, winner } = playBotGame(
      table.game,
      oneAgainst(table, 'expert', 'expert'),
      `${SEED}#${index}`,
      table.houseRules,
    );
    const coach = coachOf(record);
    const sums = tenths.map(() => ({ count: 0, said: 0, won: 0 }));
    replay(record, {
      beforeStep(_step, game) {
        if (!coach || !opensTurn(game.prompt)) return;
        chancesToWin(coach, game).forEach((said, seat, { length }) => {
          const won = winner === null ? 1 / length : Number(seat === winner);
          const sum = sums[Math.min(9, Math.floor(10 * said))];
          [sum.count, sum.said, sum.won] = [sum.count + 1, sum.said + said, sum.won + won];
        });
      },
    });
    sums.forEach((sum, tenth) => tenths[tenth].push(sum));
  }
  for (const games of tenths) {
    const [count, said] = [mean(games.map((sum) => sum.count)), mean(games.map((sum) => sum.said))];
    // All the turns of a game share one result, so the error is computed over games and not over turns.
    console.log(
      `  said ${((100 * said) / count).toFixed(1)}%, and won more by ${inPoints(games.map((sum) => (sum.won - sum.said) / count))}`,
    );
  }
}

function measureDrift(table: Table): void {
  const { game, houseRules, seats = 2, twins = [] } = table;
  const bots = Object.keys(GAMES[game].play?.bots ?? {}).filter((bot) => !twins.includes(bot));
  let worst = 0;
  // No bot is paired with itself, because its net luck and drift would then average zero by symmetry.
  for (const pair of bots.flatMap((first, at) => bots.slice(at + 1).map((second) => [first, second]))) {
    const nets = Array.from({ length: gamesOr(1000) }, (_, index) => {
      const { record } = arenaGame(game, oneAgainst(table, pair[0], pair[1]), SEED, index, houseRules);
      return (review(record) as GradedReview).players[(seats - (index % seats)) % seats].net;
    });
    const [luck, drift] = [nets.map((net) => net.luck), nets.map((net) => net.drift)];
    worst = Math.max(worst, Math.abs(mean(drift)));
    console.log(
      `  ${pair.join(' against ').padEnd(28)} net luck ${inPoints(luck).padStart(11)}, net drift ${inPoints(drift).padStart(11)}`,
    );
  }
  report('the largest mean net drift', 100 * worst, 'points (at most 5)');
}

export const benchCalibration = (): void => forCoachedTables(calibrate);
export const benchDrift = (): void => forCoachedTables(measureDrift);
