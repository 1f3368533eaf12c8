import type { Router } from 'vue-router';
import type { GameSummary } from '../../electron/contract/index.ts';
import { call } from '../app/api.ts';
import { useConfirmation, type ConfirmationRequest } from '../app/dialogs.ts';
import { useFiles } from '../app/files.ts';
import { t } from '../app/i18n.ts';
import { lastList } from '../app/navigation.ts';
import { useSettings } from '../app/settings.ts';
import { formatAbandoning } from './format.ts';

/** A record gives away a game's secrets. That ends a game that counts, so it is asked first, and a copy is offered. */
export async function exportRecord(
  { id: gameId, game, origin, counts, status, seats }: GameSummary,
  router: Router,
): Promise<void> {
  const { ask } = useConfirmation();
  const abandons = counts && status === 'unfinished' && useSettings().boot.games[game].hasSecrets;
  const warning = (): ConfirmationRequest => ({
    title: t('files.secrets.title'),
    text: t('files.secrets.text', { cost: formatAbandoning(seats, origin) }),
    action: t('files.secrets.action'),
  });
  if (abandons && !(await ask(warning))) return;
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
