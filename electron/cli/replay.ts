import { replay, type GameRecord } from '../../engine/record.ts';
import { printEach } from './each-record.ts';

function standing(record: GameRecord): string {
  const game = replay(record);
  const { prompt } = game;
  const view = game.view();
  return JSON.stringify({
    game: record.game,
    over: prompt.kind === 'over',
    winner: prompt.kind === 'over' ? prompt.winner : null,
    ...(view.game === 'hook'
      ? { round: view.round, cards: view.scores }
      : { money: view.scores, positions: view.positions }),
  });
}

export function printStandings(files: string[]): Promise<void> {
  return printEach(files, standing);
}
