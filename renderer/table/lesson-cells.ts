import type { Habit } from '../../engine/core/evaluator.ts';

export interface LessonCell {
  /** The game says what its own letters draw. */
  art: string;
  isChosen: boolean;
  /** This seat's token stands under the cell. */
  token?: number;
  label?: string;
}

/** Each habit has two scenes: a case of the habit, and then what to do instead. */
export type LessonScenes = Partial<Record<Habit, [habit: string, instead: string]>>;

// A scene is written as cells with spaces between them. After a cell's own letters, `*` marks it as chosen, `@0` puts
// that seat's token under it, and `:+3` writes that under it.
export function cellsOf(scenes: LessonScenes, habit: Habit, isBetter: boolean): LessonCell[] {
  return (scenes[habit]?.[Number(isBetter)].split(' ') ?? []).map((cell) => {
    const [, art, chosen, token, label] = /^([^*@:]+)(\*)?(?:@(\d))?(?::(.+))?$/.exec(cell) ?? [];
    return { art, isChosen: Boolean(chosen), token: token ? Number(token) : undefined, label };
  });
}
