import type { SeatChoice } from '../../electron/contract.ts';
import type { Opponent } from '../../engine/opponents.ts';
import { t } from '../i18n.ts';

/** A seat while it is being chosen: a profile's id, a computer, or a guest with the name typed so far. */
export interface SeatDraft {
  who: number | Opponent | 'guest';
  guestName: string;
}

/** Names the guests and computers, with a number wherever two would be called the same. */
export function toSeatChoices(drafts: SeatDraft[]): SeatChoice[] {
  const names = drafts.map(({ who, guestName }) => {
    if (typeof who === 'number') return '';
    return who === 'guest' ? guestName.trim() || t('setup.guest') : t(`opponent.${who}.name`);
  });
  return drafts.map(({ who }, seat) => {
    if (typeof who === 'number') return { kind: 'profile', profileId: who };
    const namesakes = names.flatMap((other, index) => (other === names[seat] ? [index] : []));
    const name = namesakes.length > 1 ? `${names[seat]} ${namesakes.indexOf(seat) + 1}` : names[seat];
    return who === 'guest' ? { kind: 'guest', name } : { kind: 'computer', name, opponent: who };
  });
}
