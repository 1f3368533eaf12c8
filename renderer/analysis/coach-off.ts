import type { Origin } from '../../electron/contract/index.ts';
import { t } from '../app/i18n.ts';

export function formatCoachOff(seats: number, origin?: Origin): string {
  if (origin === 'daily') return t('coach.offToday');
  return seats > 2 ? t('coach.offForSeats') : t('coach.off');
}
