import type { GameSummary } from '../../electron/contract/index.ts';
import { labels, t } from '../app/i18n.ts';
import { formatRulesKey } from '../games/format-rules.ts';
import { formatMatch, formatOrigin } from '../history/format.ts';

/** Says what sets an unfinished game apart, and how far it or its match has come. */
export function formatProgress(summary: GameSummary): string {
  const { game, rules, match, seats, rounds } = summary;
  const progress = match ? formatMatch(match, seats) : t('table.round', { round: rounds });
  return labels(formatOrigin(summary), formatRulesKey(game, rules), progress);
}
