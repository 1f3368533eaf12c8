import { readRecord } from '../../engine/read-record.ts';
import { replay, type GameRecord } from '../../engine/record.ts';
import { Refusal } from '../../engine/refusal.ts';
import { blame, readRecordFile } from '../files.ts';
import { linesOf } from './lines.ts';
import { report } from './report.ts';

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

/** A bad line is reported with its number, and the lines after it still count. */
async function replayLines(file: string): Promise<void> {
  let number = 0;
  let empty = true;
  for await (const line of linesOf(file)) {
    number++;
    if (line.trim() === '') continue;
    empty = false;
    try {
      console.log(standing(readRecord(line.trim())));
    } catch (error) {
      report(blame(`${file}:${number}`, error));
    }
  }
  if (empty) throw new Refusal('emptyFile');
}

export async function replayFiles(files: string[]): Promise<void> {
  for (const file of files) {
    try {
      if (/\.jsonl$/i.test(file)) await replayLines(file);
      else console.log(standing(readRecordFile(file)));
    } catch (error) {
      report(blame(file, error));
    }
  }
}
