import type { GameEvent } from '../../engine/core/events.ts';
import type { View } from '../../engine/core/view.ts';
import type { TableUi } from './game-ui.ts';

/** What happened while the player was not looking. */
export interface SkipSummary {
  type: 'skipped';
  from: View;
  to: View;
  /** One for each of the game's tallies. */
  counts: Record<string, number>;
}

export function startSummary(view: View): SkipSummary {
  return { type: 'skipped', from: view, to: view, counts: {} };
}

export function extendSummary(
  summary: SkipSummary,
  events: GameEvent[],
  to: View,
  tallies: TableUi['tallies'] = {},
): SkipSummary {
  const counts = { ...summary.counts };
  for (const [name, isCounted] of Object.entries(tallies))
    counts[name] = (counts[name] ?? 0) + events.filter(isCounted).length;
  return { ...summary, to, counts };
}
