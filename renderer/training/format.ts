import type { DailyResult } from '../../electron/contract/index.ts';
import { labels, noun, t } from '../app/i18n.ts';
import { formatRulesKey } from '../games/format-rules.ts';

const SLIPS = ['blunder', 'mistake', 'inaccuracy'] as const;

export const formatAccuracy = (accuracy: number | null): string | false =>
  accuracy !== null && t('today.accuracy', { accuracy });

/** Formats the result as text to paste in a chat. The text names no card, die or round, so it spoils nothing. */
export function formatForChat(result: DailyResult): string {
  const { day, game, rules, opponent, outcome, scores, accuracy, streak, slips } = result;
  const counts = SLIPS.flatMap((grade) => {
    const count = slips.filter((slip) => slip === grade).length;
    return count > 0 ? t(`today.slips.${grade}`, { count }) : [];
  });
  const against = t('today.against', { game: noun(`game.${game}.name`), opponent: noun(`opponent.${opponent}.name`) });
  const lines = [
    [t('app.name'), day, against, formatRulesKey(game, rules)],
    [
      t('today.score', { outcome, score: scores[0], other: scores[1] }),
      formatAccuracy(accuracy),
      streak.days > 0 && t('today.streak', { count: streak.days }),
    ],
    counts.length > 0 ? counts : [t('today.noSlips')],
  ];
  return lines.map((parts) => labels(...parts)).join('\n');
}
