import type { Step } from '../../../engine/core/step.ts';
import type { TakeDie } from '../../../engine/games/quayside/types.ts';
import { t } from '../../app/i18n.ts';
import { useStage } from '../../table/stage.ts';

const faceOf = (step: Step): number => (step as TakeDie).face;
/** A forecast is never called certain. */
const hedged = (chance: number): number => Math.min(0.99, Math.max(0.01, chance));

/** Puts a plot's light, or else its shade, into words. */
export function formatOutlook(square: number): string | undefined {
  const { outlook, nameOf } = useStage();
  if (!outlook) return undefined;
  const { step, owners, comparison } = outlook;
  const change = comparison?.changes.find((each) => each.square === square);
  if (comparison && change)
    return t('quayside.outlook.changes', {
      name: nameOf(change.seat),
      face: faceOf(comparison.advised),
      chance: hedged(change.chance),
      otherFace: faceOf(comparison.other),
      otherChance: hedged(change.otherChance),
    });
  const owner = owners[square];
  if (!owner) return undefined;
  return t('quayside.outlook.likely', { name: nameOf(owner.seat), face: faceOf(step), chance: hedged(owner.chance) });
}
