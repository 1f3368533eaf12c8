import type { RulesKey } from '../../electron/contract.ts';
import type { HouseRules } from '../../engine/house-rules.ts';
import { money, t } from '../i18n.ts';

export function ruleFigures({ goal = 0, rounds = 0 }: HouseRules): Record<'goal' | 'rounds', string> {
  return { goal: money(goal), rounds: t('count.rounds', rounds) };
}

/** Empty for the standard rules. */
export function wordRules(rules: HouseRules): string {
  const { goal, rounds } = ruleFigures(rules);
  const names = [
    rules.evenMoney && t('house.evenMoney'),
    rules.goal && t('house.goalOf', { goal }),
    rules.rounds && rounds,
    rules.courseShuffle && t('house.courseShuffle'),
  ];
  return names.filter(Boolean).join(' · ');
}

export const STANDARD_RULES: RulesKey = '{}';

export function readRulesKey(key: RulesKey): HouseRules {
  return JSON.parse(key) as HouseRules;
}

export function wordRulesKey(key: RulesKey): string {
  return wordRules(readRulesKey(key));
}
