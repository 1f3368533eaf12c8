// This file turns the names of people and computer characters into the `Noun` objects that messages take.
import type { Profile, Seat } from '../../electron/contract/index.ts';
import { Noun } from '../../electron/contract/values.ts';
import { noun, t } from './i18n.ts';
import { useProfiles } from './profiles.ts';

/** A name that a user typed is never inflected, so it is the same in every grammatical case. */
const typedName = (name: string, gender: () => string | null | undefined): Noun =>
  new Noun((form) => (form === 'gender' ? (gender() ?? 'other') : form === 'inflects' ? 'no' : name));

export const profileName = ({ name, gender }: Pick<Profile, 'name' | 'gender'>): Noun => typedName(name, () => gender);

export function seatName({ name, profileId, computer }: Seat): Noun {
  if (!computer) return typedName(name, () => useProfiles().byId(profileId)?.gender);
  const character = noun(`opponent.${computer}.name`);
  const stored = typedName(name, () => character.inForm('gender'));
  // The stored name may be numbered or in another language, so it is inflected only if it matches the character's.
  return new Noun((form) => (String(character) === name ? character : stored).inForm(form));
}

/** Adds the Otter's rating to its name, for where one game is told apart from others. */
export function withStrength(name: Noun, strength?: number): Noun {
  return strength === undefined ? name : name.map((text) => t('otter.named', { label: text, rating: strength }));
}

const SHORT_NAME_LENGTH = 12;
let characters: Intl.Segmenter | undefined;

/** Shortens a long name, for a caption or a badge where the figures matter more. */
export function shorten(name: Noun): Noun {
  return name.map((text) => {
    if (text.length <= SHORT_NAME_LENGTH) return text;
    const starts = Array.from((characters ??= new Intl.Segmenter()).segment(text), ({ index }) => index);
    return starts.length > SHORT_NAME_LENGTH ? `${text.slice(0, starts[SHORT_NAME_LENGTH - 1]).trimEnd()}…` : text;
  });
}
