import type { LessonScenes } from '../../table/lesson-cells.ts';

// `.` is free land, `J` a jail and `d` a die. `a` is the player's land and `b` a rival's, followed by its level. `h` is an
// hourglass, followed by the quarters of its sand that are left.
export const LESSONS: LessonScenes = {
  passesLand: ['h4 . .*@0 .', 'h4 . a0*@0 .'],
  buysLate: ['h1 b1 a0*@0 a1', 'h1 b1 .*@0 a1'],
  passesRaising: ['h4 a0*@0', 'h4 a1*@0'],
  raisesLate: ['h1 a1*@0', 'h1 a0*@0'],
  buildsTooHigh: ['h2 a3*@0', 'h2 a1*@0'],
  stopsLow: ['h4 a1*@0', 'h4 a2*@0'],
  sparesDice: ['d b3 b3*@0 . .', 'd d b3 b3 .*@0'],
  wastesDice: ['d d . . .*@0', 'd . .*@0 .'],
  sparesBail: ['J*@0 . . .', 'J . a0*@0 .'],
  wastesBail: ['J b2 b3*@0 b1', 'J*@0 b2 b3 b1'],
};
