import { askBot, chanceStep, type Bot } from './bot.ts';
import { Chance } from './chance.ts';
import type { GameId } from './definition.ts';
import type { TableGame } from './game.ts';
import { isChoice } from './prompt.ts';
import { createGame, newRecord, type GameRecord } from './record.ts';
import { formatStep } from './step.ts';

export interface BotGame {
  game: TableGame;
  record: GameRecord;
  winner: number | null;
}

/** Plays a whole game between computer players, one for each name. */
export function playBotGame(id: GameId, names: string[], bots: Bot[], seed: string): BotGame {
  const record = newRecord(id, names, seed);
  const chance = new Chance(seed);
  const game = createGame(record);
  game.start();
  let { prompt } = game;
  while (prompt.kind !== 'over') {
    const step = isChoice(prompt) ? askBot(bots[prompt.seat], prompt, game, chance) : chanceStep(game, chance);
    record.steps.push(formatStep(step));
    game.apply(step);
    ({ prompt } = game);
  }
  return { game, record, winner: prompt.winner };
}
