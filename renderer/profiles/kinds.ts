// Totals are kept separately for each kind of game, which means each set of rules and size of table.
import type { Totals } from '../../electron/contract/index.ts';
import { labels, t } from '../app/i18n.ts';
import { formatRules, formatStandard, isVariant, readRulesKey } from '../games/format-rules.ts';

export interface Kind {
  seats: number;
  rules: 'standard' | 'variant' | 'house';
  label: string;
}

type Keyed = Pick<Totals, 'game' | 'rules'>;

const ORDER: Kind['rules'][] = ['standard', 'variant', 'house'];

export function kindOf({ game, rules: key }: Keyed): Kind {
  const { seats: written = 2, ...rules } = readRulesKey(key);
  const seats = Number(written);
  const named = formatRules(game, rules);
  return {
    seats,
    rules: isVariant(game, rules) ? 'variant' : named ? 'house' : 'standard',
    label: labels(t('count.players', { count: seats }), named || formatStandard(game)),
  };
}

export function byKind(a: Keyed, b: Keyed): number {
  const [first, second] = [kindOf(a), kindOf(b)];
  return first.seats - second.seats || ORDER.indexOf(first.rules) - ORDER.indexOf(second.rules);
}
