import { t } from '../i18n.ts';

export function wordCoachOff(seats: number): string {
  return seats > 2 ? t('coach.offForSeats') : t('coach.off');
}
