import { onScopeDispose, shallowRef, watchEffect } from 'vue';
import type { AvatarColour, Seat } from '../../../electron/contract/index.ts';
import { COLOURS } from '../../../electron/contract/values.ts';
import { useProfiles } from '../../app/profiles.ts';

/** Returns the colours in seat order. Each seat gets the colour that it wants, unless an earlier seat wants it too. */
export function shareOut<Colour>(all: readonly Colour[], wanted: (Colour | undefined)[]): Colour[] {
  const free = all.filter((colour) => !wanted.slice(0, all.length).includes(colour));
  return all.map((_, seat) => {
    const wish = wanted[seat];
    return wish && wanted.indexOf(wish) === seat ? wish : free.splice(0, 1)[0];
  });
}

const seated = shallowRef<readonly AvatarColour[]>(COLOURS);

/** Gives each seat its player's profile colour until the calling component is unmounted. */
export function colourSeats(seats: () => Seat[] | undefined): void {
  const profiles = useProfiles();
  watchEffect(() => {
    seated.value = shareOut(COLOURS, seats()?.map(({ profileId }) => profiles.byId(profileId)?.colour) ?? []);
  });
  onScopeDispose(() => (seated.value = COLOURS));
}

const colourOf = (seat: number): AvatarColour => seated.value[seat % seated.value.length];
export const seatColour = (seat: number): string => `var(--${colourOf(seat)})`;

/** Chart lines get different dash patterns, so that up to four can be told apart without relying on colour. */
const DASHES = [undefined, [7, 3], [2, 3], [12, 3, 2, 3]];

export function seatLine(seat: number): { colour: string; dash?: number[] } {
  return { colour: `line-${colourOf(seat)}`, dash: DASHES[seat % DASHES.length] };
}
