import type { SeatChoice } from '../../electron/contract/index.ts';
import type { Opponent } from '../../engine/core/opponents.ts';
import { t } from '../app/i18n.ts';
import { useProfiles } from '../app/profiles.ts';
import { numberApart } from './number-apart.ts';

/** A seat while it is being chosen: a profile's id, a computer, or a guest with the name typed so far. */
export interface SeatDraft {
  who: number | Opponent | 'guest';
  guestName: string;
}

function nameOf({ who, guestName }: SeatDraft): { name: string; given: boolean } {
  if (typeof who === 'number') return { name: useProfiles().byId(who)?.name ?? '', given: true };
  if (who !== 'guest') return { name: t(`opponent.${who}.name`), given: false };
  return guestName.trim() ? { name: guestName.trim(), given: true } : { name: t('setup.guest'), given: false };
}

export function toSeatChoices(drafts: SeatDraft[]): SeatChoice[] {
  const names = numberApart(drafts.map(nameOf));
  return drafts.map(({ who }, seat) => {
    if (typeof who === 'number') return { kind: 'profile', profileId: who };
    const name = names[seat];
    return who === 'guest' ? { kind: 'guest', name } : { kind: 'computer', name, opponent: who };
  });
}
