import { once } from 'node:events';
import type { Review } from '../../engine/coach/review.ts';
import type { GameRecord } from '../../engine/core/record.ts';
import createWorker from './worker.ts?nodeWorker';

export async function reviewInWorker(records: GameRecord[]): Promise<Review[]> {
  if (records.length === 0) return [];
  const [reviews] = await once(createWorker({ workerData: records }), 'message');
  return reviews as Review[];
}
