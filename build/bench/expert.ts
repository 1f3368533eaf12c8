import { arenaGame, findBot, winInterval } from '../../engine/core/arena.ts';
import { askBot } from '../../engine/core/bot.ts';
import { Chance } from '../../engine/core/chance.ts';
import { isChoice } from '../../engine/core/prompt.ts';
import { replay } from '../../engine/core/record.ts';
import { GAMES } from '../../engine/games.ts';
import { forCoachedTables, SEED } from './coach.ts';
import { milliseconds, report } from './measure.ts';
import type { Table } from './subjects.ts';

const LADDER_GAMES = 2000;

function timeChoices({ game, houseRules }: Table): void {
  const times: number[] = [];
  const [expert, chance] = [findBot(game, 'expert'), new Chance(SEED)];
  for (let index = 0; index < 100; index++) {
    replay(arenaGame(game, ['expert', 'expert'], SEED, index, houseRules).record, {
      beforeStep(_step, table) {
        const { prompt } = table;
        if (isChoice(prompt)) times.push(milliseconds(() => askBot(expert, prompt, table, chance)));
      },
    });
  }
  times.sort((a, b) => a - b);
  report('a choice, median', times[times.length >> 1], 'ms');
  report('a choice, 99.9th percentile', times[Math.floor(times.length * 0.999)], 'ms');
}

function climbLadder({ game, houseRules }: Table): void {
  const bots = Object.values(GAMES[game].play?.characters(houseRules ?? {}) ?? {});
  bots.slice(1).forEach((bot, below) => {
    let wins = 0;
    for (let index = 0; index < LADDER_GAMES; index++)
      if (arenaGame(game, [bot, bots[below]], SEED, index, houseRules).victor === 0) wins++;
    const [least] = winInterval(wins, LADDER_GAMES);
    report(`${bot} against ${bots[below]}`, (100 * wins) / LADDER_GAMES, `% (at least ${(100 * least).toFixed(1)})`);
  });
}

export function benchExpert(): void {
  forCoachedTables((table) => {
    timeChoices(table);
    climbLadder(table);
  });
}
