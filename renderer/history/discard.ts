import type { GameSummary } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { useConfirmation } from '../app/confirmation.ts';
import { t } from '../app/i18n.ts';
import { wordAbandoning } from './abandon-words.ts';
import { isDamage } from './damage.ts';
import { wordPlayers } from './format.ts';

function wordConsequence({ origin, counts, seats }: GameSummary): string {
  return counts ? t('home.discardPlayed', { cost: wordAbandoning(seats, origin) }) : t('home.discardOther');
}

/** Asks first, and says whether the game was discarded. */
export async function discard(game: GameSummary): Promise<boolean> {
  // A summary never reads the steps, so only opening the game shows damage.
  const damaged = await call('playback.open', { gameId: game.id }).then(() => false, isDamage);
  const agreed = await useConfirmation().ask(() => ({
    title: t('abandon.discardTitle', { players: wordPlayers(game) }),
    text: damaged ? t('home.discardDamaged') : wordConsequence(game),
    action: t('home.discard'),
  }));
  if (agreed) await call('games.discard', { gameId: game.id });
  return agreed;
}
