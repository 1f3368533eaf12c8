/** A choice gets the first of these grades whose threshold its loss of winning chance reaches. */
const LEAST_LOSS = { blunder: 0.06, mistake: 0.025, inaccuracy: 0.01, good: 0.001, best: 0 } as const;
export type Grade = keyof typeof LEAST_LOSS;

export function gradeOf(loss: number): Grade {
  return (Object.keys(LEAST_LOSS) as Grade[]).find((grade) => loss >= LEAST_LOSS[grade]) ?? 'best';
}

export const isCloseCall = (gap: number): boolean => gap < LEAST_LOSS.good;
export const isGood = (loss: number): boolean => loss < LEAST_LOSS.inaccuracy;
export const isSlight = (loss: number): boolean => loss < LEAST_LOSS.mistake;
