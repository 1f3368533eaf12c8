import type { DailyResult } from '../../electron/contract/index.ts';
import type { Grade } from '../../engine/coach/grades.ts';
import { labels, noun, t } from '../app/i18n.ts';
import { formatRulesKey } from '../games/format-rules.ts';

/** These marks for bad moves are the ones used in chess notation. */
const MARKS: Partial<Record<Grade, string>> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

export const formatAccuracy = (accuracy: number | null): string | false =>
  accuracy !== null && t('today.accuracy', { accuracy });

/** Formats the result as text to paste in a chat. The text names no card, die, round or score, so it spoils nothing. */
export function formatForChat({ day, game, rules, opponent, outcome, accuracy, streak, slips }: DailyResult): string {
  const against = t('today.against', { game: noun(`game.${game}.name`), opponent: noun(`opponent.${opponent}.name`) });
  const lines = [
    [t('app.name'), day, against, formatRulesKey(game, rules)],
    [t(`outcome.${outcome}`), formatAccuracy(accuracy), streak.days > 0 && t('today.streak', { count: streak.days })],
    [slips.length > 0 ? t('today.slips', { marks: slips.map((grade) => MARKS[grade]).join(' ') }) : t('today.noSlips')],
  ];
  return lines.map((parts) => labels(...parts)).join('\n');
}
