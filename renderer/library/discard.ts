import type { GameSummary } from '../../electron/contract.ts';
import { call } from '../api.ts';
import { t } from '../i18n.ts';
import { useConfirmation } from '../stores/confirmation.ts';

/** Asks first, and says whether the game was discarded. */
export async function discard({ id, origin }: GameSummary): Promise<boolean> {
  const agreed = await useConfirmation().ask({
    title: t('home.discardTitle'),
    text: t(origin === 'played' ? 'home.discardPlayed' : 'home.discardOther'),
    action: t('home.discard'),
  });
  if (agreed) await call('games.discard', { gameId: id });
  return agreed;
}
