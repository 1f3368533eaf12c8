import type { LessonScenes } from '../../table/lesson-cells.ts';

// `.` is a shop for sale and `a` the player's. `c` is a stack of the player's chips, followed by how many, and a chosen
// stack is staked. `h` is an hourglass, followed by the quarters of its sand that are left.
export const LESSONS: LessonScenes = {
  betsSmall: ['c9 c1*', 'c6 c4*'],
  betsLarge: ['c0 c10*', 'c6 c4*'],
  buysDear: ['h1 a* c3', 'h1 . c6*'],
  passesShops: ['h4 . .*@0', 'h4 . a*@0'],
};
