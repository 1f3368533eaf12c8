import type { RulesKey } from '../../electron/contract.ts';
import type { HouseRules } from '../../engine/house-rules.ts';
import { money, t } from '../i18n.ts';

/** Empty for the standard rules. */
export function wordRules({ evenMoney, goal, rounds, courseShuffle }: HouseRules): string {
  const names = [
    evenMoney && t('house.evenMoney'),
    goal && t('house.goalOf', { goal: money(goal) }),
    rounds && t('house.roundsOf', { rounds }),
    courseShuffle && t('house.courseShuffle'),
  ];
  return names.filter(Boolean).join(' · ');
}

export const STANDARD_RULES: RulesKey = '{}';

export function wordRulesKey(key: RulesKey): string {
  return wordRules(JSON.parse(key) as HouseRules);
}
