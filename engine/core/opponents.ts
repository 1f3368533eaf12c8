/** The computer's characters, the easiest first. */
export const OPPONENTS = ['minnow', 'crab', 'heron', 'octopus'] as const;
export type Opponent = (typeof OPPONENTS)[number];
