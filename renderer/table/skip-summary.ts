import type { GameEvent } from '../../engine/events.ts';
import type { View } from '../../engine/view.ts';

/** What happened while the player was not looking. */
export interface SkipSummary {
  type: 'skipped';
  from: View;
  to: View;
  catches: number;
  outs: number;
  purchases: number;
  upgrades: number;
  bets: number;
}

export function startSummary(view: View): SkipSummary {
  return { type: 'skipped', from: view, to: view, catches: 0, outs: 0, purchases: 0, upgrades: 0, bets: 0 };
}

export function extendSummary(summary: SkipSummary, events: GameEvent[], to: View): SkipSummary {
  const count = (type: GameEvent['type']): number => events.filter((event) => event.type === type).length;
  const purchases = events.filter((event) => event.type === 'built' && event.level === 0).length;
  return {
    ...summary,
    to,
    catches: summary.catches + count('caught'),
    outs: summary.outs + count('out'),
    purchases: summary.purchases + purchases,
    upgrades: summary.upgrades + count('built') - purchases,
    bets: summary.bets + count('bet'),
  };
}
