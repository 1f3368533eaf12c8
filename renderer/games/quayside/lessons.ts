import type { LessonScenes } from '../../table/lesson-cells.ts';

/** `.` is a free plot and `~` a ferry. `a` is the player's plot and `b` a rival's, with a house if it is a capital. */
export const LESSONS: LessonScenes = {
  missesFerry: ['.@0 a*:+1 ~ . .', '.@0 . ~* . a*:+1'],
  rushesFerry: ['a@0 . a ~* B', 'a@0 a*:+7 a ~ B'],
  buildsEarly: ['.@0 A*:0 a . .', '.@0 a a a*:+5 .'],
  skipsHouse: ['.@0 b:−1 . . a*:+1', '.@0 A* . . .'],
  leavesStreetOpen: ['a a b*:−17 a a', 'a a A* a a'],
  paysTolls: ['.@0 b b*:−3 b .', '.@0 b b b a*:+1'],
  missesTake: ['.@0 . b . a*:+1', '.@0 . a*:+1 . .'],
  overpays: ['.@0 b b a*:−3 .', '.@0 b b b a*:+1'],
  missesBuyOut: ['b b b . a*:+1', 'b a*:+1 b:−7 . .'],
  missesStreet: ['a a . . a*:+1', 'a a a*:+5 . .'],
  leavesGoodDice: ['2 b@1 b b*:+5', '2* b@1 b .'],
  grabsPoints: ['.@0 . a . a*:+3 a', 'a*:+1 . a . . a'],
  startsCramped: ['B a* B . . .', 'B . B . a* .'],
  stopsBadly: ['a*@0 B B . . .', '. B B a*@0 . .'],
};
