// The lists that the screens offer, in the order shown. Their types tie them to the engine and the contract.
import type { AvatarColour, Gender, Speed } from './index.ts';
import type { Opponent } from '../../engine/core/bot.ts';
import { t } from '../../renderer/app/i18n.ts';

export const OPPONENTS: Opponent[] = ['minnow', 'crab', 'heron', 'octopus'];
export const GENDERS: Gender[] = ['female', 'male', 'nonBinary'];
export const SPEEDS: Speed[] = ['relaxed', 'normal', 'fast', 'instant'];
export const COLOURS: AvatarColour[] = ['coral', 'sky', 'amber', 'violet', 'teal', 'rose', 'moss', 'slate'];

export interface Labelled<Value> {
  value: Value;
  label: string;
}

/** Labels each value from the catalogue; `*` in the key stands for the value. */
export function labelled<Value extends string>(values: readonly Value[], key: string): Labelled<Value>[] {
  return values.map((value) => ({ value, label: t(key.replace('*', value)) }));
}
