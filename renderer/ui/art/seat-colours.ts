import { onScopeDispose, shallowRef, watchEffect } from 'vue';
import type { AvatarColour, Seat } from '../../../electron/contract/index.ts';
import { COLOURS } from '../../app/options.ts';
import { useProfiles } from '../../app/profiles.ts';
import { shareOut } from './share-colours.ts';

const seated = shallowRef<AvatarColour[]>(COLOURS);

/** For as long as the calling screen is shown, seats have these players' colours. */
export function colourSeats(seats: () => Seat[] | undefined): void {
  const profiles = useProfiles();
  watchEffect(() => {
    seated.value = shareOut(COLOURS, seats()?.map(({ profileId }) => profiles.byId(profileId)?.colour) ?? []);
  });
  onScopeDispose(() => (seated.value = COLOURS));
}

export const colourOf = (seat: number): AvatarColour => seated.value[seat % seated.value.length];
export const seatColour = (seat: number): string => `var(--${colourOf(seat)})`;
