/** The steps between ticks are 1, 2, 5, 10, 20, 50 and so on. */
export const WHOLE_STEPS = [0, 1, 2, 3, 4, 5].flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power));

/** Returns up to `most` axis ticks at the starts of evenly spaced rounds. `rounds[i]` is the round of `x[i]`. */
export function roundTicks(x: number[], rounds: number[], most: number): { x: number; round: number }[] {
  const last = rounds.at(-1) ?? 0;
  const step = WHOLE_STEPS.find((size) => last / size <= most) ?? last;
  return Array.from({ length: Math.floor(last / step) }, (_, index) => {
    const round = (index + 1) * step;
    return { x: x[rounds.findIndex((each) => each >= round)], round };
  }).filter(({ round }) => round >= rounds[0]);
}
