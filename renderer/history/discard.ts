import type { GameSummary } from '../../electron/contract/index.ts';
import { call, CallError } from '../app/api.ts';
import { useConfirmation } from '../app/dialogs.ts';
import { t } from '../app/i18n.ts';
import { formatAbandoning, formatPlayers } from './format.ts';

export function isDamage(error: unknown): error is CallError {
  return error instanceof CallError && ['gameDamaged', 'gameAltered'].includes(error.fault.code);
}

function formatConsequence({ origin, counts, seats }: GameSummary): string {
  return counts ? t('home.discardPlayed', { cost: formatAbandoning(seats, origin) }) : t('home.discardOther');
}

/** Asks first, and says whether the game was discarded. */
export async function discard(game: GameSummary): Promise<boolean> {
  // A summary never reads the steps, so only opening the game shows damage.
  const damaged = await call('playback.open', { gameId: game.id }).then(() => false, isDamage);
  const agreed = await useConfirmation().ask(() => ({
    title: t('abandon.discardTitle', { players: formatPlayers(game) }),
    text: damaged ? t('home.discardDamaged') : formatConsequence(game),
    action: t('home.discard'),
  }));
  if (agreed) await call('games.discard', { gameId: game.id });
  return agreed;
}
