import { isOver } from '../../engine/core/prompt.ts';
import { GAMES } from '../../engine/games/index.ts';
import { replay, type GameRecord } from '../../engine/records/record.ts';
import { printEach } from './each-record.ts';

function standing(record: GameRecord): string {
  const game = replay(record);
  const { prompt } = game;
  const result = isOver(prompt) ? { over: true, winner: prompt.winner } : { over: false, winner: null };
  return JSON.stringify({ game: record.game, ...result, ...GAMES[record.game].standing(game.view()) });
}

export function printStandings(files: string[]): Promise<void> {
  return printEach(files, standing);
}
