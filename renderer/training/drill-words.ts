import type { DrillResult } from '../../electron/contract/index.ts';
import { t } from '../app/i18n.ts';

export function formatResult({ isRight, choice }: DrillResult): string {
  return t(isRight ? 'drills.right' : 'drills.wrong', { grade: t(`grade.${choice.grade}`) });
}
