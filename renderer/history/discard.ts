import type { Router } from 'vue-router';
import type { GameSummary } from '../../electron/contract/index.ts';
import { call, CallError } from '../app/api.ts';
import { useConfirmation, type ConfirmationRequest } from '../app/dialogs.ts';
import { useFiles } from '../app/files.ts';
import { sentences, t } from '../app/i18n.ts';
import { lastList } from '../app/navigation.ts';
import { useSettings } from '../app/settings.ts';
import { formatPlayers, formatUndoCost } from './format.ts';

export function isDamage(error: unknown): error is CallError {
  return error instanceof CallError && ['gameDamaged', 'gameAltered'].includes(error.fault.code);
}

function formatConsequence(game: GameSummary): string {
  if (game.countsFor.statistics) return sentences(formatUndoCost(game), t('home.discardPlayed'));
  return sentences(t('home.discardOther'), game.match && t('match.endsToo'));
}

/** Abandons a match between two of its games if the player confirms, and returns whether it did. */
export async function abandonMatch(latest: GameSummary): Promise<boolean> {
  const agreed = await useConfirmation().ask(() => ({
    title: t('abandon.discardTitle', { players: formatPlayers(latest) }),
    text: t('match.abandonText'),
    action: t('home.discard'),
  }));
  if (agreed) await call('games.abandonMatch', { gameId: latest.id });
  return agreed;
}

/** Discards a game if the player confirms, and returns whether it did. */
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

/** Exporting reveals a game's secrets and so abandons a game that counts. The player is warned and offered a copy. */
export async function exportRecord(summary: GameSummary, router: Router): Promise<void> {
  const { id: gameId, game, countsFor } = summary;
  const { ask } = useConfirmation();
  const costs = countsFor.undo !== 'nothing' && useSettings().boot.games[game].hasSecrets;
  const abandons = costs && countsFor.statistics;
  const warning = (): ConfirmationRequest => ({
    title: t(abandons ? 'files.secrets.title' : 'files.secrets.titleOfChallenge'),
    text: sentences(t('files.secrets.text'), formatUndoCost(summary), t('files.secrets.afterwards')),
    action: t(abandons ? 'files.secrets.action' : 'files.exportRecord'),
  });
  if (costs && !(await ask(warning))) return;
  const saved = await useFiles().save(call('files.exportRecord', { gameId }));
  if (!saved || !abandons) return;

  const playsOn = await ask(() => ({
    title: t('files.practice.title'),
    text: t('files.practice.text'),
    action: t('files.practice.action'),
    isHarmless: true,
  }));
  await router.replace(playsOn ? `/table/${await call('play.copy', { gameId })}` : lastList.value);
}
