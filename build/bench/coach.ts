// Whether the coach is right: its chances against results, and its luck and drift against zero.
import { chancesToWin, mean } from '../../engine/coach/chances.ts';
import type { GradedReview } from '../../engine/coach/graded-review.ts';
import { opensTurn } from '../../engine/core/prompt.ts';
import { GAMES } from '../../engine/games/index.ts';
import { arenaGame } from '../../engine/records/arena.ts';
import { replay } from '../../engine/records/record.ts';
import { coachOf, review } from '../../engine/records/review.ts';
import { report } from './measure.ts';
import { COACHED, type Table } from './subjects.ts';

const SELF_PLAY_GAMES = 5000;
const GAMES_A_PAIR = Number(process.env.GAMES ?? 1000);
/** Training never saw it. */
export const SEED = 'measure';

/** `TABLE=NAME` in the environment measures only that one. */
export function forCoachedTables(measure: (table: Table, name: string) => void): void {
  for (const [name, table] of Object.entries(COACHED)) {
    if (name !== (process.env.TABLE ?? name)) continue;
    console.log(` ${name}`);
    measure(table, name);
  }
}

/** A mean, and the half-width of its 95% interval, in points. */
function inPoints(values: number[]): string {
  const centre = mean(values);
  const error = 1.96 * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / values.length);
  return `${(100 * centre).toFixed(1)} ± ${(100 * error).toFixed(1)}`;
}

/** Every turn of the expert's games against itself, from both sides. The upper five tenths mirror the lower. */
function calibrate({ game, houseRules }: Table): void {
  const tenths = Array.from({ length: 5 }, () => [] as { count: number; said: number; won: number }[]);
  for (let index = 0; index < SELF_PLAY_GAMES; index++) {
    const { record, victor } = arenaGame(game, ['expert', 'expert'], SEED, index, houseRules);
    const coach = coachOf(record);
    const firstSeatWon = victor === null ? 0.5 : Number(victor === index % 2);
    const sums = tenths.map(() => ({ count: 0, said: 0, won: 0 }));
    replay(record, {
      beforeStep(_step, table) {
        if (!coach || !opensTurn(table.prompt)) return;
        const chance = chancesToWin(coach, table)[0];
        const [said, won] = chance < 0.5 ? [chance, firstSeatWon] : [1 - chance, 1 - firstSeatWon];
        const sum = sums[Math.min(4, Math.floor(10 * said))];
        [sum.count, sum.said, sum.won] = [sum.count + 1, sum.said + said, sum.won + won];
      },
    });
    sums.forEach((sum, tenth) => tenths[tenth].push(sum));
  }
  for (const games of tenths) {
    const [count, said] = [mean(games.map((sum) => sum.count)), mean(games.map((sum) => sum.said))];
    // Turns of one game share its result, so the error is that of games and not of turns.
    console.log(
      `  said ${((100 * said) / count).toFixed(1)}%, and won more by ${inPoints(games.map((sum) => (sum.won - sum.said) / count))}`,
    );
  }
}

function measureDrift({ game, houseRules, twins = [] }: Table): void {
  const bots = Object.keys(GAMES[game].play?.bots ?? {}).filter((bot) => !twins.includes(bot));
  let worst = 0;
  // A bot against itself nets to zero by symmetry.
  for (const pair of bots.flatMap((first, at) => bots.slice(at + 1).map((second) => [first, second]))) {
    const nets = Array.from(
      { length: GAMES_A_PAIR },
      (_, index) =>
        (review(arenaGame(game, pair, SEED, index, houseRules).record) as GradedReview).players[index % 2].net,
    );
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
