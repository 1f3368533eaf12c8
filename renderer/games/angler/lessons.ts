import type { LessonScenes } from '../../table/lesson-cells.ts';

/** Each scene is the row, with the card just played at its end and the cards that it catches chosen. */
export const LESSONS: LessonScenes = {
  laysBait: ['K 3 8:?', 'K 3 5 5*:+2'],
  missesCatch: ['7 K 3 9* 9*:+2', '7* K* 3* 9* 7*:+5'],
  spendsJack: ['4* J*:+2', '4* 9* K* 3* J*:+5'],
  hoardsJack: ['4 9 K 3 8:0', '4* 9* K* 3* J*:+5'],
  grabsCatch: ['7* A* 3* 7*:+4', '7* A* 3* A*:+3 7*:+2'],
  miscounts: ['9 4* 4*:−2', '9 K:0'],
};
