import type { CoachSwitches, SeatChoice } from '../../electron/contract/index.ts';
import type { Character } from '../../engine/core/bot.ts';
import { t } from '../app/i18n.ts';
import { useProfiles } from '../app/profiles.ts';

/** Reduces a name to its letters and digits, so that comparing finds every clash that the main process would refuse. */
function outline(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/gu, '');
}

/** Makes names unique. A name that a person gave is kept, and a name that the app made gets a number if it clashes. */
export function numberApart(seats: { name: string; given: boolean }[]): string[] {
  const outlines = seats.map(({ name }) => outline(name));
  const taken = new Set(outlines);
  return seats.map(({ name, given }, seat) => {
    const namesakes = seats.filter((_, other) => other !== seat && outlines[other] === outlines[seat]);
    if (given || namesakes.length === 0) return name;
    // If a person gave the same name, that person counts as number 1.
    let number = namesakes.some((other) => other.given) ? 2 : 1;
    while (taken.has(outline(`${name} ${number}`))) number++;
    taken.add(outline(`${name} ${number}`));
    return `${name} ${number}`;
  });
}

/** A draft is a seat that is still being chosen: a profile's id, a computer, or a guest with the name typed so far. */
export interface SeatDraft {
  who: number | Character | 'guest';
  guestName: string;
  /** This is the rating that was set for the Otter. Without one, it takes the players' own. */
  strength?: number;
}

export const isPerson = ({ who }: SeatDraft): boolean => typeof who === 'number' || who === 'guest';

function nameOf({ who, guestName }: SeatDraft): { name: string; given: boolean } {
  if (typeof who === 'number') return { name: useProfiles().byId(who)?.name ?? '', given: true };
  if (who !== 'guest') return { name: t(`opponent.${who}.name`), given: false };
  return guestName.trim() ? { name: guestName.trim(), given: true } : { name: t('setup.guest'), given: false };
}

export const namesOf = (drafts: SeatDraft[]): string[] => numberApart(drafts.map(nameOf));

export function toSeatChoices(drafts: SeatDraft[], switches: Partial<Record<number, CoachSwitches>>): SeatChoice[] {
  const names = namesOf(drafts);
  return drafts.map(({ who, strength }, seat) => {
    if (typeof who === 'number') return { kind: 'profile', profileId: who, switches: switches[who] };
    const name = names[seat];
    return who === 'guest' ? { kind: 'guest', name } : { kind: 'computer', name, opponent: who, strength };
  });
}
