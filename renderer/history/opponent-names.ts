import type { AvatarColour, Rivalry } from '../../electron/contract/index.ts';
import { OPPONENTS } from '../../electron/contract/values.ts';
import type { Opponent } from '../../engine/core/bot.ts';
import { t } from '../app/i18n.ts';
import { useProfiles } from '../app/profiles.ts';

interface Description {
  name: string;
  colour?: AvatarColour;
  computer?: Opponent;
}

/** All guests count as one opponent, and so do all seats of one computer character. */
export function describeOpponent({ opponent, name }: Pick<Rivalry, 'opponent' | 'name'>): Description {
  const [kind, id] = opponent.split(':');
  const computer = OPPONENTS.find((known) => known === id);
  if (computer) return { name: t(`opponent.${computer}.name`), computer };
  return kind === 'guest' ? { name: t('setup.guest') } : { name, colour: useProfiles().byId(Number(id))?.colour };
}
