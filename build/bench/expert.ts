import { review } from '../../engine/coach/review.ts';
import { arenaGame, findBot, winInterval } from '../../engine/core/arena.ts';
import { askBot } from '../../engine/core/bot.ts';
import { Chance } from '../../engine/core/chance.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { replay } from '../../engine/core/record.ts';
import { GAME_IDS, GAMES, type GameId } from '../../engine/games.ts';
import { milliseconds, report } from './measure.ts';

/** Training never saw it. */
const SEED = 'measure';
const SELF_PLAY_GAMES = 5000;
const LADDER_GAMES = 2000;

/** Of the positions that the expert puts in each tenth, from either side, the share really won. */
function calibrate(game: GameId): void {
  const tenths = Array.from({ length: 10 }, () => ({ count: 0, said: 0, won: 0 }));
  for (let index = 0; index < SELF_PLAY_GAMES; index++) {
    const result = review(arenaGame(game, ['expert', 'expert'], SEED, index).record);
    if (result.kind !== 'board') continue;
    for (const { chance } of result.chances.slice(0, -1)) {
      for (const [said, won] of [
        [chance, result.end],
        [1 - chance, 1 - result.end],
      ]) {
        const tenth = tenths[Math.min(9, Math.floor(said * 10))];
        tenth.count++;
        tenth.said += said;
        tenth.won += won;
      }
    }
  }
  for (const { count, said, won } of tenths)
    report(`${game}: said ${((100 * said) / count).toFixed(1)}%, and won`, (100 * won) / count, '%');
}

function timeChoices(game: GameId): void {
  const times: number[] = [];
  for (let index = 0; index < 100; index++) {
    replay(arenaGame(game, ['expert', 'expert'], SEED, index).record, {
      beforeStep(_step, table) {
        const { prompt } = table;
        if (isChoice(prompt))
          times.push(milliseconds(() => askBot(findBot(game, 'expert'), prompt, table, new Chance(SEED))));
      },
    });
  }
  times.sort((a, b) => a - b);
  report(`${game}: a choice, median`, times[times.length >> 1], 'ms');
  report(`${game}: a choice, 99.9th percentile`, times[Math.floor(times.length * 0.999)], 'ms');
}

function climbLadder(game: GameId): void {
  const bots = Object.values(GAMES[game].play?.characters ?? {});
  bots.slice(1).forEach((bot, below) => {
    let wins = 0;
    for (let index = 0; index < LADDER_GAMES; index++)
      if (arenaGame(game, [bot, bots[below]], SEED, index).victor === 0) wins++;
    const [least] = winInterval(wins, LADDER_GAMES);
    report(
      `${game}: ${bot} against ${bots[below]}`,
      (100 * wins) / LADDER_GAMES,
      `% (at least ${(100 * least).toFixed(1)})`,
    );
  });
}

export function benchExpert(): void {
  for (const game of GAME_IDS.filter((id) => GAMES[id].play))
    for (const measure of [calibrate, timeChoices, climbLadder]) measure(game);
}
