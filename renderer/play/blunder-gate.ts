import { call } from '../app/api.ts';
import { useConfirmation } from '../app/dialogs.ts';
import { t } from '../app/i18n.ts';
import { useSettings } from '../app/settings.ts';
import type { Gate } from '../table/live-game.ts';

/** A word before a blunder, for whoever has asked for one. */
export function blunderGate(gameId: number): Gate {
  return async (step) => {
    const loss = useSettings().values.blunderWarning ? await call('coach.blunder', { gameId, step }) : null;
    if (loss === null) return true;
    return useConfirmation().ask(() => ({
      title: t('blunder.title'),
      text: t('blunder.text', { points: Math.round(100 * loss) }),
      action: t('blunder.play'),
    }));
  };
}
